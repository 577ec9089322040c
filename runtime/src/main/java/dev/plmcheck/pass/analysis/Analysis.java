package dev.plmcheck.pass.analysis;

import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Names;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import dev.plmcheck.tool.Effect;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The dependency and effect analysis of one program. Nothing here holds if {@link #reflection} is present. */
public final class Analysis {
    /** Python passes these methods no operand, so they reach only what they were given in plain sight. */
    private static final Set<String> HARMLESS_SPECIALS = Names.setOf("""
            __init__ __post_init__ __repr__ __str__ __format__ __enter__ __exit__ __iter__ __next__ __len__ __bool__
            __hash__ __index__ __int__ __float__ __call__ __slots__ __doc__ __name__ __main__ __all__""");

    /** Modules with no function that changes a list, a dictionary or a set that it is given. */
    private static final Set<String> HARMLESS_MODULES = Names.setOf("""
            __future__ collections contextlib dataclasses datetime decimal enum fractions functools itertools json math
            re statistics string textwrap time typing""");

    private final Scopes scopes;
    private final Sites sites;
    private final Functions functions;
    private final Aliases aliases;
    private final Footprints footprints;
    private final Footprint anyTime = new Footprint();
    private final boolean operatorsEscape;
    private final String prefix;

    /** An analysis whose footprints hold as long as nothing raises, which is enough where resolve checks the request. */
    public Analysis(Script tree, Map<String, Effect> tools) {
        this(tree, tools, false);
    }

    /** An analysis whose footprints take in the {@code except} clauses too. */
    public static Analysis ofEveryPath(Script tree, Map<String, Effect> tools) {
        return new Analysis(tree, tools, true);
    }

    private Analysis(Script tree, Map<String, Effect> tools, boolean handlers) {
        scopes = Scopes.of(tree);
        sites = new Sites(scopes, tools);
        functions = new Functions(scopes, sites);
        aliases = new Aliases(tree, scopes, sites, functions);
        footprints = new Footprints(sites, functions, aliases, handlers);
        for (Scopes.Scope scope : scopes.all()) {
            if (!functions.isDirect(scope) && !(scope.node() instanceof Stmt.ClassDef)) {
                anyTime.includeCallOf(footprints.of(Trees.children(scope.node())));
            }
        }
        if (scopes.nodes().stream().anyMatch(Analysis::importsChangers) || aliases.changersEscape()) {
            anyTime.changes.add(aliases.wild());
        }
        operatorsEscape = scopes.nodes().stream().anyMatch(this::overloads);
        prefix = unusedPrefix();
    }

    /** The word, if any, with which the program may reach variables without naming them, or see a pass's own. */
    public Optional<String> reflection() {
        return Reflection.find(scopes.nodes());
    }

    public Scopes scopes() {
        return scopes;
    }

    public Sites sites() {
        return sites;
    }

    public Functions functions() {
        return functions;
    }

    public Aliases aliases() {
        return aliases;
    }

    public Footprint footprint(Node node) {
        return footprints.of(node);
    }

    public Footprint footprint(List<Stmt> block) {
        return footprints.of(block);
    }

    /** Whether the name is sure to mean what Python defines it to. */
    public boolean isBuiltin(String name) {
        return scopes.bindings(name) == 0 && !sites.isRoot(name);
    }

    /** Whether code that runs out of sight, such as a method or a generator, may change these objects. */
    public boolean mayChangeAnyTime(Region region) {
        return operatorsEscape || anyTime.changes.contains(region);
    }

    /** Whether code that runs out of sight may call a tool that writes. */
    public boolean mayWriteAnyTime() {
        return sites.escape() || anyTime.may(Footprint.Act.WRITE);
    }

    /** A name for a pass's own variable, which the program does not use. */
    public String temporary(String stem) {
        return prefix + stem;
    }

    /** Whether an operator may hand its operands to the program's code, or a subscript may be a slice in disguise. */
    private boolean overloads(Node node) {
        String word = Names.boundBy(node);
        if (node instanceof Expr.Attribute attribute && attribute.ctx() == Expr.Context.STORE) {
            word = attribute.attr();
        } else if (node instanceof Expr.Constant constant && constant.value() instanceof String text) {
            word = text;
        } else if (node instanceof Expr.Name name && name.id().equals("slice")) {
            return true;
        }
        return word != null && word.startsWith("__") && !HARMLESS_SPECIALS.contains(word);
    }

    private static boolean importsChangers(Node node) {
        if (node instanceof Stmt.Import plain) {
            return !plain.names().stream().map(Node.Alias::name).allMatch(HARMLESS_MODULES::contains);
        }
        return node instanceof Stmt.ImportFrom from && !HARMLESS_MODULES.contains(String.valueOf(from.module()));
    }

    private String unusedPrefix() {
        List<String> names = scopes.nodes().stream()
                .map(node -> node instanceof Expr.Name name
                        ? name.id()
                        : node instanceof Node.Arg parameter ? parameter.arg() : Names.boundBy(node))
                .filter(name -> name != null && name.startsWith("_plm"))
                .toList();
        for (int attempt = 0; ; attempt++) {
            String candidate = "_plm" + (attempt == 0 ? "" : attempt) + "_";
            if (names.stream().noneMatch(name -> name.startsWith(candidate))) {
                return candidate;
            }
        }
    }
}
