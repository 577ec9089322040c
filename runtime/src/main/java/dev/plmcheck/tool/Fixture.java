package dev.plmcheck.tool;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import java.util.List;

/** The tools of one run, in their starting state. */
public interface Fixture extends AutoCloseable {
    List<? extends Tool> tools();

    /** What the tools hold now. Two runs of one program must end with equal states. */
    default JsonNode state() {
        return NullNode.instance;
    }

    @Override
    default void close() {}
}
