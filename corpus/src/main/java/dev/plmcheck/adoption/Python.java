package dev.plmcheck.adoption;

import dev.plmcheck.syntax.Builtins;
import dev.plmcheck.syntax.Names;
import java.util.Set;

/** Names that are Python's, so that a call of one is no tool's even if the program forgot to import it. */
final class Python {
    private static final Set<String> CLASSES = Names.setOf("""
            BaseException BaseExceptionGroup Ellipsis Exception ExceptionGroup GeneratorExit KeyboardInterrupt
            NotImplemented StopAsyncIteration StopIteration SystemExit""");
    private static final Set<String> IMPORTED = Names.setOf("""
            Counter Decimal OrderedDict Path combinations deepcopy defaultdict deque namedtuple permutations pprint
            reduce timedelta
            """);
    private static final Set<String> MODULES = Names.setOf("""
            asyncio base64 bisect collections copy csv datetime decimal fractions functools hashlib heapq io
            itertools json logging math operator os pathlib pprint random re statistics string sys textwrap time
            traceback typing urllib uuid np pd plt requests
            """);

    private Python() {}

    /** Whether a name, perhaps dotted, begins with a builtin, or with what agents commonly forget to import. */
    static boolean owns(String path) {
        String root = Names.root(path);
        return Builtins.has(root)
                || CLASSES.contains(root)
                || IMPORTED.contains(root)
                || root.matches("__.*|[A-Z]\\w*(Error|Warning)")
                || (!root.equals(path) && MODULES.contains(root));
    }
}
