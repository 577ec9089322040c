package dev.plmcheck.adoption;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.plmcheck.adoption.Usage.Hint;
import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Names;
import dev.plmcheck.syntax.Node;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Notes what a call does with its arguments: a tool's, one of the program's own, or one of Python's. */
final class Calls {
    static final Set<String> STRING_METHODS = Names.setOf("""
            lower upper strip lstrip rstrip title capitalize casefold split rsplit splitlines partition startswith
            endswith replace find isdigit isalpha encode ljust rjust zfill removeprefix removesuffix""");

    private static final Pattern DIRECTIVE = Pattern.compile("%.");
    private static final Map<String, String> DATE_PARTS = Map.of(
            "%Y",
            "2025", "%y", "25", "%B", "January", "%b", "Jan", "%A", "Friday", "%a", "Fri", "%p", "AM", "%z", "+0000",
            "%Z", "UTC", "%m", "01");

    private final Flow flow;
    private final Expressions expressions;
    private final ToolNames tools;

    Calls(Flow flow, Expressions expressions, ToolNames tools) {
        this.flow = flow;
        this.expressions = expressions;
        this.tools = tools;
    }

    Usage of(Expr.Call call) {
        Optional<String> tool = tools.called(call);
        Optional<Usage> owner = tool.isEmpty() && call.func() instanceof Expr.Attribute method
                ? Optional.of(expressions.of(method.value()))
                : Optional.empty();
        String name = call.func() instanceof Expr.Attribute method
                ? method.attr()
                : call.func() instanceof Expr.Name function ? function.id() : "";
        List<Usage> args = call.args().stream().map(expressions::of).toList();
        Flow.Signature own = flow.functions().get(name);
        for (Node.Keyword keyword : call.keywords()) {
            if ("key".equals(keyword.arg()) && tool.isEmpty() && own == null) {
                apply(keyword.value(), (args.isEmpty() ? owner.orElseGet(Usage::new) : args.get(0)).item())
                        .is(Hint.ORDERED);
            } else {
                Usage value = expressions.of(keyword.value());
                if (keyword.arg() == null) {
                    value.is(Hint.OBJECT);
                } else if (name.equals("timedelta")) {
                    value.is(Hint.NUMBER);
                } else if (own != null) {
                    own.parameters().getOrDefault(keyword.arg(), new Usage()).from(value);
                }
            }
        }
        if (tool.isPresent()) {
            return flow.tool(tool.get());
        } else if (own != null) {
            return pass(args, own);
        }
        return owner.flatMap(self -> method(self, name, call.args(), args))
                .orElseGet(() -> args.isEmpty() ? new Usage() : function(name, call.args(), args));
    }

    private static Usage pass(List<Usage> args, Flow.Signature function) {
        Iterator<Usage> given = args.iterator();
        function.parameters().values().stream().limit(args.size()).forEach(parameter -> parameter.from(given.next()));
        return function.returned();
    }

    /** A function that another one calls back. */
    private Usage apply(Expr function, Usage argument) {
        if (function instanceof Expr.Lambda lambda && !lambda.args().args().isEmpty()) {
            flow.bind(lambda.args().args().get(0).arg(), argument);
            return expressions.of(lambda.body());
        }
        // No program can name this variable.
        flow.bind("", argument);
        return of(new Expr.Call(function.span(), function, List.of(Expr.load("")), List.of()));
    }

    private Optional<Usage> method(Usage self, String name, List<Expr> written, List<Usage> args) {
        Optional<String> constant = written.stream().findFirst().flatMap(Expressions::text);
        if (STRING_METHODS.contains(name)) {
            return Optional.of(ofString(self.is(Hint.STRING), name, constant));
        }
        Usage first = args.isEmpty() ? new Usage() : args.get(0);
        return Optional.ofNullable(
                switch (name) {
                    case "get", "setdefault" ->
                        args.isEmpty()
                                ? null
                                : withDefault(
                                        constant.isPresent() ? expressions.lookup(self, written.get(0)) : self.values(),
                                        args);
                    case "items" -> Usage.listOf(Expressions.row(Stream.of(self.part(Usage.ITEM), self.values())));
                    case "values" -> Usage.listOf(self.values());
                    case "keys" -> self.is(Hint.MAPPING);
                    case "append", "add" -> self.item().from(first);
                    case "extend" -> self.item().from(first.item());
                    case "update" -> self.from(first.is(Hint.OBJECT));
                    case "pop" -> constant.map(self::field).orElseGet(self::item);
                    case "sort", "reverse" -> self.is(Hint.ARRAY);
                    case "copy" -> self;
                    case "count", "index" -> {
                        constant.ifPresent(sought -> self.like(TextNode.valueOf(sought)));
                        yield measure(self);
                    }
                    case "join" -> {
                        first.item().is(Hint.STRING);
                        yield new Usage().is(Hint.STRING);
                    }
                    default -> null;
                });
    }

    /** A default is of the type that the program expects. */
    private static Usage withDefault(Usage value, List<Usage> args) {
        if (args.size() > 1) {
            Stream.of(Hint.ARRAY, Hint.NUMBER)
                    .filter(args.get(1).hints::contains)
                    .forEach(value::is);
        }
        return value;
    }

    private static Usage ofString(Usage self, String method, Optional<String> constant) {
        if (method.endsWith("split") || method.equals("splitlines")) {
            constant.ifPresent(gap -> self.is(Hint.FORMATTED).like(TextNode.valueOf(String.join(gap, "12", "7"))));
            return Usage.listOf(new Usage());
        } else if (method.endsWith("swith")) {
            constant.ifPresent(end -> self.like(TextNode.valueOf(end)));
            return new Usage();
        }
        return self;
    }

    private Usage function(String name, List<Expr> written, List<Usage> args) {
        Usage first = args.get(0);
        Usage last = args.get(args.size() - 1);
        return switch (name) {
            case "len" -> measure(first);
            case "list", "tuple", "set", "frozenset", "iter", "reversed", "sample", "shuffle", "Counter", "deque" ->
                first.is(Hint.ITERATED);
            case "sorted" -> Usage.listOf(first.item());
            case "next", "choice" -> first.item();
            case "min", "max" ->
                args.size() == 1 ? first.item() : Usage.either(first, last).is(Hint.ORDERED);
            case "sum", "mean", "median", "stdev" -> first.item().is(Hint.NUMBER);
            case "any", "all" -> Usage.listOf(first.item().is(Hint.TESTED));
            case "int",
                    "float",
                    "round",
                    "abs",
                    "floor",
                    "ceil",
                    "sqrt",
                    "log",
                    "exp",
                    "pow",
                    "sin",
                    "cos",
                    "radians",
                    "divmod",
                    "sleep",
                    "fromtimestamp",
                    "utcfromtimestamp" -> number(first);
            case "range" -> {
                args.forEach(bound -> bound.is(Hint.INTEGER));
                Usage range = Usage.listOf(new Usage());
                range.item().is(Hint.NUMBER);
                yield range;
            }
            case "str", "dumps" -> new Usage().is(Hint.STRING);
            case "dict", "deepcopy" -> first;
            case "enumerate" -> Usage.listOf(Expressions.row(Stream.of(new Usage(), first.item())));
            case "zip" -> Usage.listOf(Expressions.row(args.stream().map(Usage::item)));
            case "map" -> Usage.listOf(apply(written.get(0), last.item()));
            case "filter" -> {
                apply(written.get(0), last.item()).is(Hint.TESTED);
                yield last;
            }
            case "loads" -> first.is(Hint.STRING).part(Usage.CONTENT);
            case "search", "match", "fullmatch", "findall", "finditer", "sub" -> {
                last.is(Hint.STRING);
                yield new Usage();
            }
            case "fromisoformat" -> dated(first, "%Y-%m-%d");
            case "strptime" ->
                dated(first, Expressions.text(written.get(written.size() - 1)).orElse("%Y-%m-%d"));
            default -> new Usage();
        };
    }

    private static Usage measure(Usage sized) {
        sized.is(Hint.SIZED);
        return new Usage().is(Hint.NUMBER);
    }

    /** Text that is cleaned up and then converted has to hold a number. */
    private static Usage number(Usage value) {
        if (value.hints.contains(Hint.STRING)) {
            value.is(Hint.FORMATTED).like(TextNode.valueOf("42"));
            return new Usage().is(Hint.NUMBER);
        }
        return value.is(Hint.NUMBER);
    }

    private static Usage dated(Usage text, String format) {
        for (String number : List.of("10", "03", "12")) {
            String date = DIRECTIVE.matcher(format).replaceAll(part -> DATE_PARTS.getOrDefault(part.group(), number));
            text.is(Hint.STRING).is(Hint.FORMATTED).like(TextNode.valueOf(date));
        }
        return new Usage();
    }
}
