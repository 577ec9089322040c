package dev.plmcheck.tool;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.syntax.Literals;
import dev.plmcheck.syntax.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One call's tool and arguments. {@code 1}, {@code 1.0} and {@code True} differ, and so do dictionaries in different
 * orders, which a tool may echo. The order of the keywords is of no account.
 */
public final class Request {
    private final String tool;
    private final ArrayNode args;
    private final ObjectNode kwargs;
    private final String text;

    /** Takes the nodes over: don't change them afterwards. */
    public Request(String tool, ArrayNode args, ObjectNode kwargs) {
        this.tool = tool;
        this.args = args;
        this.kwargs = kwargs;
        List<String> parts = new ArrayList<>();
        args.forEach(arg -> parts.add(python(arg)));
        kwargs.properties().stream()
                .sorted(Map.Entry.comparingByKey())
                .forEach(keyword -> parts.add(
                        (Names.isIdentifier(keyword.getKey()) ? keyword.getKey() : Literals.quote(keyword.getKey()))
                                + "=" + python(keyword.getValue())));
        text = tool + "(" + String.join(", ", parts) + ")";
    }

    public String tool() {
        return tool;
    }

    public ArrayNode args() {
        return args;
    }

    public ObjectNode kwargs() {
        return kwargs;
    }

    /**
     * An argument that may come by position or by keyword.
     *
     * @throws ToolError if it came neither way, or both
     */
    public JsonNode argument(int position, String keyword) {
        if (args.has(position) == kwargs.has(keyword)) {
            throw new ToolError(this + (args.has(position) ? " has two values for " : " lacks ") + keyword);
        }
        return args.has(position) ? args.get(position) : kwargs.get(keyword);
    }

    /** A JSON value as Python writes it. */
    public static String python(JsonNode value) {
        if (value.isContainerNode()) {
            List<String> parts = new ArrayList<>();
            if (value.isArray()) {
                value.forEach(item -> parts.add(python(item)));
                return "[" + String.join(", ", parts) + "]";
            }
            value.properties()
                    .forEach(entry -> parts.add(Literals.quote(entry.getKey()) + ": " + python(entry.getValue())));
            return "{" + String.join(", ", parts) + "}";
        } else if (value.isBoolean()) {
            return value.booleanValue() ? "True" : "False";
        }
        return value.isTextual() ? Literals.quote(value.textValue()) : value.isNull() ? "None" : value.asText();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Request that && text.equals(that.text) && tool.equals(that.tool);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    /** The call as a program would write it. */
    @Override
    public String toString() {
        return text;
    }
}
