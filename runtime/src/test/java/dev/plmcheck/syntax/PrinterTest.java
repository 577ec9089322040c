package dev.plmcheck.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plmcheck.guest.Guest;
import dev.plmcheck.text.TextFiles;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import net.jqwik.api.lifecycle.AfterContainer;

class PrinterTest {
    private static final Guest GUEST = new Guest();

    private static final String EVERY_KIND_OF_NODE = """
            "A docstring with \\"quotes\\", \\x00 and \\ud800."
            from __future__ import annotations
            import a.b as c, d
            from ..e import f as g
            from . import *
            type Pair[T: int, *Ts, **P] = tuple[T, *Ts]
            x: int = 1
            (y): int
            z.w: (yield) = 1, 2
            a = b, c = [d, *e] = (), (1,), {*()}, {1: 2, **f}, ..., b"\\xff'", 1e999j, 1e999, 1 .real
            a[1:2, ::3, *b] **= -1 ** -(2 ** 3) ** (not 4) @ ~+5
            del a, (b, c), d[0]
            assert a < (b < c) is not (d or e and (f or g)), (h := 1)
            @first
            @(second
              .third)
            async def outer[T](a, /, b=1, *c: int, d, e=2, **f) -> None:
                global g
                async with a as b, (c, d):
                    async for i, j in await (await k)():
                        nonlocal m
                        continue
                    else:
                        return (yield from n), [x async for x in (y if z else w) if (lambda *, k=1: k) if 2]
            class C[T](B, *rest, metaclass=M, **more):
                while (a, b):
                    break
                else:
                    raise E from None
            with ((a, b)):
                pass
            if a:
                pass
            elif b:
                pass
            else:
                if c:
                    pass
                pass
            try:
                pass
            except* (A, B) as e:
                pass
            else:
                pass
            finally:
                {k: v for k, v in a}, {k for k in a}, sum(k for k in a)
            match a, b:
                case [1, -2, 3 + 4j, "s", None, a.b, *_] | {"k": (1 | 2) as n, **rest} if n:
                    pass
                case P(x, y=[*ys]) as p:
                    pass
                case (a.b
                      | P(
                        c.d, e={
                          f.g: h.i})):
                    pass
                case _:
                    pass
            f"{{{a!r:>{width}.{b}}}} { {1: 2}[1]} {a['k']=} {(lambda: 1)} {f'{"deep"}'} \\n"
            total = (lookup(
                "book",
                key=
                    other(),
            ) + [
                a
                .b(
                    c),
                *d,
            ][
                1:
                2
            ])
            """;

    @AfterContainer
    static void close() {
        GUEST.close();
    }

    @Example
    void everyKindOfNodeSurvivesPrinting() {
        assertSurvives(GUEST.parse(EVERY_KIND_OF_NODE));
    }

    @Property(tries = 500, seed = "1", edgeCases = EdgeCasesMode.NONE)
    void anyExpressionOnAnyLinesSurvivesPrinting(@ForAll("expressions") Expr expr) {
        Span first = new Span(1, 0, 1, 0);
        assertSurvives(new Script(List.of(new Stmt.Assign(first, List.of(Trees.at(first, Expr.store("x"))), expr))));
    }

    @Example
    void formatStringsMayNestDeeply() {
        Expr nested = new Expr.SetExpr(Span.NONE, List.of(Expr.load("a")));
        for (int depth = 0; depth < 60; depth++) {
            nested = new Expr.JoinedStr(Span.NONE, List.of(new Expr.FormattedValue(Span.NONE, nested, -1, null)));
        }
        assertThat(Printer.source(nested)).contains("{ {a}}").hasSize(60 * "f'{}'".length() + " {a}".length());
    }

    @Example
    void aNameThatSourceCannotSpellGetsOneThatItCan() {
        Script tree = new Script(List.of(new Stmt.Assign(Span.NONE, List.of(Expr.store("@1")), Expr.load("class"))));
        assertThat(Names.variables(GUEST.parse(Printer.source(tree))))
                .containsExactlyInAnyOrder(Names.spelled("@1"), Names.spelled("class"));
    }

    @Example
    @Tag("external")
    void theStandardLibrarySurvivesPrinting() throws IOException {
        Process python =
                new ProcessBuilder("python3", "-c", "import sysconfig; print(sysconfig.get_path('stdlib'))").start();
        Path library = Path.of(new String(python.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip());
        try (Stream<Path> files = Files.walk(library, 2)) {
            List<Path> modules = files.filter(
                            file -> library.relativize(file).toString().matches("(?!test|site-packages).*\\.py"))
                    .toList();
            assertThat(modules).hasSizeGreaterThan(300);
            modules.forEach(module -> assertSurvives(GUEST.parse(TextFiles.readPython(module))));
        }
    }

    private static void assertSurvives(Script tree) {
        Listing listing = Printer.listing(tree);
        assertSame(onLines(GUEST.parse(Printer.source(tree)), line -> 0), onLines(tree, line -> 0));
        assertSame(onLines(GUEST.parse(listing.text()), listing::originalLine), onLines(tree, line -> line));
    }

    /** Children first, so that a failure shows the smallest node that differs. */
    private static void assertSame(Node actual, Node expected) {
        if (!actual.equals(expected)) {
            List<Node> left = Trees.children(actual);
            List<Node> right = Trees.children(expected);
            for (int i = 0; i < Math.min(left.size(), right.size()); i++) {
                assertSame(left.get(i), right.get(i));
            }
            assertThat(actual).isEqualTo(expected);
        }
    }

    /** Keeps, of all positions, the first line of what can raise. */
    private static Script onLines(Script tree, IntUnaryOperator lines) {
        return Trees.transform(tree, node -> {
            boolean raises = node instanceof Stmt
                    || (node instanceof Expr
                            && !(node instanceof Expr.Constant
                                    || node instanceof Expr.FormattedValue
                                    || node instanceof Expr.JoinedStr));
            return Trees.at(new Span(raises ? lines.applyAsInt(node.span().line()) : 0, 0, 0, 0), node);
        });
    }

    @Provide
    Arbitrary<Expr> expressions() {
        Arbitrary<Span> spans = Arbitraries.integers().between(1, 3).map(line -> new Span(line, 0, line, 0));
        Arbitrary<Object> constants = Arbitraries.oneOf(
                Arbitraries.strings().ofMaxLength(4).excludeChars('\ud800'),
                Arbitraries.longs().greaterOrEqual(0).map(BigInteger::valueOf),
                Arbitraries.doubles().greaterOrEqual(0),
                Arbitraries.of(true, Literal.NONE));
        Arbitrary<Expr> leaves = Arbitraries.oneOf(
                Combinators.combine(spans, constants).as(Expr.Constant::new),
                spans.map(span -> Trees.at(span, Expr.load("a"))));
        return Arbitraries.recursive(
                () -> leaves,
                parts -> Combinators.combine(
                                spans, Arbitraries.integers().between(0, 35), parts, Arbitraries.oneOf(leaves, parts))
                        .as(PrinterTest::compose),
                1,
                4);
    }

    private static Expr compose(Span span, int kind, Expr left, Expr right) {
        List<Operator> operators = List.of(Operator.values());
        if (kind < operators.size()) {
            Operator operator = operators.get(kind);
            return switch (operator.precedence) {
                case OR, AND -> new Expr.BoolOp(span, operator, List.of(left, right));
                case NOT, UNARY -> new Expr.UnaryOp(span, operator, left);
                case COMPARE -> new Expr.Compare(span, left, List.of(operator), List.of(right));
                default -> new Expr.BinOp(span, left, operator, right);
            };
        }
        return switch (kind - operators.size()) {
            case 0 -> new Expr.IfExp(span, left, right, left);
            case 1 -> new Expr.Lambda(span, Node.Arguments.NONE, left);
            case 2 -> new Expr.Call(span, left, List.of(right), List.of());
            case 3 -> new Expr.Subscript(span, left, right, Expr.Context.LOAD);
            case 4 -> new Expr.TupleExpr(span, List.of(left, right), Expr.Context.LOAD);
            case 5 -> new Expr.Yield(span, left);
            default -> new Expr.Attribute(span, left, "b", Expr.Context.LOAD);
        };
    }
}
