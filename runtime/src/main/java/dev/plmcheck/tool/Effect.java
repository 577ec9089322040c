package dev.plmcheck.tool;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.text.Json;
import java.util.Locale;
import java.util.Map;

/** What a tool promises, strongest first. */
public enum Effect {
    /** For a whole run, equal requests give equal responses. Safe to discard. */
    SNAPSHOT,
    /** Changes nothing and is safe to discard, but sees writes. */
    READ,
    /** No promise. */
    WRITE;

    /** Tools' effects by name, as a pass gets them. */
    public static ObjectNode toJson(Map<String, Effect> tools) {
        ObjectNode json = Json.object();
        tools.forEach((name, effect) -> json.put(name, effect.toString()));
        return json;
    }

    /** The name that case files and pass files use. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
