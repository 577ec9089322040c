package dev.plmcheck.pass.analysis;

import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Names;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import dev.plmcheck.tool.Effect;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells the calls that are sure to reach a tool from those that only look as if they did. */
public final class Sites {
    private final Map<String, Effect> tools;
    private final Scopes scopes;
    private final Set<String> roots = new HashSet<>(Set.of("tool", "tools"));
    private final IdentityHashMap<Node, Site> byCall = new IdentityHashMap<>();
    private final List<Site> all = new ArrayList<>();
    private final List<Expr.Call> doubtful = new ArrayList<>();
    private final Set<Node> doubtfulCalls = Collections.newSetFromMap(new IdentityHashMap<>());
    private boolean escape;
    private boolean patchable;

    Sites(Scopes scopes, Map<String, Effect> tools) {
        this.tools = tools;
        this.scopes = scopes;
        tools.keySet().forEach(name -> roots.add(Names.root(name)));
        List<Expr.Call> calls = new ArrayList<>();
        Set<Node> called = Collections.newSetFromMap(new IdentityHashMap<>());
        Set<Node> annotations = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Node node : scopes.nodes()) { // A call comes before its callee, and an annotation's owner before it.
            Expr annotation = annotation(node);
            if (annotation != null) {
                Trees.forEach(annotation, annotations::add);
            } else if (node instanceof Expr.Call call && spelledTool(call.func()) != null) {
                calls.add(call);
                called.add(root(call.func()));
            } else if (node instanceof Expr.Name name && isLoose(name) && !called.contains(name)) {
                escape = true;
                patchable |= name.id().equals("tools") || isNamespace(name.id());
            }
        }
        for (Expr.Call call : calls) {
            Site site = annotations.contains(call) ? null : recognize(call); // An annotation may be kept as text.
            if (site == null) {
                doubtful.add(call);
                doubtfulCalls.add(call);
            } else {
                byCall.put(call, site);
                all.add(site);
            }
        }
    }

    public @Nullable Site at(Node node) {
        return byCall.get(node);
    }

    public List<Site> all() {
        return Collections.unmodifiableList(all);
    }

    /** The calls that are spelled as a tool's, but are not sites. */
    public List<Expr.Call> doubtful() {
        return Collections.unmodifiableList(doubtful);
    }

    public boolean isDoubtful(Node node) {
        return doubtfulCalls.contains(node);
    }

    /** Whether the program takes a tool as a value, and so may call it anywhere. */
    boolean escape() {
        return escape;
    }

    boolean isRoot(String name) {
        return roots.contains(name);
    }

    private boolean isLoose(Expr.Name name) {
        return name.ctx() == Expr.Context.LOAD && roots.contains(name.id());
    }

    private boolean isNamespace(String name) {
        return tools.keySet().stream().anyMatch(tool -> tool.startsWith(name + "."));
    }

    private @Nullable Site recognize(Expr.Call call) {
        String tool = spelledTool(call.func());
        List<Expr> args = call.args();
        if (!(root(call.func()) instanceof Expr.Name root)
                || !scopes.isGiven(root.id(), scopes.around(root))
                || (patchable && call.func() != root)
                || call.func().span().endLine() != call.span().line() // An error would be at the attribute's line.
                || (root.id().equals("inputs") || (tool != null && tool.contains("__"))) // A class mangles __name.
                || args.stream().anyMatch(Expr.Starred.class::isInstance)
                || call.keywords().stream().anyMatch(keyword -> keyword.arg() == null)) {
            return null;
        }
        if (call.func() == root && root.id().equals("tool")) {
            if (args.isEmpty()
                    || !(args.get(0) instanceof Expr.Constant first && first.value() instanceof String text)) {
                return null;
            }
            tool = text;
            args = args.subList(1, args.size());
        }
        Effect effect = tools.get(tool);
        return tool == null || effect == null ? null : new Site(all.size() + 1, call, tool, effect, args);
    }

    /** The tool that a callee spells, or "tool". */
    private @Nullable String spelledTool(Expr callee) {
        if (!(root(callee) instanceof Expr.Name root) || !roots.contains(root.id())) {
            return null;
        }
        String path = path(callee);
        String name = root.id().equals("tools") ? path.substring(Math.min(path.length(), "tools.".length())) : path;
        return path.equals("tool") || tools.containsKey(name) ? name : null;
    }

    private static String path(Expr callee) {
        return callee instanceof Expr.Attribute attribute
                ? path(attribute.value()) + "." + attribute.attr()
                : ((Expr.Name) callee).id();
    }

    private static Expr root(Expr callee) {
        return callee instanceof Expr.Attribute attribute ? root(attribute.value()) : callee;
    }

    private static @Nullable Expr annotation(Node node) {
        if (node instanceof Stmt.AnnAssign assign) {
            return assign.annotation();
        } else if (node instanceof Stmt.FunctionDef function) {
            return function.returns();
        }
        return node instanceof Node.Arg parameter ? parameter.annotation() : null;
    }
}
