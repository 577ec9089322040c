package dev.plmcheck.adoption;

import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Span;
import dev.plmcheck.syntax.Stmt;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Some harnesses have a program import its tools. Here they are there already, and no such module is. */
final class ToolImports {
    private ToolImports() {}

    /** The source with each such import turned into a comment, so that every line keeps its number. */
    static String without(String source, Script tree, Set<String> declared) {
        List<String> lines = new ArrayList<>(List.of(source.split("\n", -1)));
        for (Stmt statement : tree.body()) {
            Span span = statement.span();
            if (importsTools(statement, declared)
                    && tree.body().stream().noneMatch(other -> other != statement && sharesLine(span, other.span()))) {
                for (int i = span.line() - 1; i < span.endLine(); i++) {
                    lines.set(i, "# " + lines.get(i));
                }
            }
        }
        return String.join("\n", lines);
    }

    private static boolean importsTools(Stmt statement, Set<String> declared) {
        if (statement instanceof Stmt.ImportFrom from) {
            return from.names().stream()
                    .allMatch(alias -> alias.asname() == null
                            && ("tools".equals(from.module())
                                    || (isRoot(alias.name(), declared)
                                            && !Python.owns(from.module() + "." + alias.name()))));
        }
        return statement instanceof Stmt.Import whole
                && whole.names().stream()
                        .allMatch(alias -> alias.asname() == null
                                && (alias.name().equals("tools") || isRoot(alias.name(), declared)));
    }

    private static boolean isRoot(String name, Set<String> declared) {
        return declared.stream().anyMatch(tool -> (tool + ".").startsWith(name + "."));
    }

    private static boolean sharesLine(Span one, Span other) {
        return one.line() <= other.endLine() && other.line() <= one.endLine();
    }
}
