package dev.plmcheck.pass.analysis;

import dev.plmcheck.syntax.Builtins;
import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Stmt;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the <i>direct</i> functions: those that run only where the source calls them by name, from the module or from
 * another direct function, and to the end. Any other code may run at any time, as far as a pass can tell.
 */
public final class Functions {
    private static final Set<String> OTHER_GIVEN_NAMES = Set.of("inputs", "copyright", "credits", "license");

    private final Map<String, Stmt.FunctionDef> candidates = new HashMap<>();
    private final Map<String, List<Scopes.Scope>> callers = new HashMap<>();
    private final Map<String, Boolean> direct = new HashMap<>();

    Functions(Scopes scopes, Sites sites) {
        for (Scopes.Scope scope : scopes.all()) {
            if (scope.node() instanceof Stmt.FunctionDef function
                    && isPlain(function)
                    && !scope.suspends()
                    && scopes.bindings(function.name()) == 1
                    && !scopes.classVariables().contains(function.name())
                    && !isGivenName(function.name(), sites)) {
                candidates.put(function.name(), function);
            }
        }
        Set<Node> callees = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Node node : scopes.nodes()) {
            if (node instanceof Expr.Call call && isSpelledOut(call)) {
                callees.add(call.func());
            } else if (node instanceof Expr.Name name && candidates.containsKey(name.id())) {
                callers.computeIfAbsent(name.id(), id -> new ArrayList<>()).add(scopes.around(name));
                if (!callees.contains(name)) {
                    direct.put(name.id(), false);
                }
            }
        }
    }

    /** The direct function that the call runs. */
    public Stmt.@Nullable FunctionDef calledBy(Expr.Call call) {
        return call.func() instanceof Expr.Name name && isDirect(name.id()) ? candidates.get(name.id()) : null;
    }

    /** The expression that gives each parameter its value, or null unless the call plainly fits. */
    public static @Nullable Map<String, Expr> arguments(Stmt.FunctionDef function, Expr.Call call) {
        Node.Arguments signature = function.args();
        List<Node.Arg> positional = new ArrayList<>(signature.posonlyargs());
        positional.addAll(signature.args());
        if (call.args().size() > positional.size()) {
            return null;
        }
        Map<String, Expr> values = defaults(signature);
        for (int i = 0; i < call.args().size(); i++) {
            values.put(positional.get(i).arg(), call.args().get(i));
        }
        call.keywords().forEach(keyword -> values.put(String.valueOf(keyword.arg()), keyword.value()));
        return values.size() == positional.size() + signature.kwonlyargs().size() ? values : null;
    }

    static Map<String, Expr> defaults(Node.Arguments signature) {
        List<Node.Arg> positional = new ArrayList<>(signature.posonlyargs());
        positional.addAll(signature.args());
        Map<String, Expr> values = new HashMap<>();
        int first = positional.size() - signature.defaults().size();
        for (int i = first; i < positional.size(); i++) {
            values.put(positional.get(i).arg(), signature.defaults().get(i - first));
        }
        for (int i = 0; i < signature.kwonlyargs().size(); i++) {
            Expr value = signature.kwDefaults().get(i);
            if (value != null) {
                values.put(signature.kwonlyargs().get(i).arg(), value);
            }
        }
        return values;
    }

    /** Whether the call has neither {@code *} nor {@code **}. */
    public static boolean isSpelledOut(Expr.Call call) {
        for (Expr argument : call.args()) {
            if (argument instanceof Expr.Starred) {
                return false;
            }
        }
        return call.keywords().isEmpty() || call.keywords().stream().allMatch(keyword -> keyword.arg() != null);
    }

    /** Whether the scope's code runs only where the source shows. */
    boolean isDirect(Scopes.Scope scope) {
        return scope.isModule() || (scope.node() instanceof Stmt.FunctionDef function && isDirect(function.name()));
    }

    private boolean isDirect(String name) {
        if (!candidates.containsKey(name)) {
            return false;
        }
        if (direct.putIfAbsent(name, false) == null) { // False for now, which is the answer if it is recursive.
            direct.put(name, callers.getOrDefault(name, List.of()).stream().allMatch(this::isDirect));
        }
        return direct.getOrDefault(name, false);
    }

    private static boolean isPlain(Stmt.FunctionDef function) {
        return !function.async()
                && function.decoratorList().isEmpty()
                && function.typeParams().isEmpty()
                && function.args().vararg() == null
                && function.args().kwarg() == null;
    }

    /** A call of such a name may succeed before the function is defined, or outside its scope. */
    private static boolean isGivenName(String name, Sites sites) {
        return Builtins.has(name)
                || OTHER_GIVEN_NAMES.contains(name)
                || sites.isRoot(name)
                || name.startsWith("__")
                || Character.isUpperCase(name.charAt(0));
    }
}
