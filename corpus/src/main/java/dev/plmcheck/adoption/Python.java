package dev.plmcheck.adoption;

import java.util.Set;

/** Names that are Python's, so that a call of one is no tool's even if the program forgot to import it. */
final class Python {
    private static final Set<String> BUILTINS = words("""
            abs aiter all anext any ascii bin bool breakpoint bytearray bytes callable chr classmethod compile
            complex delattr dict dir divmod enumerate eval exec exit filter float format frozenset getattr globals
            hasattr hash help hex id input int isinstance issubclass iter len list locals map max memoryview min next
            object oct open ord pow print property quit range repr reversed round set setattr slice sorted
            staticmethod str sum super tuple type vars zip BaseException BaseExceptionGroup Ellipsis Exception
            ExceptionGroup GeneratorExit KeyboardInterrupt NotImplemented StopAsyncIteration StopIteration SystemExit
            """);
    private static final Set<String> IMPORTED = words("""
            Counter Decimal OrderedDict Path combinations deepcopy defaultdict deque namedtuple permutations pprint
            reduce timedelta
            """);
    private static final Set<String> MODULES = words("""
            asyncio base64 bisect collections copy csv datetime decimal fractions functools hashlib heapq io
            itertools json logging math operator os pathlib pprint random re statistics string sys textwrap time
            traceback typing urllib uuid np pd plt requests
            """);

    private Python() {}

    /** Whether a name, perhaps dotted, begins with a builtin, or with what agents commonly forget to import. */
    static boolean owns(String path) {
        String root = path.replaceFirst("\\..*", "");
        return BUILTINS.contains(root)
                || IMPORTED.contains(root)
                || root.matches("__.*|[A-Z]\\w*(Error|Warning)")
                || (!root.equals(path) && MODULES.contains(root));
    }

    private static Set<String> words(String text) {
        return Set.of(text.strip().split("\\s+"));
    }
}
