package dev.plmcheck.tool;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The tools that a program may call: their effects, the clock they run on, and a fresh fixture for each run. */
public record Toolbox(Map<String, Effect> effects, Clock clock, Supplier<? extends Fixture> fixtures) {
    /** The tools of a program that defines none. */
    public static final Toolbox STANDARD =
            new Toolbox(effects(new StandardTools().tools()), Clock.VIRTUAL, StandardTools::new);

    public enum Clock {
        /** Calls answer at once, on the program's thread, and their latencies are added up. */
        VIRTUAL,
        /** Calls run on threads of their own, and take as long as they take. */
        REAL,
        /** The same, for a run that is compared with no other: the program too gets the real time, and real chance. */
        LIVE
    }

    /** Tools that need nothing reset between runs. */
    public static Toolbox of(Clock clock, List<? extends Tool> tools) {
        List<Tool> fixed = List.copyOf(tools);
        return new Toolbox(effects(fixed), clock, () -> () -> fixed);
    }

    /** Each tool's declared effect, by name. */
    public static Map<String, Effect> effects(List<? extends Tool> tools) {
        Map<String, Effect> effects = new LinkedHashMap<>();
        tools.forEach(tool -> effects.put(tool.name(), tool.effect()));
        return Collections.unmodifiableMap(effects);
    }

    public Toolbox on(Clock other) {
        return new Toolbox(effects, other, fixtures);
    }

    /** The effect of the tool with this name. One that nobody declared is a write. */
    public Effect effect(String tool) {
        return effects.getOrDefault(tool, Effect.WRITE);
    }
}
