package dev.plmcheck.isolation;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.text.Json;
import dev.plmcheck.tool.Request;
import dev.plmcheck.tool.Response;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Carries values between two JVMs with the same classes: Java serialization, widened to records of any kind. An object
 * that was sent lately goes as a mere reference, so none may change once it is sent.
 */
final class Wire {
    /** Both ends hold on to what was sent, until it comes to about this many bytes. */
    private static final int MAX_HELD = 1 << 20;

    private static final int OBJECT_BYTES = 32;

    /** Reflection finds a record's components anew each time, and slowly. */
    private static final ClassValue<RecordComponent[]> COMPONENTS = new ClassValue<>() {
        @Override
        protected RecordComponent[] computeValue(Class<?> type) {
            return type.getRecordComponents();
        }
    };

    /** A value that is not serializable, as its type and the parts to make it from. */
    private record Parts(Class<?> type, List<@Nullable Object> parts) implements Serializable {}

    private final ObjectOutputStream out;
    private final ObjectInputStream in;
    private long held;

    /** Returns once the other end has opened its wire too. */
    Wire(InputStream input, OutputStream output) throws IOException {
        out = new ObjectOutputStream(new BufferedOutputStream(output)) {
            {
                enableReplaceObject(true);
            }

            @Override
            protected Object replaceObject(Object value) throws IOException {
                held += value instanceof String text ? text.length() : OBJECT_BYTES;
                return takeApart(value);
            }
        };
        out.flush();
        in = new ObjectInputStream(new BufferedInputStream(input)) {
            {
                enableResolveObject(true);
            }

            @Override
            protected Object resolveObject(Object value) throws IOException {
                return value instanceof Parts parts ? assemble(parts.type(), parts.parts()) : value;
            }
        };
    }

    /** The value may wait in a buffer until this end next receives. */
    void send(@Nullable Object value) throws IOException {
        out.writeObject(value);
        if (held > MAX_HELD) {
            out.reset();
            held = 0;
        }
    }

    @SuppressWarnings("BanSerializableRead") // The other end is this same code, which no program can write to.
    Object receive() throws IOException {
        out.flush();
        try {
            return in.readObject();
        } catch (ClassNotFoundException e) {
            throw new InvalidObjectException(e.toString());
        }
    }

    private static Object takeApart(Object value) throws IOException {
        if (value instanceof JsonNode || value instanceof Path) {
            return new Parts(value instanceof Path ? Path.class : JsonNode.class, List.of(value.toString()));
        } else if (value instanceof Optional<?> optional) {
            return new Parts(Optional.class, new ArrayList<>(optional.stream().toList()));
        } else if (value instanceof Response.Value response) {
            // A tool may answer with a tree that it goes on changing.
            return new Parts(Response.Value.class, List.of(response.json().deepCopy()));
        } else if (value instanceof Request request) {
            return new Parts(Request.class, List.of(request.tool(), request.args(), request.kwargs()));
        } else if (value instanceof Serializable || !(value instanceof Record)) {
            return value;
        }
        List<@Nullable Object> parts = new ArrayList<>();
        try {
            for (RecordComponent component : COMPONENTS.get(value.getClass())) {
                parts.add(component.getAccessor().invoke(value));
            }
        } catch (ReflectiveOperationException e) {
            throw new InvalidObjectException(e.toString());
        }
        return new Parts(value.getClass(), parts);
    }

    private static Object assemble(Class<?> type, List<@Nullable Object> parts) throws IOException {
        if (type == JsonNode.class) {
            return Json.parse((String) parts.get(0));
        } else if (type == Path.class) {
            return Path.of((String) parts.get(0));
        } else if (type == Optional.class) {
            return parts.stream().findFirst();
        } else if (type == Request.class) {
            return new Request((String) parts.get(0), (ArrayNode) parts.get(1), (ObjectNode) parts.get(2));
        }
        try {
            Class<?>[] types = Arrays.stream(COMPONENTS.get(type))
                    .map(RecordComponent::getType)
                    .toArray(Class<?>[]::new);
            return type.getConstructor(types).newInstance(parts.toArray());
        } catch (ReflectiveOperationException e) {
            throw new InvalidObjectException(e.toString());
        }
    }
}
