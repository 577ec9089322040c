package dev.plmcheck.generators.reduction;

import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Printer;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Trees;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A program's shape: what is left of it without its names, its constants and the spelling of its tool calls. */
public final class Cause {
    private Cause() {}

    public static String of(Script script) {
        Set<String> own = Usage.of(script).bound();
        Script shape = Trees.transform(script, node -> plain(node, own));
        Map<String, String> names = new HashMap<>();
        own.forEach(name -> names.put(name, "v" + names.size()));
        return Printer.source(new Renaming(names).apply(shape));
    }

    private static Node plain(Node node, Set<String> own) {
        if (node instanceof Expr.Constant) {
            return Expr.constant(0);
        } else if (node instanceof Expr.Call call && namesTool(call.func(), own)) {
            List<Expr> arguments = Edits.joined(
                    call.args(),
                    call.keywords().stream().map(Node.Keyword::value).toList());
            arguments.removeIf(Expr.Constant.class::isInstance);
            return new Expr.Call(call.span(), Expr.load("tool"), arguments, List.of());
        }
        return node;
    }

    private static boolean namesTool(Expr callee, Set<String> own) {
        if (callee instanceof Expr.Attribute attribute) {
            return namesTool(attribute.value(), own);
        }
        return callee instanceof Expr.Name name
                && !own.contains(name.id())
                && !Provided.isBuiltin(name.id())
                && !name.id().equals("inputs");
    }
}
