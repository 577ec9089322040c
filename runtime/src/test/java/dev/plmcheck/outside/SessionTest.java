package dev.plmcheck.outside;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.guest.Limits;
import dev.plmcheck.guest.Outcome;
import dev.plmcheck.guest.Run;
import dev.plmcheck.host.Host;
import dev.plmcheck.host.World;
import dev.plmcheck.rewrite.Conversation;
import dev.plmcheck.text.Json;
import dev.plmcheck.tool.Toolbox;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.condition.OS;

class SessionTest {
    private static final List<String> WELL_FORMED = List.of(
            "{\"op\": \"call\", \"tool\": \"echo\", \"args\": [1]}",
            "{\"op\": \"start\", \"tool\": \"put\", \"kwargs\": {\"key\": \"k\", \"value\": 1}}",
            "{\"op\": \"wait\", \"id\": 1}",
            "{\"op\": \"peek\", \"id\": 1}",
            "{\"op\": \"cancel\", \"id\": 1, \"superseded\": true}",
            "{\"op\": \"print\", \"text\": \"a\"}",
            "{\"op\": \"end\", \"variables\": {\"a\": 1}, \"exception\": null, \"toolErrors\": []}");

    @Property(seed = "1", tries = 200, edgeCases = EdgeCasesMode.NONE)
    void whateverARuntimeSaysItsRunHasAnOutcomeAndOnlyAnEndEndsIt(@ForAll("messages") List<ObjectNode> messages) {
        if (OS.WINDOWS.isCurrentOs()) {
            return;
        }
        String lines = messages.stream().map(message -> "'" + message + "'").collect(Collectors.joining(" "));
        String script = "for line in {} " + lines + " nonsense; do read -r _; printf '%s\\n' \"$line\"; done";
        try (Conversation runtime = new Conversation(script, Json.object())) {
            Host host = Host.open(Toolbox.STANDARD, World.of(Json.object()));
            Run run = new Session(runtime, host, Limits.PLAIN, Set.of("value", "exception"))
                    .run(Json.object(), OutsideRuntime.Mode.SEQUENTIAL);

            if (run.outcome() instanceof Outcome.Ended) {
                assertThat(messages)
                        .anyMatch(message -> message.path("op").asText().equals("end")
                                && message.path("variables").isObject());
            } else {
                assertThat(run.outcome()).asString().contains("the runtime failed: ");
            }
        }
    }

    /** Well-formed ones, some with a field of the wrong kind. */
    @Provide
    Arbitrary<List<ObjectNode>> messages() {
        Arbitrary<String> fields = Arbitraries.of(
                "op tool args kwargs id text variables exception toolErrors note note note note".split(" "));
        Arbitrary<JsonNode> values = Arbitraries.of("null", "-1", "1e99", "\"\"", "[[], 0]", "{\"a\": {}}")
                .map(Json::parse);
        return Combinators.combine(Arbitraries.of(WELL_FORMED), fields, values)
                .as((message, field, value) -> ((ObjectNode) Json.parse(message)).<ObjectNode>set(field, value))
                .list()
                .ofMaxSize(8);
    }
}
