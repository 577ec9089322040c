package dev.plmcheck.pass;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plmcheck.syntax.Parser;
import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Request;
import java.util.Map;
import java.util.function.Consumer;

/**
 * A pass that also starts reads while the source is arriving. When its rewrite prepares a request that is already under
 * way, it gets that call's handle. Such a pass is checked with the source cut in many ways.
 */
public interface Streaming extends Pass {
    /** Takes one program's source, in order. */
    interface Reader {
        /** A chunk may end anywhere, even inside a character. */
        void accept(byte[] chunk);
    }

    /** A reader that hands {@code start} each read that the program is sure to make. */
    Reader reader(Parser parser, Map<String, Effect> tools, JsonNode inputs, Consumer<Request> start);
}
