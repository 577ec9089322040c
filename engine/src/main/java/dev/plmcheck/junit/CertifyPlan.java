package dev.plmcheck.junit;

import dev.plmcheck.PlmCertify;
import dev.plmcheck.certify.Certificate;
import dev.plmcheck.certify.CertificateFiles;
import dev.plmcheck.certify.CertificateText;
import dev.plmcheck.certify.Certifier;
import dev.plmcheck.certify.Config;
import dev.plmcheck.certify.Verdict;
import dev.plmcheck.text.BadInput;
import dev.plmcheck.tool.Claim;
import dev.plmcheck.tool.Fixture;
import dev.plmcheck.tool.Tool;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.platform.commons.support.ReflectionSupport;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

/** One certification, reported as a test for each tool and claim. The tools are each other's probes, so all are run. */
final class CertifyPlan implements Plan {
    private static final String OVERALL = "overall";

    private record Question(String tool, Claim claim) {}

    private final Class<?> type;
    private final PlmCertify annotation;
    private final Parameters parameters;
    private final Map<String, Question> questions = new LinkedHashMap<>();
    private @Nullable Certificate certificate;

    CertifyPlan(Class<?> type, PlmCertify annotation, Parameters parameters) {
        this.type = type;
        this.annotation = annotation;
        this.parameters = parameters;
    }

    @Override
    public Set<String> tests() {
        try {
            for (String tool : toolNames()) {
                Stream.of(Claim.values())
                        .forEach(claim -> questions.put(tool + " is " + claim, new Question(tool, claim)));
            }
        } catch (RuntimeException e) {
            // It is thrown again when the suite begins.
        }
        Set<String> tests = new LinkedHashSet<>(questions.keySet());
        tests.add(OVERALL);
        return tests;
    }

    @Override
    public void begin(Bench bench, int selected) {
        Certifier certifier = isJava() ? Certifier.of(this::fixture, config()) : Certifier.of(config());
        certificate = certifier.certify(parameters.seed().orElse(annotation.seed()), step -> {});
        CertificateFiles.save(certificate, parameters.out(), type.getName());
    }

    @Override
    public void run(String test) {
        Certificate done = Objects.requireNonNull(certificate);
        Question question = questions.get(test);
        if (question == null) {
            if (!done.errors().isEmpty()
                    || done.isInconclusive()
                    || done.proof().flatMap(Certificate.Proof::divergent).isPresent()) {
                throw new AssertionFailedError(CertificateText.of(done, false));
            }
            return;
        }
        Certificate.Entry tool = done.tool(question.tool);
        if (!(tool.verdict(question.claim) instanceof Verdict.Held)) {
            String grounds = CertificateText.grounds(tool, question.claim);
            boolean fails = tool.broken().contains(question.claim)
                    || (tool.called() && tool.required().contains(question.claim));
            if (fails) {
                throw new AssertionFailedError(grounds);
            }
            throw new TestAbortedException(grounds);
        }
    }

    @Override
    public void end() {}

    private List<String> toolNames() {
        if (!isJava()) {
            return config().toolNames();
        }
        try (Fixture fixture = fixture()) {
            return fixture.tools().stream().map(Tool::name).toList();
        }
    }

    private boolean isJava() {
        return annotation.fixture() != Fixture.class;
    }

    private Fixture fixture() {
        try {
            return ReflectionSupport.newInstance(annotation.fixture());
        } catch (Exception e) {
            throw new BadInput(
                    type.getName() + ": cannot make its fixture, which needs a constructor that takes nothing: " + e);
        }
    }

    private Config config() {
        if (annotation.config().isEmpty() && !isJava()) {
            throw new BadInput(type.getName() + ": @PlmCertify needs a config, a fixture, or both");
        }
        return annotation.config().isEmpty() ? Config.DEFAULT : Config.read(Path.of(annotation.config()));
    }
}
