package dev.plmcheck.guest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plmcheck.host.Host;
import dev.plmcheck.host.World;
import dev.plmcheck.text.Json;
import dev.plmcheck.tool.Toolbox;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.TestInstance;

/** Runs source on a guest that a test class shares. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class WithGuest {
    final Guest guest = new Guest();
    static final World WORLD = World.of(Json.parse("{\"n\": 2}"));

    @AfterAll
    void close() {
        guest.close();
    }

    Run run(String source, Limits limits) {
        Code code = Code.toInspect(guest.parse(source), Toolbox.STANDARD.effects());
        return guest.run(code, WORLD, Host.open(Toolbox.STANDARD, WORLD), limits);
    }

    Run run(String source) {
        return run(source, Limits.PLAIN);
    }

    Outcome.Ended ended(String source) {
        Outcome outcome = run(source).outcome();
        assertThat(outcome).isInstanceOf(Outcome.Ended.class);
        return (Outcome.Ended) outcome;
    }

    Map<String, String> variables(String source) {
        Outcome.Ended ended = ended(source);
        assertThat(ended.uncaught()).isNull();
        return ended.state().variables();
    }
}
