package dev.plmcheck.pass.analysis;

import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Names;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Who binds which names, and in which scope each node runs. One walk finds it all. */
public final class Scopes {
    /** The module, a function, a class, or an expression that runs later than it stands. */
    public static final class Scope {
        private final Node node;
        private final @Nullable Scope parent;
        private final Set<String> bound = new HashSet<>();
        private boolean suspends;

        private Scope(Node node, @Nullable Scope parent) {
            this.node = node;
            this.parent = parent;
        }

        public Node node() {
            return node;
        }

        public boolean isModule() {
            return parent == null;
        }

        /** Whether the scope binds the name, if only in a comprehension. */
        public boolean binds(String name) {
            return bound.contains(name);
        }

        /** Whether the name may mean something else here than it does in the module. */
        public boolean hides(String name) {
            return parent != null && (binds(name) || parent.hides(name));
        }

        boolean suspends() {
            return suspends;
        }
    }

    private final Scope module;
    private final List<Node> nodes = new ArrayList<>();
    private final List<Scope> scopes = new ArrayList<>();
    private final IdentityHashMap<Node, Scope> standsIn = new IdentityHashMap<>();
    private final IdentityHashMap<Node, Scope> opens = new IdentityHashMap<>();
    private final Map<String, Integer> bindings = new HashMap<>();
    private final Set<String> shared = new HashSet<>();
    private final Set<String> classVariables = new HashSet<>();
    private final Set<String> rebound;

    static Scopes of(Script tree) {
        Scopes scopes = new Scopes(tree, Set.of());
        Set<String> bound = scopes.bindings.keySet();
        return bound.stream().anyMatch(Scopes::isConsumer) ? new Scopes(tree, bound) : scopes;
    }

    private Scopes(Script tree, Set<String> rebound) {
        this.rebound = rebound;
        module = open(tree, null);
        tree.body().forEach(statement -> visit(statement, module));
    }

    public Scope module() {
        return module;
    }

    /** The scope in which a name, a call or a definition stands. */
    public Scope around(Node node) {
        return standsIn.getOrDefault(node, module);
    }

    /** The scope of the function's body. */
    public Scope inside(Stmt.FunctionDef function) {
        return opens.getOrDefault(function, module);
    }

    /** In how many places the program binds the name, in any scope. */
    public int bindings(String name) {
        return bindings.getOrDefault(name, 0);
    }

    /** Whether code in one scope may rebind the name in another. */
    public boolean isShared(String name) {
        return shared.contains(name);
    }

    /** Whether the name, read in this scope, is sure to be one that the program was given. */
    boolean isGiven(String name, Scope scope) {
        return !module.binds(name) && !scope.hides(name) && !isShared(name);
    }

    List<Node> nodes() {
        return nodes;
    }

    List<Scope> all() {
        return scopes;
    }

    Set<String> classVariables() {
        return classVariables;
    }

    /** Whether the call's one argument is a generator expression, which it uses up or drops before it returns. */
    private boolean consumesGenerator(Expr.Call call) {
        boolean consumes = call.func() instanceof Expr.Name name
                ? isConsumer(name.id()) && !rebound.contains(name.id())
                : call.func() instanceof Expr.Attribute method
                        && method.attr().equals("join")
                        && method.value() instanceof Expr.Constant;
        return consumes && call.args().size() == 1 && call.args().get(0) instanceof Expr.GeneratorExp;
    }

    private static boolean isConsumer(String name) {
        return Words.CONSUMERS.contains(name) || name.equals("any") || name.equals("all");
    }

    private void visit(Node node, Scope scope) {
        note(node, scope);
        if (node instanceof Stmt.FunctionDef || node instanceof Stmt.ClassDef || node instanceof Expr.Lambda) {
            define(node, scope);
        } else if (node instanceof Expr.Call call && consumesGenerator(call)) {
            visit(call.func(), scope);
            note(call.args().get(0), scope);
            Trees.children(call.args().get(0)).forEach(child -> visit(child, scope));
            call.keywords().forEach(keyword -> visit(keyword, scope));
        } else {
            boolean later = node instanceof Expr.GeneratorExp
                    || node instanceof Stmt.TypeAlias
                    || node instanceof Node.TypeParam;
            Scope inner = later ? open(node, scope) : scope;
            Trees.children(node).forEach(child -> visit(child, inner));
            if (later) {
                scope.bound.addAll(inner.bound); // As := does, and the name of an alias.
            }
        }
    }

    private void define(Node definition, Scope outer) {
        Scope inner = open(definition, outer);
        for (Node child : Trees.children(definition)) {
            if (child instanceof Node.Arguments arguments) {
                for (Node part : Trees.children(arguments)) {
                    visit(part, outer);
                    if (part instanceof Node.Arg parameter) {
                        bind(parameter.arg(), inner);
                    }
                }
            } else {
                visit(child, child instanceof Stmt || definition instanceof Expr.Lambda ? inner : outer);
            }
        }
    }

    private void note(Node node, Scope scope) {
        nodes.add(node);
        if (node instanceof Expr.Name || node instanceof Stmt.FunctionDef || node instanceof Stmt.Return) {
            standsIn.put(node, scope);
        }
        String name = Names.boundBy(node);
        if (name != null) {
            bind(name, scope);
        } else if (node instanceof Stmt.Global global) {
            shared.addAll(global.names());
        } else if (node instanceof Stmt.Nonlocal nonlocal) {
            shared.addAll(nonlocal.names());
        } else if (node instanceof Expr.Yield || node instanceof Expr.YieldFrom) {
            scope.suspends = true;
        } else if (node instanceof Expr.NamedExpr named
                && scope.node instanceof Expr.GeneratorExp
                && named.target() instanceof Expr.Name target) {
            shared.add(target.id());
        }
    }

    private void bind(String name, Scope scope) {
        scope.bound.add(name);
        bindings.merge(name, 1, Integer::sum);
        if (scope.node instanceof Stmt.ClassDef) {
            classVariables.add(name);
        }
    }

    private Scope open(Node node, @Nullable Scope parent) {
        Scope scope = new Scope(node, parent);
        scopes.add(scope);
        opens.put(node, scope);
        return scope;
    }
}
