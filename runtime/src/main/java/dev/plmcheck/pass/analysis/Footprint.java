package dev.plmcheck.pass.analysis;

import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;

/** What a piece of code may do. */
public final class Footprint {
    /** Something that the code may do besides changing variables and objects. */
    public enum Act {
        CALL_A_TOOL,
        WRITE,
        RETURN,
        BREAK,
        CONTINUE,
        RAISE,
        SUSPEND
    }

    final Set<Act> acts = EnumSet.noneOf(Act.class);
    final Set<String> binds = new HashSet<>();
    final Set<String> bindsMidway = new HashSet<>();
    final Set<Region> changes = new HashSet<>();

    Footprint() {}

    public boolean may(Act act) {
        return acts.contains(act);
    }

    /** Whether the next statement may not be the next to run. */
    public boolean mayLeave() {
        return may(Act.RETURN) || may(Act.BREAK) || may(Act.CONTINUE) || may(Act.RAISE) || may(Act.SUSPEND);
    }

    /** The variables that it binds or deletes. */
    public Set<String> binds() {
        return Collections.unmodifiableSet(binds);
    }

    /** The variables that it binds with {@code :=}. */
    public Set<String> bindsMidway() {
        return Collections.unmodifiableSet(bindsMidway);
    }

    /** The objects that it changes, itself or through direct functions. */
    public Set<Region> changes() {
        return Collections.unmodifiableSet(changes);
    }

    void include(Footprint part) {
        acts.addAll(part.acts);
        binds.addAll(part.binds);
        bindsMidway.addAll(part.bindsMidway);
        changes.addAll(part.changes);
    }

    /** Adds what a function's body does that its caller can see. */
    void includeCallOf(Footprint body) {
        changes.addAll(body.changes);
        for (Act act : Set.of(Act.CALL_A_TOOL, Act.WRITE)) {
            if (body.may(act)) {
                acts.add(act);
            }
        }
    }
}
