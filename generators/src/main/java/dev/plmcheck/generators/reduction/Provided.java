package dev.plmcheck.generators.reduction;

import dev.plmcheck.syntax.Builtins;
import dev.plmcheck.syntax.Names;
import dev.plmcheck.tool.Toolbox;
import java.util.HashSet;
import java.util.Set;

/** The names that a program can read without binding them. */
public final class Provided {
    private static final Set<String> CLASSES = Names.setOf("""
            BaseException Exception ExceptionGroup ArithmeticError AssertionError AttributeError GeneratorExit
            IndexError KeyError KeyboardInterrupt LookupError NameError NotImplemented RecursionError RuntimeError
            StopIteration TypeError UnboundLocalError ValueError ZeroDivisionError""");
    private static final Set<String> GUEST = guest();

    private Provided() {}

    private static Set<String> guest() {
        Set<String> names = new HashSet<>(Set.of("tool", "tools", "inputs", "ToolError"));
        Toolbox.STANDARD.effects().keySet().forEach(tool -> names.add(Names.root(tool)));
        return names;
    }

    public static boolean isBuiltin(String name) {
        return Builtins.isSelfContained(name) || CLASSES.contains(name);
    }

    public static boolean has(String name) {
        return isBuiltin(name) || GUEST.contains(name);
    }
}
