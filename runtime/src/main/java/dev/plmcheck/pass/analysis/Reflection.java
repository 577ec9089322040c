package dev.plmcheck.pass.analysis;

import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Names;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Stmt;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the ways in which a program can reach variables without naming them. */
final class Reflection {
    private static final Set<String> VARIABLES =
            Names.setOf("globals locals vars dir eval exec __import__ __builtins__");
    private static final Set<String> ATTRIBUTES = Names.setOf("""
            __globals__ __builtins__ __self__ __func__ __code__ __closure__ __subclasses__ __getattribute__
            f_globals f_locals f_builtins f_code modules settrace setprofile setrecursionlimit""");
    private static final Set<String> MODULES =
            Names.setOf("builtins __main__ importlib inspect gc ctypes threading _thread unittest pickle runpy code");

    private Reflection() {}

    /** The first such word among the nodes. */
    static Optional<String> find(List<Node> nodes) {
        for (Node node : nodes) {
            String word = word(node);
            if (word != null) {
                return Optional.of(word);
            }
        }
        return Optional.empty();
    }

    private static @Nullable String word(Node node) {
        if (node instanceof Expr.Name name) {
            return VARIABLES.contains(name.id()) || isReserved(name.id()) ? name.id() : null;
        } else if (node instanceof Expr.Attribute attribute) {
            return among(ATTRIBUTES, attribute.attr());
        } else if (node instanceof Expr.Constant constant && constant.value() instanceof String text) {
            return among(ATTRIBUTES, text);
        } else if (node instanceof Stmt.Global global) {
            return mangled(global.names());
        } else if (node instanceof Stmt.Nonlocal nonlocal) {
            return mangled(nonlocal.names());
        } else if (node instanceof Stmt.ImportFrom from && from.module() != null) {
            return among(MODULES, Names.root(from.module()));
        } else if (node instanceof Node.Alias alias
                && (alias.name().equals("*")
                        || MODULES.contains(Names.root(alias.name()))
                        || ATTRIBUTES.contains(alias.name()))) {
            return alias.name();
        }
        String bound = node instanceof Node.Arg arg ? arg.arg() : Names.boundBy(node);
        return bound != null && (isReserved(bound) || bound.equals("__prepare__")) ? bound : null;
    }

    /** Inside a class, such a name stands for another. */
    private static @Nullable String mangled(List<String> names) {
        return names.stream().filter(name -> name.startsWith("__")).findFirst().orElse(null);
    }

    private static boolean isReserved(String name) {
        return name.startsWith("__host_") || name.startsWith("__plm_");
    }

    private static @Nullable String among(Set<String> words, String word) {
        return words.contains(word) ? word : null;
    }
}
