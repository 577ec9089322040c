package dev.plmcheck.corpus;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.host.Failure;
import dev.plmcheck.host.World;
import dev.plmcheck.text.Json;
import dev.plmcheck.text.JsonField;
import dev.plmcheck.tool.Request;
import java.util.List;

/** A world as a case file holds it, apart from its inputs, which are the case's. */
public final class WorldFormat {
    private WorldFormat() {}

    public static World read(JsonField world, JsonNode inputs) {
        world.only("failures", "swaps", "cuts");
        return new World(
                inputs,
                items(world, "failures").stream().map(WorldFormat::failure).toList(),
                items(world, "swaps").stream().map(JsonField::count).toList(),
                items(world, "cuts").stream().map(JsonField::count).toList());
    }

    public static ObjectNode write(World world) {
        ObjectNode json = Json.object();
        ArrayNode failures = json.putArray("failures");
        for (Failure failure : world.failures()) {
            if (failure instanceof Failure.Snapshot snapshot) {
                failures.add(CaseFormat.write(snapshot.request()));
            } else if (failure instanceof Failure.Read read) {
                failures.add(CaseFormat.write(read.request()).put("afterWrites", read.writes()));
            } else if (failure instanceof Failure.Write write) {
                failures.addObject().put("write", write.index()).put("applied", write.applied());
            }
        }
        world.swaps().forEach(json.putArray("swaps")::add);
        if (!world.cuts().isEmpty()) {
            world.cuts().forEach(json.putArray("cuts")::add);
        }
        return json;
    }

    private static List<JsonField> items(JsonField world, String key) {
        return world.find(key).map(JsonField::items).orElse(List.of());
    }

    private static Failure failure(JsonField failure) {
        if (failure.find("write").isPresent()) {
            failure.only("write", "applied");
            return new Failure.Write(
                    failure.get("write").count(),
                    failure.find("applied").map(JsonField::flag).orElse(false));
        }
        failure.only("tool", "args", "kwargs", "afterWrites");
        Request request = CaseFormat.request(failure.get("tool").text(), failure);
        return failure.find("afterWrites")
                .<Failure>map(writes -> new Failure.Read(request, writes.count()))
                .orElse(new Failure.Snapshot(request));
    }
}
