package dev.plmcheck.syntax;

import static dev.plmcheck.syntax.Precedence.ATOM;
import static dev.plmcheck.syntax.Precedence.BIT_OR;
import static dev.plmcheck.syntax.Precedence.OR;
import static dev.plmcheck.syntax.Precedence.TEST;
import static dev.plmcheck.syntax.Precedence.TUPLE;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints expressions. When it keeps lines, each one starts on a line of text that stands for its own. */
final class ExprPrinter {
    private final Page page;
    private final boolean keepsLines;
    private final char quote;

    /** The line of the node being printed, for children that have none. */
    private int line;

    /** Where the latest node began. A child that begins there too cannot move without taking its parent along. */
    private int nodeStart;

    ExprPrinter(Page page, boolean keepsLines, char quote) {
        this.page = page;
        this.keepsLines = keepsLines;
        this.quote = quote;
    }

    /** Begins a statement or clause that stands for this original line. */
    Page startLine(int original) {
        line = original;
        page.startLine(original);
        nodeStart = page.length();
        return page;
    }

    void print(Expr expr) {
        print(expr, TEST);
    }

    void optional(String prefix, @Nullable Expr expr, Precedence least) {
        if (expr != null) {
            page.write(prefix);
            print(expr, least);
        }
    }

    void print(Expr expr, Precedence least) {
        int parentLine = line;
        line = expr.span().line() > 0 ? expr.span().line() : line;
        boolean moves = keepsLines && line != page.currentLine();
        if (moves && page.inBrackets() && page.length() != nodeStart) {
            page.continueOn(line);
            moves = false;
        }
        moves &= !(expr instanceof Expr.Starred || expr instanceof Expr.Slice);
        // Only inside brackets can a starred item go to another line.
        boolean starred = keepsLines
                && !page.inBrackets()
                && expr instanceof Expr.TupleExpr tuple
                && tuple.elts().stream().anyMatch(Expr.Starred.class::isInstance);
        boolean parenthesized = moves || starred || precedence(expr).compareTo(least) < 0;
        if (parenthesized) {
            page.open("(");
        }
        if (moves) {
            page.continueOn(line);
        }
        nodeStart = page.length() - (parenthesized && !moves && expr instanceof Expr.TupleExpr ? 1 : 0);
        if (moves && expr instanceof Expr.TupleExpr) {
            print(expr, ATOM); // A tuple takes the nearest parentheses for its own, and their line with them.
        } else {
            bare(expr);
        }
        if (parenthesized) {
            page.close(")");
        }
        line = parentLine;
    }

    private static Precedence precedence(Expr expr) {
        if (expr instanceof Expr.BoolOp e) {
            return e.op().precedence;
        } else if (expr instanceof Expr.BinOp e) {
            return e.op().precedence;
        } else if (expr instanceof Expr.UnaryOp e) {
            return e.op().precedence;
        } else if (expr instanceof Expr.Constant e) {
            boolean negative = !(e.value() instanceof String)
                    && Literals.constant(e.value(), '"').startsWith("-");
            return negative ? Precedence.UNARY : ATOM;
        } else if (expr instanceof Expr.TupleExpr e) {
            return e.elts().isEmpty() ? ATOM : TUPLE;
        } else if (expr instanceof Expr.Compare) {
            return Precedence.COMPARE;
        } else if (expr instanceof Expr.Lambda || expr instanceof Expr.IfExp) {
            return TEST;
        } else if (expr instanceof Expr.Yield || expr instanceof Expr.YieldFrom) {
            return Precedence.YIELD;
        } else if (expr instanceof Expr.NamedExpr) {
            return Precedence.NAMED;
        }
        return expr instanceof Expr.Await ? Precedence.AWAIT : ATOM;
    }

    private void bare(Expr expr) {
        if (expr instanceof Expr.Name e) {
            page.write(Names.spelled(e.id()));
        } else if (expr instanceof Expr.Constant e) {
            page.write(Literals.constant(e.value(), quote));
        } else if (expr instanceof Expr.Call e) {
            print(e.func(), ATOM);
            arguments(e.args(), e.keywords(), e.span());
        } else if (expr instanceof Expr.Attribute e) {
            boolean digits = e.value() instanceof Expr.Constant c && c.value() instanceof BigInteger;
            print(e.value(), ATOM);
            page.write(digits ? " ." : ".").write(e.attr());
        } else if (expr instanceof Expr.Subscript e) {
            print(e.value(), ATOM);
            page.open("[");
            print(e.slice(), TUPLE);
            page.close("]");
        } else if (expr instanceof Expr.Slice e) {
            optional("", e.lower(), TEST);
            page.write(":");
            optional("", e.upper(), TEST);
            optional(":", e.step(), TEST);
        } else if (expr instanceof Expr.Starred e) {
            optional("*", e.value(), BIT_OR);
        } else if (expr instanceof Expr.JoinedStr || expr instanceof Expr.FormattedValue) {
            page.write("f" + quote);
            formatted(expr, false);
            page.write(String.valueOf(quote));
        } else if (!display(expr)) {
            operation(expr);
        }
    }

    private boolean display(Expr expr) {
        if (expr instanceof Expr.TupleExpr e) {
            page.separated(e.elts(), ", ", this::print);
            page.write(e.elts().isEmpty() ? "()" : e.elts().size() == 1 ? "," : "");
        } else if (expr instanceof Expr.ListExpr e) {
            bracketed("[", e.elts(), List.of(), "]");
        } else if (expr instanceof Expr.SetExpr e) {
            bracketed("{", e.elts(), List.of(), e.elts().isEmpty() ? "*()}" : "}");
        } else if (expr instanceof Expr.ListComp e) {
            bracketed("[", List.of(e.elt()), e.generators(), "]");
        } else if (expr instanceof Expr.SetComp e) {
            bracketed("{", List.of(e.elt()), e.generators(), "}");
        } else if (expr instanceof Expr.GeneratorExp e) {
            bracketed("(", List.of(e.elt()), e.generators(), ")");
        } else if (expr instanceof Expr.DictExpr e) {
            dictionary(e.keys(), e.values(), List.of());
        } else if (expr instanceof Expr.DictComp e) {
            dictionary(List.of(e.key()), List.of(e.value()), e.generators());
        } else {
            return false;
        }
        return true;
    }

    private void operation(Expr expr) {
        if (expr instanceof Expr.BinOp e) {
            Precedence own = e.op().precedence;
            print(e.left(), e.op() == Operator.POW ? own.tighter() : own);
            optional(" " + e.op().symbol + " ", e.right(), e.op() == Operator.POW ? own : own.tighter());
        } else if (expr instanceof Expr.BoolOp e) {
            page.separated(
                    e.values(),
                    " " + e.op().symbol + " ",
                    value -> print(value, e.op().precedence.tighter()));
        } else if (expr instanceof Expr.UnaryOp e) {
            optional(e.op().symbol, e.operand(), e.op().precedence);
        } else if (expr instanceof Expr.Compare e) {
            print(e.left(), BIT_OR);
            for (int i = 0; i < e.ops().size(); i++) {
                optional(" " + e.ops().get(i).symbol + " ", e.comparators().get(i), BIT_OR);
            }
        } else if (expr instanceof Expr.IfExp e) {
            print(e.body(), OR);
            optional(" if ", e.test(), OR);
            optional(" else ", e.orelse(), TEST);
        } else if (expr instanceof Expr.Lambda e) {
            page.write(e.args().equals(Node.Arguments.NONE) ? "lambda" : "lambda ");
            new ParameterPrinter(page, this).print(e.args());
            optional(": ", e.body(), TEST);
        } else if (expr instanceof Expr.NamedExpr e) {
            bare(e.target());
            optional(" := ", e.value(), TEST);
        } else if (expr instanceof Expr.Await e) {
            optional("await ", e.value(), ATOM);
        } else if (expr instanceof Expr.YieldFrom e) {
            optional("yield from ", e.value(), TEST);
        } else {
            page.write("yield");
            optional(" ", ((Expr.Yield) expr).value(), TEST);
        }
    }

    private void bracketed(String open, List<Expr> items, List<Node.Comprehension> loops, String close) {
        page.open(open);
        page.separated(items, ", ", this::print);
        loops(loops);
        page.close(close);
    }

    private void dictionary(List<@Nullable Expr> keys, List<Expr> values, List<Node.Comprehension> loops) {
        page.open("{");
        for (int i = 0; i < values.size(); i++) {
            page.write(i == 0 ? "" : ", ");
            optional("", keys.get(i), TEST);
            optional(keys.get(i) == null ? "**" : ": ", values.get(i), keys.get(i) == null ? BIT_OR : TEST);
        }
        loops(loops);
        page.close("}");
    }

    private void loops(List<Node.Comprehension> loops) {
        for (Node.Comprehension loop : loops) {
            optional(loop.isAsync() ? " async for " : " for ", loop.target(), TUPLE);
            optional(" in ", loop.iter(), OR);
            loop.ifs().forEach(test -> optional(" if ", test, OR));
        }
    }

    void arguments(List<Expr> args, List<Node.Keyword> keywords, Span call) {
        page.open("(");
        page.separated(args, ", ", this::print);
        page.write(args.isEmpty() || keywords.isEmpty() ? "" : ", ");
        page.separated(keywords, ", ", this::keyword);
        if (keepsLines && call.endLine() > page.currentLine()) {
            page.continueOn(call.endLine());
        }
        page.close(")");
    }

    private void keyword(Node.Keyword keyword) {
        int own = keyword.span().line();
        if (keepsLines && own > 0 && own != page.currentLine()) {
            page.continueOn(own);
        }
        String name = keyword.arg();
        if (name == null || Names.isIdentifier(name)) {
            optional(name == null ? "**" : name + "=", keyword.value(), TEST);
        } else {
            page.write("**");
            dictionary(List.of(Expr.constant(name)), List.of(keyword.value()), List.of());
        }
    }

    private void formatted(Expr part, boolean inSpec) {
        if (part instanceof Expr.JoinedStr joined) {
            joined.values().forEach(value -> formatted(value, inSpec));
        } else if (part instanceof Expr.Constant constant && constant.value() instanceof String text) {
            // A format spec has no doubled braces.
            page.write(Literals.escape(text, quote)
                    .replace("{", inSpec ? "\\x7b" : "{{")
                    .replace("}", inSpec ? "\\x7d" : "}}"));
        } else {
            field(
                    part instanceof Expr.FormattedValue field
                            ? field
                            : new Expr.FormattedValue(Span.NONE, part, -1, null));
        }
    }

    private void field(Expr.FormattedValue field) {
        // The other quote keeps the source within reach of Python 3.11, which may be hosting a pass file.
        ExprPrinter inner = new ExprPrinter(page, keepsLines, quote == '"' ? '\'' : '"');
        inner.line = line;
        page.open(mayBeginWithBrace(field.value()) ? "{ " : "{");
        inner.print(field.value(), OR);
        page.write(field.conversion() < 0 ? "" : "!" + (char) field.conversion());
        if (field.formatSpec() != null) {
            page.write(":");
            formatted(field.formatSpec(), true);
        }
        page.close("}");
    }

    private static boolean mayBeginWithBrace(Node node) {
        boolean leads = node instanceof Expr.BinOp
                || node instanceof Expr.BoolOp
                || node instanceof Expr.Compare
                || node instanceof Expr.Call
                || node instanceof Expr.Attribute
                || node instanceof Expr.Subscript;
        return leads
                ? mayBeginWithBrace(Trees.children(node).get(0))
                : node instanceof Expr.DictExpr
                        || node instanceof Expr.DictComp
                        || node instanceof Expr.SetExpr
                        || node instanceof Expr.SetComp;
    }
}
