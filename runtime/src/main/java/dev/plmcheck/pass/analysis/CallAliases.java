package dev.plmcheck.pass.analysis;

import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Names;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Stmt;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The part of {@link Aliases} that follows objects through calls. */
final class CallAliases {
    private static final Set<String> LOOKERS = Names.setOf("print range isinstance divmod id hash callable");
    static final Set<String> CHANGERS =
            Names.setOf("append add insert extend update setdefault pop popitem remove discard clear sort reverse");

    /** A method that is taken for a plain type's, unless its receiver turns out to be wild. */
    private record MethodCall(Region receiver, List<Region> arguments) {}

    private final Aliases aliases;
    private final Scopes scopes;
    private final Sites sites;
    private final Functions functions;
    private final Set<String> members;
    private final List<MethodCall> methodCalls = new ArrayList<>();

    CallAliases(Aliases aliases, Scopes scopes, Sites sites, Functions functions) {
        this.aliases = aliases;
        this.scopes = scopes;
        this.sites = sites;
        this.functions = functions;
        members = new HashSet<>(scopes.classVariables());
        for (Node node : scopes.nodes()) {
            if (node instanceof Expr.Attribute attribute && attribute.ctx() == Expr.Context.STORE) {
                members.add(attribute.attr());
            }
        }
    }

    Region result(Expr.Call call) {
        IdentityHashMap<Expr, Region> regions = new IdentityHashMap<>();
        List<Region> args = new ArrayList<>();
        call.args().forEach(arg -> args.add(regions.computeIfAbsent(arg, aliases::of)));
        Stmt.FunctionDef function = functions.calledBy(call);
        Region receiver = call.func() instanceof Expr.Attribute method ? aliases.of(method.value()) : null;
        boolean builtin = call.func() instanceof Expr.Name name && scopes.bindings(name.id()) == 0;
        List<Region> named = new ArrayList<>();
        for (Node.Keyword keyword : call.keywords()) {
            if (!(builtin && args.size() == 1 && followKey(call, keyword, args.get(0)))) {
                named.add(regions.computeIfAbsent(keyword.value(), aliases::of));
            }
        }
        Region result = null;
        if (sites.at(call) != null) {
            result = new Region();
        } else if (function != null) {
            pass(function, call, regions);
            result = aliases.returned(function);
        } else if (Functions.isSpelledOut(call) && builtin && call.func() instanceof Expr.Name name) {
            result = builtin(name.id(), call, args, named);
        } else if (Functions.isSpelledOut(call) && receiver != null && call.func() instanceof Expr.Attribute method) {
            result = members.contains(method.attr()) ? null : method(method.attr(), call, receiver, args, named);
            methodCalls.add(new MethodCall(receiver, List.copyOf(regions.values())));
        }
        if (result != null) {
            return result;
        }
        aliases.change(call, aliases.wild());
        regions.values().forEach(aliases::escape);
        return aliases.escape(receiver == null ? aliases.of(call.func()) : receiver);
    }

    /** Gives up the arguments of methods on wild receivers, until that makes no more of them wild. */
    void finish() {
        boolean again = true;
        while (again) {
            again = methodCalls.removeIf(call -> {
                boolean wild = call.receiver().root() == aliases.wild();
                if (wild) {
                    call.arguments().forEach(aliases::escape);
                }
                return wild;
            });
        }
    }

    /** Follows the items into the lambda of {@code sorted(items, key=lambda item: ...)}. */
    private boolean followKey(Expr.Call call, Node.Keyword keyword, Region items) {
        if (call.func() instanceof Expr.Name name
                && List.of("sorted", "min", "max").contains(name.id())
                && "key".equals(keyword.arg())
                && keyword.value() instanceof Expr.Lambda key
                && key.args().args().size() == 1
                && key.args().posonlyargs().isEmpty()
                && Functions.defaults(key.args()).isEmpty()) {
            aliases.variable(key.args().args().get(0).arg()).merge(items.contents());
            aliases.of(key.body());
            return true;
        }
        return false;
    }

    private void pass(Stmt.FunctionDef function, Expr.Call call, Map<Expr, Region> regions) {
        Map<String, Expr> arguments = Functions.arguments(function, call);
        if (arguments != null) { // Otherwise the call raises.
            arguments.forEach(
                    (parameter, value) -> aliases.variable(parameter).merge(regions.getOrDefault(value, new Region())));
        }
    }

    private @Nullable Region builtin(String name, Expr.Call call, List<Region> args, List<Region> named) {
        if (Words.SCALAR_FUNCTIONS.contains(name) || LOOKERS.contains(name)) {
            return new Region();
        }
        Region items = new Region();
        boolean keyed = call.keywords().stream().anyMatch(keyword -> "key".equals(keyword.arg()));
        if (keyed && named.size() == call.keywords().size()) {
            return null;
        } else if (Words.COLLECTORS.contains(name) || name.equals("reversed")) {
            return Region.holding(itemsOf(args));
        } else if (name.equals("enumerate") || name.equals("zip")) {
            named.forEach(arg -> items.merge(arg.contents()));
            return Region.holding(Region.holding(items.merge(itemsOf(args))));
        } else if (name.equals("dict")) {
            args.forEach(arg -> items.merge(Aliases.entries(arg)));
            named.forEach(items::merge);
            return Region.holding(items);
        } else if (name.equals("min") || name.equals("max")) {
            args.forEach(arg -> items.merge(args.size() == 1 ? arg.contents() : arg));
            named.forEach(items::merge);
            return items;
        } else if (name.equals("sum") && args.size() == 1 && named.isEmpty()) {
            return new Region();
        }
        return name.equals("type") && args.size() == 1 ? aliases.wild() : null;
    }

    private @Nullable Region method(
            String name, Expr.Call call, Region receiver, List<Region> args, List<Region> named) {
        if (Words.SCALAR_METHODS.contains(name) || Words.SPLITTERS.contains(name)) {
            return new Region();
        } else if (!named.isEmpty()) {
            return null;
        } else if (CHANGERS.contains(name)) {
            aliases.change(call, receiver);
        }
        Region items = receiver.contents();
        Region last = args.isEmpty() ? new Region() : args.get(args.size() - 1);
        return switch (name) {
            case "keys", "remove", "discard", "clear", "sort", "reverse" -> new Region();
            case "values", "copy", "popitem" -> Region.holding(items);
            case "items" -> Region.holding(Region.holding(items));
            case "get", "pop", "setdefault" -> args.size() < 2 ? items : items.merge(last);
            case "append", "add", "insert" -> stored(items, last);
            case "extend" -> stored(items, last.contents());
            case "update" -> stored(items, Aliases.entries(last));
            default -> null;
        };
    }

    private static Region stored(Region items, Region item) {
        items.merge(item);
        return new Region();
    }

    private static Region itemsOf(List<Region> containers) {
        Region items = new Region();
        containers.forEach(container -> items.merge(container.contents()));
        return items;
    }
}
