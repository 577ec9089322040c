package dev.plmcheck.certify;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.text.BadInput;
import dev.plmcheck.tool.Claim;
import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Tool;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A tool as its source describes it.
 *
 * @param hash of everything in the description that bears on its behaviour
 * @param effect the effect that it declares
 * @param promises the claims that it makes besides
 * @param admitsWriting whether it says outright that it is not read-only
 * @param samples calls that the user wrote into its schema; a server's own examples are not among them
 */
record Listing(
        String name,
        String description,
        JsonNode schema,
        String hash,
        Optional<Effect> effect,
        Set<Claim> promises,
        boolean admitsWriting,
        List<ObjectNode> samples) {

    /** A write is what a Java tool is by default, so it doesn't count as an admission. */
    static Listing of(Tool tool) {
        return new Listing(
                tool.name(),
                tool.schema().path("description").asText(),
                tool.schema(),
                Hashes.of(tool.schema()),
                Optional.of(tool.effect()).filter(effect -> effect != Effect.WRITE),
                tool.promises(),
                false,
                tool.schema()
                        .path("examples")
                        .valueStream()
                        .filter(JsonNode::isObject)
                        .map(ObjectNode.class::cast)
                        .toList());
    }

    /** MCP's hints promise neither equal answers nor safe overlap, so they amount to no effect. */
    static Listing ofMcp(JsonNode definition) {
        JsonNode hints = definition.path("annotations");
        Set<Claim> promises = EnumSet.noneOf(Claim.class);
        if (hints.path("readOnlyHint").booleanValue()) {
            promises.add(Claim.READ_ONLY);
        }
        if (hints.path("idempotentHint").booleanValue()) {
            promises.add(Claim.IDEMPOTENT);
        }
        String name = definition.get("name").textValue();
        JsonNode declared = definition.path("_meta").path("plmcheck/effect");
        Optional<Effect> effect = Stream.of(Effect.values())
                .filter(each -> each.toString().equals(declared.asText()))
                .findFirst();
        if (effect.isEmpty() && !declared.isNull() && !declared.isMissingNode()) {
            throw new BadInput(name + " declares the effect " + declared + "; an effect is snapshot, read or write");
        }
        return new Listing(
                name,
                definition.path("description").asText(""),
                definition.path("inputSchema"),
                Hashes.of(((ObjectNode) definition)
                        .deepCopy()
                        .retain("description", "inputSchema", "outputSchema", "annotations")),
                effect,
                promises,
                effect.equals(Optional.of(Effect.WRITE))
                        || (!promises.contains(Claim.READ_ONLY)
                                && (hints.path("readOnlyHint").isBoolean()
                                        || hints.path("destructiveHint").booleanValue())),
                List.of());
    }

    boolean claimsToRead() {
        return promises.contains(Claim.READ_ONLY)
                || effect.filter(it -> it != Effect.WRITE).isPresent();
    }
}
