package dev.plmcheck.rewrite;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plmcheck.text.BadInput;
import dev.plmcheck.text.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * A user's command that answers each line of JSON with one line of JSON. After a crash, a hang or a garbled answer it
 * is started again, and greeted again.
 */
public final class Conversation implements AutoCloseable {
    private static final int CHARACTERS_QUOTED = 80;

    private final String command;
    private final JsonNode greeting;
    private final JsonNode introduction;
    private @Nullable LineProcess process;

    /** Throws {@link BadInput} if the command does not start, or does not answer the greeting. */
    public Conversation(String command, JsonNode greeting) {
        this.command = command;
        this.greeting = greeting;
        try {
            introduction = exchange(greeting, PassFile.PATIENCE_TO_LOAD);
        } catch (IOException e) {
            throw fault(String.valueOf(e.getMessage()));
        } catch (TimeoutException e) {
            throw fault("it never answered its first line; it must flush its output after each answer");
        }
    }

    /** The answer to the greeting. */
    public JsonNode introduction() {
        return introduction;
    }

    /** Throws {@link IOException}, saying how, if the process has ended or answers with what is no JSON object. */
    public JsonNode ask(JsonNode message, Duration patience) throws IOException, TimeoutException {
        if (process == null) {
            exchange(greeting, PassFile.PATIENCE_TO_LOAD);
        }
        return exchange(message, patience);
    }

    /** Says that the command cannot be used at all, and stops it. */
    public BadInput fault(String cause) {
        close();
        return new BadInput("cannot use the command \"" + command + "\": " + cause);
    }

    private JsonNode exchange(JsonNode message, Duration patience) throws IOException, TimeoutException {
        try {
            process = process == null ? new LineProcess(Shell.command(command)) : process;
            return object(process.ask(Json.ascii(message), patience));
        } catch (IOException | TimeoutException e) {
            close();
            throw e;
        }
    }

    private static JsonNode object(String line) throws IOException {
        try {
            JsonNode answer = Json.parse(line);
            if (answer.isObject()) {
                return answer;
            }
        } catch (UncheckedIOException notJson) {
            // The line itself tells more than the parser does.
        }
        throw new IOException("it wrote \"" + line.substring(0, Math.min(line.length(), CHARACTERS_QUOTED))
                + "\", which is no JSON object; anything but an answer belongs on standard error");
    }

    /** Stops the process, until the next question. */
    @Override
    public void close() {
        if (process != null) {
            process.close();
            process = null;
        }
    }
}
