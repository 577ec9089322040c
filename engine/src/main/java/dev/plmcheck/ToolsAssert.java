package dev.plmcheck;

import dev.plmcheck.certify.Certificate;
import dev.plmcheck.certify.CertificateText;
import dev.plmcheck.certify.Verdict;
import dev.plmcheck.tool.Claim;
import dev.plmcheck.tool.Effect;
import java.util.Collection;
import java.util.List;
import org.assertj.core.api.AbstractAssert;

/** Assertions on a certificate. The tools are certified once, before the first of them. */
public final class ToolsAssert extends AbstractAssert<ToolsAssert, Certificate> {
    ToolsAssert(Certificate certificate) {
        super(certificate, ToolsAssert.class);
    }

    /** Nothing that a tool declares or the config requires is refuted, something was tested, and nothing broke down. */
    public ToolsAssert keepTheirPromises() {
        if (actual.refutesAPromise()
                || actual.isInconclusive()
                || !actual.errors().isEmpty()) {
            throw failure("%s", CertificateText.of(actual, false));
        }
        return this;
    }

    /** Each claim held. One that is untested fails. */
    public ToolsAssert hold(String tool, Claim... claims) {
        return have(Verdict.Held.class, tool, List.of(claims));
    }

    public ToolsAssert refute(String tool, Claim... claims) {
        return have(Verdict.Refuted.class, tool, List.of(claims));
    }

    /** The tool has earned this effect, or a stronger one. */
    public ToolsAssert earn(String tool, Effect effect) {
        have(Verdict.Held.class, tool, Claim.behind(effect));
        if (actual.tool(tool).effect().compareTo(effect) > 0) {
            throw failure("%s did not earn %s%n%s", tool, effect, CertificateText.of(actual, false));
        }
        return this;
    }

    private ToolsAssert have(Class<? extends Verdict> verdict, String name, Collection<Claim> claims) {
        Certificate.Entry tool = actual.tool(name);
        for (Claim claim : claims) {
            if (!verdict.isInstance(tool.verdict(claim))) {
                throw failure("%s", CertificateText.grounds(tool, claim));
            }
        }
        return this;
    }
}
