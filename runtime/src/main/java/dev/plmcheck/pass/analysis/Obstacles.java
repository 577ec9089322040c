package dev.plmcheck.pass.analysis;

import dev.plmcheck.pass.Explained.Unmoved;
import dev.plmcheck.syntax.Expr;
import dev.plmcheck.tool.Effect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The reasons for leaving a call where it is that hold for every pass. */
public final class Obstacles {
    private Obstacles() {}

    /** Lists the calls that stay. {@code own} gives the pass's own reason for a read, or none if it moves. */
    public static List<Unmoved> list(Analysis analysis, Function<Site, Optional<String>> own) {
        Optional<String> reflection = analysis.reflection()
                .map(word -> "the program uses " + word + ", with which it could see or change any variable");
        List<Unmoved> unmoved = new ArrayList<>();
        for (Site site : analysis.sites().all()) {
            Optional<String> reason = site.effect() == Effect.WRITE
                    ? Optional.of(site.tool() + " is a write")
                    : reflection.or(() -> own.apply(site));
            reason.ifPresent(text -> unmoved.add(new Unmoved(site.call(), text)));
        }
        analysis.sites().doubtful().forEach(call -> unmoved.add(new Unmoved(call, doubt(call))));
        unmoved.sort(
                Comparator.comparingInt((Unmoved each) -> each.call().span().line())
                        .thenComparingInt(each -> each.call().span().column()));
        return unmoved;
    }

    private static String doubt(Expr.Call call) {
        if (!Functions.isSpelledOut(call)) {
            return "its arguments are unpacked with * or **";
        }
        return call.func() instanceof Expr.Name name
                        && name.id().equals("tool")
                        && (call.args().isEmpty() || !(call.args().get(0) instanceof Expr.Constant))
                ? "the tool's name is computed"
                : "the name may not mean a known tool here";
    }
}
