package dev.plmcheck.pass.split;

import dev.plmcheck.pass.analysis.Analysis;
import dev.plmcheck.pass.analysis.Footprint;
import dev.plmcheck.pass.analysis.Plain;
import dev.plmcheck.pass.analysis.Region;
import dev.plmcheck.pass.analysis.Site;
import dev.plmcheck.syntax.Expr;
import dev.plmcheck.syntax.Names;
import dev.plmcheck.syntax.Stmt;
import dev.plmcheck.tool.Effect;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a submit and a statement may not be swapped over. */
record Barriers(Analysis analysis) {
    /** Whether the read may be submitted before the statement instead of after it. */
    boolean mayPrecede(Site site, Stmt statement) {
        Footprint footprint = analysis.footprint(statement);
        return !footprint.mayLeave()
                && !touchesArguments(footprint, site)
                && (isBareWait(statement) || isLiteralAssignment(statement) || !staleAfter(footprint, site));
    }

    /** Whether the code may change the read's arguments or its response. */
    boolean disturbs(Footprint footprint, Site site) {
        return touchesArguments(footprint, site) || staleAfter(footprint, site);
    }

    boolean changes(Footprint footprint, String variable) {
        return analysis.aliases().variable(variable).depthAbove(footprint.changes()::contains) != Region.BOTTOMLESS;
    }

    /** Whether all that the statement does is to make one read of literals, and perhaps name it. */
    private boolean isBareWait(Stmt statement) {
        Site site = siteOf(statement);
        return site != null
                && site.effect() != Effect.WRITE
                && site.arguments().stream().allMatch(Plain::isLiteral);
    }

    /** The site of {@code name = call(...)}, or of a call on its own. */
    @Nullable
    Site siteOf(Stmt statement) {
        if (statement instanceof Stmt.ExprStmt alone) {
            return analysis.sites().at(alone.value());
        }
        return statement instanceof Stmt.Assign assign && areNames(assign.targets())
                ? analysis.sites().at(assign.value())
                : null;
    }

    static boolean isLiteralAssignment(Stmt statement) {
        return statement instanceof Stmt.Assign assign && areNames(assign.targets()) && Plain.isLiteral(assign.value());
    }

    private boolean staleAfter(Footprint footprint, Site site) {
        return site.effect() == Effect.READ && (footprint.may(Footprint.Act.WRITE) || analysis.mayWriteAnyTime());
    }

    private boolean touchesArguments(Footprint footprint, Site site) {
        return site.arguments().stream()
                .flatMap(argument -> Names.variables(argument).stream())
                .anyMatch(name -> footprint.binds().contains(name) || changes(footprint, name));
    }

    private static boolean areNames(List<Expr> targets) {
        return targets.stream().allMatch(Expr.Name.class::isInstance);
    }
}
