package dev.plmcheck.generators.reduction;

import dev.plmcheck.tool.Toolbox;
import java.util.HashSet;
import java.util.Set;

/** The names that a program can read without binding them. */
public final class Provided {
    private static final Set<String> BUILTINS = Set.of(
            ("abs aiter all anext any ascii bin bool bytearray bytes callable chr classmethod compile complex delattr "
                            + "dict dir divmod enumerate eval exec filter float format frozenset getattr globals hasattr "
                            + "hash hex id int isinstance issubclass iter len list locals map max memoryview min next "
                            + "object oct ord pow print property range repr reversed round set setattr slice sorted "
                            + "staticmethod str sum super tuple type vars zip BaseException Exception ExceptionGroup "
                            + "ArithmeticError AssertionError AttributeError GeneratorExit IndexError KeyError "
                            + "KeyboardInterrupt LookupError NameError NotImplemented RecursionError RuntimeError "
                            + "StopIteration TypeError UnboundLocalError ValueError ZeroDivisionError")
                    .split(" "));
    private static final Set<String> GUEST = guest();

    private Provided() {}

    private static Set<String> guest() {
        Set<String> names = new HashSet<>(Set.of("tool", "tools", "inputs", "ToolError"));
        Toolbox.STANDARD.effects().keySet().forEach(tool -> names.add(tool.split("\\.", -1)[0]));
        return names;
    }

    public static boolean isBuiltin(String name) {
        return BUILTINS.contains(name);
    }

    public static boolean has(String name) {
        return isBuiltin(name) || GUEST.contains(name);
    }
}
