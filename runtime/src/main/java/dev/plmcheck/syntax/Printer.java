package dev.plmcheck.syntax;

import static dev.plmcheck.syntax.Precedence.TEST;
import static dev.plmcheck.syntax.Precedence.TUPLE;
import static dev.plmcheck.syntax.Precedence.YIELD;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a tree back into Python source. */
public final class Printer {
    private final Page page = new Page();
    private final ExprPrinter exprs;
    private final PatternPrinter patterns;

    private Printer(boolean keepsLines) {
        exprs = new ExprPrinter(page, keepsLines, '"');
        patterns = new PatternPrinter(page, keepsLines);
    }

    /** Source for reading: one line for each simple statement, whatever the positions. */
    public static String source(Script script) {
        return new Printer(false).script(script).text();
    }

    /** An expression on one line. */
    public static String source(Expr expr) {
        Printer printer = new Printer(false);
        printer.exprs.startLine(1);
        printer.exprs.print(expr);
        return printer.page.listing().text().strip();
    }

    /** Source for running: broken over lines so that each line of a traceback maps back to an original one. */
    public static Listing listing(Script script) {
        return new Printer(true).script(script);
    }

    private Listing script(Script script) {
        script.body().forEach(statement -> statement(statement, 1));
        return page.listing();
    }

    private void statement(Stmt statement, int parentLine) {
        int line = line(statement, parentLine);
        if (!compound(statement, line)) {
            exprs.startLine(line);
            simple(statement);
        }
    }

    private void simple(Stmt statement) {
        if (statement instanceof Stmt.ExprStmt s) {
            exprs.print(s.value(), YIELD);
        } else if (statement instanceof Stmt.Assign s) {
            page.separated(s.targets(), " = ", target -> exprs.print(target, TUPLE));
            exprs.optional(" = ", s.value(), YIELD);
        } else if (statement instanceof Stmt.AugAssign s) {
            exprs.print(s.target());
            exprs.optional(" " + s.op().symbol + "= ", s.value(), YIELD);
        } else if (statement instanceof Stmt.AnnAssign s) {
            if (s.target() instanceof Expr.Name name) {
                page.write(s.simple() ? Printer.source(name) : "(" + Printer.source(name) + ")");
            } else {
                exprs.print(s.target());
            }
            exprs.optional(": ", s.annotation(), TEST);
            exprs.optional(" = ", s.value(), YIELD);
        } else if (statement instanceof Stmt.Return s) {
            page.write("return");
            exprs.optional(" ", s.value(), TUPLE);
        } else if (statement instanceof Stmt.Delete s) {
            page.write("del ").separated(s.targets(), ", ", exprs::print);
        } else if (statement instanceof Stmt.Raise s) {
            page.write("raise");
            exprs.optional(" ", s.exc(), TEST);
            exprs.optional(" from ", s.cause(), TEST);
        } else if (statement instanceof Stmt.Assert s) {
            exprs.optional("assert ", s.test(), TEST);
            exprs.optional(", ", s.msg(), TEST);
        } else if (statement instanceof Stmt.TypeAlias s) {
            page.write("type " + source(s.name()));
            typeParameters(s.typeParams());
            exprs.optional(" = ", s.value(), TEST);
        } else if (statement instanceof Stmt.Import s) {
            aliases("import ", s.names());
        } else if (statement instanceof Stmt.ImportFrom s) {
            aliases("from " + ".".repeat(s.level()) + (s.module() == null ? "" : s.module()) + " import ", s.names());
        } else if (statement instanceof Stmt.Global s) {
            page.write("global ").separated(s.names(), ", ", name -> page.write(Names.spelled(name)));
        } else if (statement instanceof Stmt.Nonlocal s) {
            page.write("nonlocal ").separated(s.names(), ", ", name -> page.write(Names.spelled(name)));
        } else {
            page.write(
                    statement instanceof Stmt.Break
                            ? "break"
                            : statement instanceof Stmt.Continue ? "continue" : "pass");
        }
    }

    private boolean compound(Stmt statement, int line) {
        if (statement instanceof Stmt.If s) {
            conditional("if ", s, line);
        } else if (statement instanceof Stmt.Try s) {
            attempt(s, line);
        } else if (statement instanceof Stmt.For s) {
            exprs.startLine(line);
            exprs.optional(s.async() ? "async for " : "for ", s.target(), TUPLE);
            exprs.optional(" in ", s.iter(), TEST);
            block(s.body(), line);
            clause("else", s.orelse(), line);
        } else if (statement instanceof Stmt.While s) {
            exprs.startLine(line);
            exprs.optional("while ", s.test(), TEST);
            block(s.body(), line);
            clause("else", s.orelse(), line);
        } else if (statement instanceof Stmt.With s) {
            exprs.startLine(line).write(s.async() ? "async with " : "with ").separated(s.items(), ", ", this::item);
            block(s.body(), line);
        } else if (statement instanceof Stmt.FunctionDef s) {
            function(s, line);
        } else if (statement instanceof Stmt.ClassDef s) {
            definition(s.decoratorList(), "class " + Names.spelled(s.name()), s.typeParams(), line);
            if (!s.bases().isEmpty() || !s.keywords().isEmpty()) {
                exprs.arguments(s.bases(), s.keywords(), Span.NONE);
            }
            block(s.body(), line);
        } else if (statement instanceof Stmt.Match s) {
            match(s, line);
        } else {
            return false;
        }
        return true;
    }

    private void conditional(String keyword, Stmt.If statement, int line) {
        exprs.startLine(line);
        exprs.optional(keyword, statement.test(), TEST);
        block(statement.body(), line);
        if (statement.orelse().size() == 1 && statement.orelse().get(0) instanceof Stmt.If next) {
            conditional("elif ", next, line(next, line));
        } else {
            clause("else", statement.orelse(), line);
        }
    }

    private void attempt(Stmt.Try statement, int line) {
        exprs.startLine(line).write("try");
        block(statement.body(), line);
        for (Node.ExceptHandler handler : statement.handlers()) {
            exprs.startLine(line(handler, line)).write(statement.star() ? "except*" : "except");
            exprs.optional(" ", handler.type(), TEST);
            as(handler.name());
            block(handler.body(), line(handler, line));
        }
        clause("else", statement.orelse(), line);
        clause("finally", statement.finalbody(), line);
    }

    private void item(Node.WithItem item) {
        // "with (a, b):" is two items, so a tuple needs a second pair of parentheses.
        if (item.contextExpr() instanceof Expr.TupleExpr) {
            page.open("(");
            exprs.print(item.contextExpr());
            page.close(")");
        } else {
            exprs.print(item.contextExpr());
        }
        exprs.optional(" as ", item.optionalVars(), TEST);
    }

    private void function(Stmt.FunctionDef function, int line) {
        String head = (function.async() ? "async def " : "def ") + Names.spelled(function.name());
        definition(function.decoratorList(), head, function.typeParams(), line);
        page.open("(");
        new ParameterPrinter(page, exprs).print(function.args());
        page.close(")");
        exprs.optional(" -> ", function.returns(), TEST);
        block(function.body(), line);
    }

    private void definition(List<Expr> decorators, String head, List<Node.TypeParam> typeParameters, int line) {
        for (Expr decorator : decorators) {
            exprs.startLine(line(decorator, line));
            exprs.optional("@", decorator, TEST);
        }
        exprs.startLine(line).write(head);
        typeParameters(typeParameters);
    }

    private void typeParameters(List<Node.TypeParam> parameters) {
        if (parameters.isEmpty()) {
            return;
        }
        page.open("[");
        page.separated(parameters, ", ", parameter -> {
            page.write(parameter instanceof Node.ParamSpec ? "**" : parameter instanceof Node.TypeVarTuple ? "*" : "");
            page.write(Names.spelled(parameter.name()));
            exprs.optional(": ", parameter instanceof Node.TypeVar variable ? variable.bound() : null, TEST);
        });
        page.close("]");
    }

    private void match(Stmt.Match statement, int line) {
        exprs.startLine(line);
        exprs.optional("match ", statement.subject(), TEST);
        page.write(":").indent(1);
        for (Node.MatchCase option : statement.cases()) {
            exprs.startLine(line(option.pattern(), line)).write("case ");
            patterns.print(option.pattern());
            exprs.optional(" if ", option.guard(), TEST);
            block(option.body(), line);
        }
        page.indent(-1);
    }

    private void aliases(String head, List<Node.Alias> aliases) {
        page.write(head).separated(aliases, ", ", alias -> {
            page.write(alias.name());
            as(alias.asname());
        });
    }

    private void as(@Nullable String name) {
        page.write(name == null ? "" : " as " + Names.spelled(name));
    }

    private void clause(String keyword, List<Stmt> body, int line) {
        if (!body.isEmpty()) {
            exprs.startLine(line).write(keyword);
            block(body, line);
        }
    }

    private void block(List<Stmt> body, int line) {
        page.write(":").indent(1);
        body.forEach(statement -> statement(statement, line));
        page.indent(-1);
    }

    private static int line(Node node, int parentLine) {
        return node.span().line() > 0 ? node.span().line() : parentLine;
    }
}
