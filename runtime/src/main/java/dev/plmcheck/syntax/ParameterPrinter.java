package dev.plmcheck.syntax;

import static dev.plmcheck.syntax.Precedence.TEST;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints the parameters of a function or a lambda. */
record ParameterPrinter(Page page, ExprPrinter exprs) {
    void print(Node.Arguments all) {
        List<Runnable> parts = new ArrayList<>();
        List<Node.Arg> positional = new ArrayList<>(all.posonlyargs());
        positional.addAll(all.args());
        int required = positional.size() - all.defaults().size();
        for (int i = 0; i < positional.size(); i++) {
            parts.add(parameter(
                    "", positional.get(i), i < required ? null : all.defaults().get(i - required)));
            if (i + 1 == all.posonlyargs().size()) {
                parts.add(() -> page.write("/"));
            }
        }
        if (all.vararg() != null) {
            parts.add(parameter("*", all.vararg(), null));
        } else if (!all.kwonlyargs().isEmpty()) {
            parts.add(() -> page.write("*"));
        }
        for (int i = 0; i < all.kwonlyargs().size(); i++) {
            parts.add(parameter("", all.kwonlyargs().get(i), all.kwDefaults().get(i)));
        }
        if (all.kwarg() != null) {
            parts.add(parameter("**", all.kwarg(), null));
        }
        page.separated(parts, ", ", Runnable::run);
    }

    private Runnable parameter(String stars, Node.Arg arg, @Nullable Expr fallback) {
        return () -> {
            page.write(stars).write(Names.spelled(arg.arg()));
            exprs.optional(": ", arg.annotation(), TEST);
            exprs.optional("=", fallback, TEST);
        };
    }
}
