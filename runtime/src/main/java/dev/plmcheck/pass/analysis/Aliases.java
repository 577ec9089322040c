package dev.plmcheck.pass.analysis;

import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Names;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.syntax.Operator;
import dev.plmcheck.syntax.Pattern;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.syntax.Trees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which variables may share an object, and which objects each node may change: Steensgaard's analysis, by name.
 * Whatever reaches code that is not followed joins the <i>wild</i> region, which any such code may change.
 */
public final class Aliases {
    private static final Set<Operator> KEEP_ITEMS =
            Set.of(Operator.ADD, Operator.MULT, Operator.SUB, Operator.BIT_OR, Operator.BIT_AND, Operator.BIT_XOR);

    private final Scopes scopes;
    private final Functions functions;
    private final CallAliases calls;
    private final Region wild = new Region();
    private final Map<String, Region> variables = new HashMap<>();
    private final IdentityHashMap<Node, List<Region>> changes = new IdentityHashMap<>();
    private boolean changersEscape;

    Aliases(Script tree, Scopes scopes, Sites sites, Functions functions) {
        this.scopes = scopes;
        this.functions = functions;
        calls = new CallAliases(this, scopes, sites, functions);
        wild.merge(wild.contents());
        scopes.classVariables().forEach(name -> escape(variable(name)));
        List.of("list", "dict", "set").forEach(type -> escape(variable(type))); // As in list.clear(items).
        visit(tree);
        calls.finish();
    }

    public Region variable(String name) {
        return variables.computeIfAbsent(name, unused -> new Region());
    }

    /** What a direct function returns. */
    public Region returned(Stmt.FunctionDef function) {
        return variable("return " + function.name());
    }

    Region wild() {
        return wild.root();
    }

    /** Whether a method such as {@code items.pop} is taken as a value, so that even a loop's header may call it. */
    boolean changersEscape() {
        return changersEscape;
    }

    /** The regions whose objects this very node changes. */
    List<Region> changedBy(Node node) {
        return changes.getOrDefault(node, List.of());
    }

    void change(Node node, Region region) {
        changes.computeIfAbsent(node, unused -> new ArrayList<>()).add(region);
    }

    Region escape(Region region) {
        return wild.merge(region);
    }

    /** The values of a dictionary made from this, which may be a dictionary or a sequence of pairs. */
    static Region entries(Region source) {
        return source.contents().merge(source.contents().contents());
    }

    private void visit(Node node) {
        if (node instanceof Expr expr) {
            of(expr);
        } else if (node instanceof Stmt.Assign assign) {
            Region value = of(assign.value());
            assign.targets().forEach(target -> of(target).merge(value));
        } else if (node instanceof Stmt.AnnAssign assign) {
            escape(of(assign.annotation()));
            of(assign.target()).merge(of(assign.value()));
        } else if (node instanceof Stmt.AugAssign assign) {
            update(assign);
        } else if (node instanceof Stmt.For loop) {
            of(loop.target()).merge(of(loop.iter()).contents());
            loop.body().forEach(this::visit);
            loop.orelse().forEach(this::visit);
        } else if (node instanceof Stmt.Return exit) {
            Scopes.Scope scope = scopes.around(exit);
            of(exit.value())
                    .merge(
                            scope.node() instanceof Stmt.FunctionDef function && functions.isDirect(scope)
                                    ? returned(function)
                                    : wild);
        } else if (node instanceof Stmt.FunctionDef function && functions.isDirect(scopes.inside(function))) {
            Functions.defaults(function.args())
                    .forEach((name, value) -> variable(name).merge(of(value)));
            for (Node part : Trees.children(function.args())) {
                if (part instanceof Node.Arg parameter) {
                    escape(of(parameter.annotation()));
                }
            }
            escape(of(function.returns()));
            function.body().forEach(this::visit);
        } else if (node instanceof Stmt.Match match) {
            match(match);
        } else {
            other(node);
        }
    }

    private void other(Node node) {
        String bound = node instanceof Node.Arg parameter ? parameter.arg() : Names.boundBy(node);
        if (bound != null) {
            escape(variable(bound));
        }
        boolean onlyLooks = node instanceof Stmt.ExprStmt
                || node instanceof Stmt.If
                || node instanceof Stmt.While
                || node instanceof Stmt.Delete
                || node instanceof Node.MatchCase;
        for (Node child : Trees.children(node)) {
            if (child instanceof Expr expr && !onlyLooks) {
                escape(of(expr));
            } else {
                visit(child);
            }
        }
    }

    private void match(Stmt.Match match) {
        Region subject = of(match.subject());
        for (Node.MatchCase option : match.cases()) {
            Trees.forEach(option.pattern(), part -> {
                if (Names.boundBy(part) != null || part instanceof Pattern.MatchClass) {
                    escape(subject);
                }
            });
            visit(option);
        }
    }

    private void update(Stmt.AugAssign assign) {
        Region target = of(assign.target());
        Region value = of(assign.value());
        boolean arithmetic = assign.op() != Operator.MULT
                && assign.value() instanceof Expr.Constant constant
                && constant.value() instanceof Number;
        if (KEEP_ITEMS.contains(assign.op()) && !arithmetic) {
            change(assign, target);
            target.contents().merge(assign.op() == Operator.BIT_OR ? entries(value) : value.contents());
        }
    }

    /** The region of an expression's value, or of what a target is given. */
    Region of(@Nullable Expr expr) {
        if (expr == null || expr instanceof Expr.Constant) {
            return new Region();
        } else if (expr instanceof Expr.Name name) {
            changersEscape |= name.id().equals("getattr");
            return scopes.bindings(name.id()) == 0 && !name.id().equals("inputs") ? wild : variable(name.id());
        } else if (expr instanceof Expr.Call call) {
            return calls.result(call);
        } else if (expr instanceof Expr.Subscript subscript) {
            return subscript(subscript);
        } else if (expr instanceof Expr.Starred starred) {
            return of(starred.value()).contents();
        } else if (expr instanceof Expr.BinOp operation) {
            Region left = of(operation.left());
            Region right = of(operation.right());
            return KEEP_ITEMS.contains(operation.op())
                    ? Region.holding(left.contents().merge(right.contents()))
                    : new Region();
        } else if (expr instanceof Expr.IfExp choice) {
            of(choice.test());
            return of(choice.body()).merge(of(choice.orelse()));
        } else if (expr instanceof Expr.BoolOp || expr instanceof Expr.NamedExpr) {
            return anyChild(expr);
        } else if (expr instanceof Expr.ListExpr || expr instanceof Expr.TupleExpr || expr instanceof Expr.SetExpr) {
            return Region.holding(anyChild(expr));
        } else if (expr instanceof Expr.DictExpr dict) {
            return dictionary(dict);
        } else if (expr instanceof Expr.DictComp dict) {
            of(dict.key());
            return comprehension(dict.value(), dict.generators());
        } else if (expr instanceof Expr.ListComp list) {
            return comprehension(list.elt(), list.generators());
        } else if (expr instanceof Expr.SetComp set) {
            return comprehension(set.elt(), set.generators());
        } else if (expr instanceof Expr.GeneratorExp items) {
            return comprehension(items.elt(), items.generators());
        } else if (expr instanceof Expr.Compare
                || expr instanceof Expr.UnaryOp
                || expr instanceof Expr.JoinedStr
                || expr instanceof Expr.FormattedValue
                || expr instanceof Expr.Slice) {
            Trees.children(expr).forEach(this::visit);
            return new Region();
        }
        if (expr instanceof Expr.Attribute attribute) {
            String name = attribute.attr();
            changersEscape |= CallAliases.CHANGERS.contains(name)
                    || name.endsWith("_update")
                    || (name.startsWith("__") && !name.equals("__name__") && !name.equals("__doc__"));
        }
        other(expr);
        return wild;
    }

    private Region subscript(Expr.Subscript subscript) {
        Region container = of(subscript.value());
        of(subscript.slice());
        if (subscript.ctx() != Expr.Context.LOAD) {
            change(subscript, container);
        }
        return subscript.slice() instanceof Expr.Slice ? Region.holding(container.contents()) : container.contents();
    }

    private Region anyChild(Expr expr) {
        Region any = new Region();
        Trees.children(expr).forEach(child -> any.merge(of((Expr) child)));
        return any;
    }

    /** Keys are left out: what can be hashed is either immutable or wild already. */
    private Region dictionary(Expr.DictExpr dict) {
        Region values = new Region();
        for (int i = 0; i < dict.values().size(); i++) {
            of(dict.keys().get(i));
            Region value = of(dict.values().get(i));
            values.merge(dict.keys().get(i) == null ? value.contents() : value);
        }
        return Region.holding(values);
    }

    private Region comprehension(Expr element, List<Node.Comprehension> clauses) {
        for (Node.Comprehension clause : clauses) {
            of(clause.target()).merge(of(clause.iter()).contents());
            clause.ifs().forEach(this::of);
        }
        return Region.holding(of(element));
    }
}
