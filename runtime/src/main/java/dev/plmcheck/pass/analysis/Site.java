package dev.plmcheck.pass.analysis;

import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Node;
import dev.plmcheck.tool.Effect;
import java.util.ArrayList;
import java.util.List;

/**
 * A call that is sure to reach a known tool, in any of the three spellings.
 *
 * @param number counts the program's sites from 1
 * @param args the positional arguments, less the tool's name
 */
public record Site(int number, Expr.Call call, String tool, Effect effect, List<Expr> args) {
    /** The positional arguments, then the keywords' values. */
    public List<Expr> arguments() {
        List<Expr> all = new ArrayList<>(args);
        call.keywords().stream().map(Node.Keyword::value).forEach(all::add);
        return all;
    }

    /**
     * The call made through another function, in its original place: {@code function(*leading, name, arguments...)}.
     *
     * @param rewritten this site's call, whose arguments may have been rewritten
     */
    public Expr.Call through(String function, Expr.Call rewritten, Expr... leading) {
        List<Expr> all = new ArrayList<>(List.of(leading));
        all.add(Expr.constant(tool));
        int count = rewritten.args().size();
        all.addAll(rewritten.args().subList(count - args.size(), count));
        return new Expr.Call(call.span(), Expr.load(function), all, rewritten.keywords());
    }
}
