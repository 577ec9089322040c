package dev.plmcheck.generators.features;

import static dev.plmcheck.generators.grammar.Trait.COMPUTED;
import static dev.plmcheck.generators.grammar.Trait.INDIRECT;
import static dev.plmcheck.generators.grammar.Trait.NESTED;
import static dev.plmcheck.generators.grammar.Trait.SLOW_IMPORT;

import dev.plmcheck.generators.grammar.Grammar;

/** The harmless standard modules that agents use, which mutate, consume and call back on a program's behalf. */
final class Imports {
    private Imports() {}

    static void define(Grammar g) {
        g.rule("imported")
                .add("math", 2, """
                        import math
                        #take(#send(math.floor(#atom / 2)))
                        """, COMPUTED)
                .add("counter", 2, """
                        import itertools
                        $it = itertools.count(#int)
                        #twice(#send(next($it))|#gap)
                        """, COMPUTED)
                .add("sliced", 1, """
                        from itertools import count, islice
                        $r = list(islice((#echo($i) for $i in count()), 2))
                        """, NESTED)
                .add("endless", 1, """
                        import itertools
                        for $i in itertools.count():
                            $x = #each($i)
                            if $i > 0:
                                break
                        """)
                .add("output", 1, """
                        import sys
                        $n = #read
                        #(sys.stdout.write('text')|print($n, file=sys.stderr)|print(1, 2, sep='', end=''))
                        """)
                .add("operator", 1.5, """
                        import operator
                        $v = [#int]
                        operator.#(setitem($v, 0, #int)|iadd($v, [#int]))
                        #take(#carry($v))
                        """)
                .add("json", 1.5, """
                        import json
                        $r = json.loads(#echo(json.dumps(#value)))
                        """, NESTED, COMPUTED, SLOW_IMPORT)
                .add("defaultdict", 4, """
                        from collections import defaultdict
                        $v = defaultdict(int)
                        #(|$r = len($v)|$r = #read|$r = #echo(dict($v)))
                        #take(#send($v['a']))
                        """, COMPUTED, SLOW_IMPORT)
                .add("random", 1.5, """
                        import random
                        random.seed(#int)
                        #($r = #together(#int)|#batched)
                        $s = random.random()
                        """, NESTED, SLOW_IMPORT)
                .add("factory", 1, """
                        from collections import defaultdict
                        $v = defaultdict(lambda: #incr('k'))
                        $x = $v['a']
                        $n = #get('k')
                        """, NESTED, SLOW_IMPORT)
                .add("heap", 1.5, """
                        import heapq
                        $v = [#int]
                        heapq.heappush($v, 1)
                        $r = #echo($v)
                        """)
                .add("deque", 1, """
                        from collections import deque
                        $v = deque([#int, #int])
                        #take(#send($v.popleft()))
                        $r = list($v)
                        """, COMPUTED, SLOW_IMPORT)
                .add("partial", 1, """
                        import functools
                        #twice(#get('k')|functools.partial(tool, 'incr')('k'))
                        """, INDIRECT, SLOW_IMPORT)
                .add("suppress", 1.5, """
                        import contextlib
                        with contextlib.suppress(ToolError):
                            #take(#call)
                            #simple
                        """, SLOW_IMPORT);
    }
}
