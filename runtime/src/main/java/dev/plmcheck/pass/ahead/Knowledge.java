package dev.plmcheck.pass.ahead;

import dev.plmcheck.pass.analysis.Analysis;
import dev.plmcheck.pass.analysis.Footprint;
import dev.plmcheck.pass.analysis.Region;
import dev.plmcheck.pass.analysis.Scopes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What a scout knows of the program's state at the point that it has reached. */
final class Knowledge {
    private static final Set<String> GIVEN = Set.of("inputs", "__name__");

    private final Analysis analysis;
    private final Draft draft;
    private final Frame home;
    private final Map<String, Value> captured = new HashMap<>();
    private final Map<Region, Integer> changedAt = new HashMap<>();
    private final List<Footprint> underWay = new ArrayList<>();
    private int clock;
    private boolean written;

    Frame frame;

    Knowledge(Analysis analysis, Draft draft, Scopes.Scope scope) {
        this.analysis = analysis;
        this.draft = draft;
        home = frame = new Frame(scope, name -> true, null);
    }

    /**
     * A variable's value.
     *
     * @param forAPart whether only a part of it is wanted, which the statement under way may well leave alone
     */
    Value read(String name, boolean forAPart) {
        Frame owner = frame;
        while (owner != null && !owner.owns.test(name)) {
            owner = owner.outer;
        }
        if (analysis.scopes().isShared(name) || (owner == null && home.scope.hides(name))) {
            return Value.UNKNOWN;
        }
        Frame.Binding binding = binding(owner == null ? home : owner, name);
        return since(binding.time(), binding.value(), analysis.aliases().variable(name), forAPart);
    }

    /** A value just computed, as far as the statement under way leaves its region alone. */
    Value fresh(Value value, Region region) {
        return since(clock + 1, value, region, false);
    }

    void bind(String name, Value value) {
        frame.variables.put(name, new Frame.Binding(draft.let(value), ++clock));
    }

    void forget(Set<String> names) {
        names.forEach(name -> bind(name, Value.UNKNOWN));
    }

    /** Follows code whose changes to objects may come at any point within it. */
    void during(Footprint footprint, Runnable code) {
        forget(footprint.bindsMidway());
        underWay.add(footprint);
        code.run();
        underWay.remove(underWay.size() - 1);
        if (underWay.isEmpty()) {
            clock++;
            footprint.changes().forEach(region -> changedAt.put(region, clock));
        }
    }

    /** Passes over code without looking into it. */
    void skip(Footprint footprint) {
        during(footprint, () -> forget(footprint.binds()));
        noteCalls(footprint);
    }

    void noteCalls(Footprint footprint) {
        written |= footprint.may(Footprint.Act.WRITE);
        if (footprint.may(Footprint.Act.CALL_A_TOOL)) {
            draft.noteWait();
        }
    }

    void noteWrite() {
        written = true;
    }

    /** Whether the program may write between the scout and this point. */
    boolean mayHaveWritten() {
        return written;
    }

    /** The frame in which code that stands in this scope runs, or null if the scout has not seen it entered. */
    @Nullable
    Frame frameOf(Scopes.Scope scope) {
        Frame found = frame;
        while (found != null && (found.scope != scope || (found.outer != null && found.outer.scope == scope))) {
            found = found.outer;
        }
        return found;
    }

    /** Joins the variables of a branch that was taken if {@code taken} holds with those of the other, now current. */
    void join(Value taken, Map<String, Frame.Binding> branch) {
        Set<String> names = new TreeSet<>(branch.keySet());
        names.addAll(frame.variables.keySet());
        for (String name : names) {
            Frame.Binding one = branch.get(name);
            if (one == null || !one.equals(frame.variables.get(name))) {
                one = one == null ? initial(frame, name) : one;
                Frame.Binding other = binding(frame, name);
                Value value = draft.let(Draft.either(taken, one.value(), other.value()));
                frame.variables.put(name, new Frame.Binding(value, Math.min(one.time(), other.time())));
            }
        }
    }

    private Frame.Binding binding(Frame owner, String name) {
        Frame.Binding binding = owner.variables.get(name);
        return binding == null ? initial(owner, name) : binding;
    }

    private Frame.Binding initial(Frame owner, String name) {
        boolean isVariable = owner == home && (analysis.scopes().bindings(name) > 0 || GIVEN.contains(name));
        return new Frame.Binding(isVariable ? captured.computeIfAbsent(name, draft::capture) : Value.UNKNOWN, 0);
    }

    private Value since(int time, Value value, Region region, boolean forAPart) {
        if (value.kind() != Value.Kind.DATA) {
            return value;
        }
        int changing = region.depthAbove(this::isChanging);
        if (region.depthAbove(part -> changedAt.getOrDefault(part, -1) > time) != Region.BOTTOMLESS
                || (changing != Region.BOTTOMLESS && !forAPart)) {
            return Value.UNKNOWN;
        }
        return value.trusting(changing).trusting(region.depthAbove(analysis::mayChangeAnyTime));
    }

    private boolean isChanging(Region region) {
        for (Footprint footprint : underWay) {
            if (footprint.changes().contains(region)) {
                return true;
            }
        }
        return false;
    }
}
