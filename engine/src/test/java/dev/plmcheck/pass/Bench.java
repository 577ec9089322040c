package dev.plmcheck.pass;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plmcheck.guest.Code;
import dev.plmcheck.guest.Guest;
import dev.plmcheck.guest.Helpers;
import dev.plmcheck.guest.Run;
import dev.plmcheck.host.Host;
import dev.plmcheck.host.World;
import dev.plmcheck.oracle.Divergence;
import dev.plmcheck.oracle.Examination;
import dev.plmcheck.oracle.Exploration;
import dev.plmcheck.oracle.GuestSubject;
import dev.plmcheck.oracle.Oracle;
import dev.plmcheck.oracle.StreamedSubject;
import dev.plmcheck.oracle.Subject;
import dev.plmcheck.syntax.Printer;
import dev.plmcheck.syntax.Script;
import dev.plmcheck.text.Json;
import dev.plmcheck.tool.Toolbox;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;

/** One pass, on a guest that all these tests share. */
record Bench(Pass pass, Toolbox tools) {
    static final Guest GUEST = new Guest();
    static final World WORLD = World.of(Json.parse("{\"flag\": true, \"items\": [\"book\", \"pen\"], \"n\": 3}"));

    static Bench of(String pass) {
        return new Bench(Passes.named(pass).orElseThrow(), Toolbox.STANDARD);
    }

    Bench with(Toolbox other) {
        return new Bench(pass, other);
    }

    String rewritten(String source) {
        return Printer.source(pass.transform(GUEST.parse(source), tools.effects()));
    }

    Run run(String source) {
        Script rewritten = pass.transform(GUEST.parse(source), tools.effects());
        return GUEST.run(Code.toRun(rewritten, helpers(), tools.effects()), tools, WORLD);
    }

    /** The rewrite's virtual time, once it has proved equivalent. */
    long millis(String source) {
        Examination.Compared compared = examine(source);
        assertThat(compared.divergence()).as(() -> rewritten(source)).isEmpty();
        return compared.overlap().rewrittenMs();
    }

    Optional<Divergence> divergence(String source) {
        return examine(source).divergence();
    }

    private Examination.Compared examine(String source) {
        Script tree = GUEST.parse(source);
        Code.Pair code = Code.toCompare(tree, pass.transform(tree, tools.effects()), helpers(), tools.effects());
        GuestSubject whole =
                new GuestSubject(GUEST, code, world -> Host.open(tools, world), Set.of(), Duration.ofSeconds(20));
        Subject subject = pass instanceof Streaming streaming
                ? new StreamedSubject(whole, source, streaming, GUEST, tools)
                : whole;
        return (Examination.Compared)
                new Oracle(Set.of()).examine(subject, Exploration.from(WORLD, Set.of("flag"), 12, 1));
    }

    private Optional<Helpers> helpers() {
        return pass.helpers().map(source -> new Helpers(source, Optional.empty()));
    }
}
