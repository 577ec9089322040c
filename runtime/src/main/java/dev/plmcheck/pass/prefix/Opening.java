package dev.plmcheck.pass.prefix;

import dev.plmcheck.pass.analysis.Analysis;
import dev.plmcheck.pass.analysis.Plain;
import dev.plmcheck.pass.analysis.Site;
import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Names;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import dev.plmcheck.tool.Effect;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads a program's opening, a statement at a time: its docstring, imports, and assignments of tool calls and of
 * call-free expressions. They run before anything else, so nothing that arrives later can change what they do.
 */
final class Opening {
    /** The most reads that start from one opening. */
    private static final int MAX_READS = 128;

    /** The longest variable's value that is written out again in an argument, in nodes. */
    private static final int MAX_NODES = 1000;

    /** A read that is sure to be made unless something raises. Its arguments are literals, or parts of the inputs. */
    record Read(Site site, List<Expr> arguments) {}

    private final Map<String, Effect> tools;
    private final Map<String, Expr> values = new HashMap<>(Map.of("inputs", Expr.load("inputs")));
    private final Set<String> bound = new HashSet<>();
    private int reads;
    private boolean written;
    private boolean over;

    Opening(Map<String, Effect> tools) {
        this.tools = tools;
    }

    /** Whether the last statement was no part of the opening. */
    boolean isOver() {
        return over;
    }

    /** Takes the next statement, and returns its read if that can start. */
    Optional<Read> next(Stmt statement) {
        Expr value = valueOf(statement);
        over |= reads == MAX_READS || (value == null && !isImport(statement));
        Site site = over || !(value instanceof Expr.Call) ? null : site(statement, value);
        over |= value != null
                && !(site == null ? List.of(value) : site.arguments()).stream().allMatch(Opening::isInert);
        if (over) {
            return Optional.empty();
        }
        Optional<Read> read = site == null ? Optional.empty() : read(site);
        Expr known = value == null ? null : known(value);
        Trees.forEach(statement, node -> {
            String name = Names.boundBy(node);
            if (name != null) {
                bound.add(name);
                values.compute(name, (unused, old) -> known);
            }
        });
        return read;
    }

    private Optional<Read> read(Site site) {
        written |= site.effect() == Effect.WRITE;
        List<Optional<Expr>> arguments = site.arguments().stream()
                .map(argument -> Optional.ofNullable(known(argument)))
                .toList();
        if ((written && site.effect() != Effect.SNAPSHOT) || !arguments.stream().allMatch(Optional::isPresent)) {
            return Optional.empty();
        }
        reads++;
        return Optional.of(new Read(site, arguments.stream().map(Optional::get).toList()));
    }

    private @Nullable Site site(Stmt statement, Expr call) {
        Analysis alone = new Analysis(new Script(List.of(statement)), tools);
        Site site = alone.sites().at(call);
        return site == null || Names.variables(site.call().func()).stream().anyMatch(bound::contains) ? null : site;
    }

    /** The expression with each variable's value written in, if all are known. */
    private @Nullable Expr known(Expr expr) {
        if (!Plain.isBuiltFrom(expr, this::isKnownPart)) {
            return null;
        }
        Expr whole = Trees.transform(
                expr, node -> node instanceof Expr.Name name ? values.getOrDefault(name.id(), name) : node);
        return Trees.walk(whole).size() <= MAX_NODES ? whole : null;
    }

    private boolean isKnownPart(Expr part) {
        return part instanceof Expr.Subscript item
                ? item.slice() instanceof Expr.Constant && isKnownPart(item.value())
                : part instanceof Expr.Name name && values.containsKey(name.id());
    }

    private static @Nullable Expr valueOf(Stmt statement) {
        if (statement instanceof Stmt.Assign assign) {
            return assign.targets().stream().allMatch(Expr.Name.class::isInstance) ? assign.value() : null;
        }
        return statement instanceof Stmt.ExprStmt alone ? alone.value() : null;
    }

    private static boolean isImport(Stmt statement) {
        return statement instanceof Stmt.Import
                || (statement instanceof Stmt.ImportFrom from
                        && from.names().stream().noneMatch(alias -> alias.name().equals("*")));
    }

    /** With no call and no function yet, an expression can raise, but can change nothing. */
    private static boolean isInert(Expr expr) {
        return Trees.walk(expr).stream()
                .noneMatch(node -> node instanceof Expr.Call
                        || node instanceof Expr.NamedExpr
                        || node instanceof Expr.Lambda
                        || node instanceof Node.Comprehension);
    }
}
