package dev.plmcheck.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.SamplePasses.Drop;
import dev.plmcheck.campaign.Budget;
import dev.plmcheck.campaign.Campaign;
import dev.plmcheck.campaign.Contender;
import dev.plmcheck.campaign.Lab;
import dev.plmcheck.campaign.Listener;
import dev.plmcheck.campaign.Report;
import dev.plmcheck.campaign.Settings;
import dev.plmcheck.oracle.Fact;
import dev.plmcheck.text.Json;
import dev.plmcheck.text.JsonField;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ShardsTest {
    @AutoClose
    private static final Lab LAB = new Lab(1);

    private static final Settings WHOLE = Settings.seeded(3);

    @Test
    void aCheckSurvivesBeingWrittenAndRead() {
        Check check = SampleFinding.check(SampleFinding.with(new Fact("log", "[]", "[1]")));

        assertThat(viaJson(check)).isEqualTo(check);
    }

    @Test
    void fourShardsAddUpToTheWholeCampaign() {
        Contender plm = Contender.named("plm", Optional.empty());
        Check merged = merged(plm, 4);

        assertThat(timeless(merged)).isEqualTo(timeless(check(plm, WHOLE)));
        assertThat(new HtmlReport(List.of(merged), List.of()).render())
                .containsPattern("width: 100%\"></i></span><small>(\\d+) / \\1<");
    }

    @Test
    void shardsThatEachStopAtAFindingGiveTheWholeCampaigns() {
        Contender drop = Contender.of(new Drop());

        assertThat(timeless(merged(drop, 2)).at("/findings"))
                .hasSize(1)
                .isEqualTo(timeless(check(drop, WHOLE)).at("/findings"));
    }

    @Test
    void anythingButOneCampaignsShardsIsRefused() {
        Check first = empty(WHOLE.sharded(0, 2));

        assertThatThrownBy(() -> Shards.merge(List.of(first))).hasMessage("plm: shard 2/2 is missing");
        assertThatThrownBy(() -> Shards.merge(List.of(first, first))).hasMessageContaining("more than once");
        assertThatThrownBy(() ->
                        Shards.merge(List.of(first, empty(Settings.seeded(4).sharded(1, 2)))))
                .hasMessageContaining("not shards of one campaign");
    }

    private static Check merged(Contender contender, int shards) {
        return Shards.merge(IntStream.range(0, shards)
                .mapToObj(shard -> viaJson(check(contender, WHOLE.sharded(shard, shards))))
                .toList());
    }

    private static Check check(Contender contender, Settings settings) {
        try (Campaign campaign = LAB.campaign(contender, settings, Listener.NONE)) {
            return new Check(campaign.generate(Budget.of(40), List.of()), settings, List.of(), Map.of());
        }
    }

    private static Check empty(Settings settings) {
        return new Check(Report.empty("plm", settings.seed()), settings, List.of(), Map.of());
    }

    private static Check viaJson(Check check) {
        JsonNode json = Json.parse(Json.pretty(CheckJson.write(List.of(check))));
        return CheckJson.read(new JsonField(Path.of("shard.json"), JsonPointer.empty(), json))
                .get(0);
    }

    private static JsonNode timeless(Check check) {
        ObjectNode json = (ObjectNode)
                Json.parse(CheckJson.write(List.of(check)).at("/checks/0").toString());
        json.get("findings")
                .forEach(finding -> ((ObjectNode) finding).remove(List.of("secondsToFind", "secondsToReduce")));
        return json.without("seconds");
    }
}
