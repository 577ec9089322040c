package dev.plmcheck.generators.reduction;

import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Names;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The names that a tree binds and reads, whatever their scopes, in the order in which they first appear. */
record Usage(Set<String> bound, Set<String> read) {
    static Usage of(Node tree) {
        Usage usage = new Usage(new LinkedHashSet<>(), new LinkedHashSet<>());
        Trees.forEach(tree, node -> {
            String binding = boundBy(node);
            if (node instanceof Expr.Name name && name.ctx() != Expr.Context.STORE) {
                usage.read.add(name.id());
            } else if (binding != null) {
                usage.bound.add(binding);
            } else if (node instanceof Stmt.AugAssign update && update.target() instanceof Expr.Name name) {
                usage.read.add(name.id());
            }
        });
        return usage;
    }

    static @Nullable String boundBy(Node node) {
        return node instanceof Node.Arg parameter ? parameter.arg() : Names.boundBy(node);
    }

    /** The names that are read, but neither bound nor provided. */
    Set<String> free() {
        Set<String> free = new LinkedHashSet<>(read);
        free.removeIf(name -> bound.contains(name) || Provided.has(name));
        return free;
    }
}
