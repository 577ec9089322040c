package dev.plmcheck.guest;

import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Names;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells whether a program might change something that outlives its globals: a module, a builtin, a library's class. */
final class SharedState {
    /** Modules whose functions keep nothing from one call to the next, but what pins.py and script.py reset. */
    private static final Set<String> STATELESS = Names.setOf("""
            __future__ abc array base64 binascii bisect calendar cmath collections contextlib copy csv dataclasses
            datetime difflib enum fractions functools hashlib heapq html io itertools json math numbers operator
            pprint re statistics string struct sys textwrap time traceback types typing unicodedata urllib os pathlib
            random secrets uuid argparse configparser decimal graphlib ipaddress keyword logging pickle shlex zlib""");

    /** Of these modules, only so much. */
    private static final Map<String, Set<String>> STATELESS_PARTS = Map.of(
            "sys",
            Names.setOf("argv exit stdout stderr exc_info exception maxsize float_info version version_info platform"),
            "os",
            Names.setOf("path sep linesep name environ getenv urandom listdir walk makedirs mkdir remove"));

    private static final Set<String> WAYS_OUT = Set.of(
            "__builtins__",
            "__import__",
            "__globals__",
            "__subclasses__",
            "__self__",
            "__func__",
            "f_builtins",
            "f_globals",
            "f_back");

    private static final Set<String> PATCHERS = Set.of("setattr", "delattr", "vars", "__dict__", "__setattr__");

    private static final Pattern IMPORT = Pattern.compile("(?m)^ *(?:import|from) (\\w+)");

    private SharedState() {}

    /** Modules that the source imports, and that may as well be imported before it runs. */
    static Stream<String> statelessImports(String source) {
        return source.contains("import ")
                ? IMPORT.matcher(source).results().map(found -> found.group(1)).filter(STATELESS::contains)
                : Stream.empty();
    }

    static boolean isSafeFrom(Script tree) {
        List<Node> nodes = Trees.walk(tree);
        Set<String> modules = new HashSet<>();
        Set<String> shared = new HashSet<>(Set.of("ToolError"));
        for (Node node : nodes) {
            if (node instanceof Stmt.Import statement) {
                for (Node.Alias alias : statement.names()) {
                    if (!isStateless(alias.name())
                            || (STATELESS_PARTS.containsKey(alias.name()) && alias.asname() != null)) {
                        return false;
                    }
                    modules.add(Names.boundBy(alias));
                }
            } else if (node instanceof Stmt.ImportFrom statement) {
                for (Node.Alias alias : statement.names()) {
                    String module = String.valueOf(statement.module());
                    if (!isStateless(module) || isStatefulPart(module, alias.name())) {
                        return false;
                    }
                    shared.add(Names.boundBy(alias));
                }
            }
        }
        shared.addAll(modules);
        Set<Node> dotted = Collections.newSetFromMap(new IdentityHashMap<>());
        Set<String> patchable =
                modules.isEmpty() || nodes.stream().anyMatch(SharedState::patches) || modules.contains("sys")
                        ? modules
                        : Set.of();
        return nodes.stream().noneMatch(node -> reachesOut(node, patchable, shared, dotted));
    }

    /** Whether the node might set an attribute of a module that the program has handed on under another name. */
    private static boolean patches(Node node) {
        if (node instanceof Expr.Attribute attribute) {
            return attribute.ctx() == Expr.Context.LOAD
                    ? PATCHERS.contains(attribute.attr())
                    : !root(attribute).equals("self");
        }
        return node instanceof Expr.Name name && PATCHERS.contains(name.id());
    }

    /** Sees parents before their children, and notes in {@code dotted} each node that has an attribute taken from it. */
    private static boolean reachesOut(Node node, Set<String> modules, Set<String> shared, Set<Node> dotted) {
        if (node instanceof Expr.Name name) {
            boolean handsOnModule =
                    modules.contains(name.id()) && name.ctx() == Expr.Context.LOAD && !dotted.contains(name);
            return handsOnModule || WAYS_OUT.contains(name.id());
        } else if (node instanceof Expr.Attribute attribute) {
            dotted.add(attribute.value());
            boolean stateful = attribute.value() instanceof Expr.Name owner
                    && modules.contains(owner.id())
                    && isStatefulPart(owner.id(), attribute.attr());
            return WAYS_OUT.contains(attribute.attr())
                    || stateful
                    || ((attribute.ctx() != Expr.Context.LOAD
                                    || attribute.attr().startsWith("_"))
                            && shared.contains(root(attribute)));
        } else if (node instanceof Expr.Subscript subscript) {
            return subscript.ctx() != Expr.Context.LOAD && shared.contains(root(subscript));
        } else if (node instanceof Expr.Call call
                && call.func() instanceof Expr.Name function
                && !call.args().isEmpty()) {
            return (function.id().equals("setattr") || function.id().equals("delattr"))
                    && shared.contains(root(call.args().get(0)));
        }
        // Source in a string, for exec.
        return node instanceof Expr.Constant constant
                && constant.value() instanceof String text
                && (text.contains("import ") || text.contains("__builtins__"));
    }

    private static boolean isStateless(String module) {
        return STATELESS.contains(Names.root(module));
    }

    private static boolean isStatefulPart(String module, String name) {
        Set<String> parts = STATELESS_PARTS.get(module);
        return parts != null && !parts.contains(name);
    }

    private static String root(Expr expr) {
        if (expr instanceof Expr.Attribute attribute) {
            return root(attribute.value());
        } else if (expr instanceof Expr.Subscript subscript) {
            return root(subscript.value());
        }
        return expr instanceof Expr.Name name ? name.id() : "";
    }
}
