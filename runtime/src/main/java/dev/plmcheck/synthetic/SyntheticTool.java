package dev.plmcheck.synthetic;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.ScriptedTool;
import dev.plmcheck.tool.Tool;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A scripted tool that makes up a response to any request that its script lacks. The response depends on the seed and
 * the request and, unless the tool is a snapshot, on the writes so far.
 *
 * @param returns the JSON Schema of its responses
 * @param writes a digest of the writes so far, which the synthetic tools of one run share
 */
public record SyntheticTool(ScriptedTool script, JsonNode returns, long seed, AtomicLong writes) implements Tool {
    private static final long SPREAD = 0x9E3779B97F4A7C15L;

    @Override
    public String name() {
        return script.name();
    }

    @Override
    public Effect effect() {
        return script.effect();
    }

    @Override
    public long latencyMs(Request request) {
        return script.latencyMs();
    }

    @Override
    public int batchSize() {
        return script.batchSize();
    }

    @Override
    public JsonNode call(Request request) {
        long history =
                switch (effect()) {
                    case SNAPSHOT -> 0;
                    case READ -> writes.get();
                    case WRITE -> writes.updateAndGet(digest -> digest * SPREAD + request.hashCode());
                };
        return script.responses().containsKey(request)
                ? script.call(request)
                : Sampler.response(returns, request, (seed * SPREAD + history) * SPREAD + request.hashCode());
    }
}
