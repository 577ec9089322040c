package dev.plmcheck.certify;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.tool.Fixture;
import dev.plmcheck.tool.Tool;
import java.util.List;
import java.util.function.Supplier;

/** Tools written in Java. Each fixture is a fresh start. */
final class JavaSource implements Source {
    private final Supplier<? extends Fixture> fixtures;
    private final Surroundings surroundings;
    private final String identity;
    private final List<Listing> listings;

    JavaSource(Supplier<? extends Fixture> fixtures, Config config) {
        this.fixtures = fixtures;
        try (Fixture first = fixtures.get()) {
            Class<?> type = first.getClass();
            identity = type.isSynthetic() ? "Java tools" : type.getName();
            listings = first.tools().stream().map(Listing::of).toList();
        }
        this.surroundings = new Surroundings(config);
    }

    @Override
    public String identity() {
        return identity;
    }

    @Override
    public List<Listing> listings() {
        return listings;
    }

    @Override
    public boolean resets() {
        return true;
    }

    @Override
    public Fixture restart() {
        surroundings.reset();
        Fixture fixture = fixtures.get();
        List<Tool> tools = fixture.tools().stream()
                .map(tool -> surroundings.shield(tool.name(), tool::call))
                .toList();
        return new Fixture() {
            @Override
            public List<Tool> tools() {
                return tools;
            }

            @Override
            public JsonNode state() {
                JsonNode outside = surroundings.state();
                return outside.isNull() ? fixture.state() : ((ObjectNode) outside).set("fixture", fixture.state());
            }

            @Override
            public void close() {
                fixture.close();
            }
        };
    }

    @Override
    public void close() {
        surroundings.close();
    }
}
