package dev.plmcheck.certify;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.plmcheck.text.BadInput;
import dev.plmcheck.text.Extension;
import dev.plmcheck.text.Json;
import dev.plmcheck.text.JsonField;
import dev.plmcheck.text.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Writes a starting config from a server's tool list. No tool is called. */
public final class ConfigDraft {
    private ConfigDraft() {}

    /**
     * Writes the file, which must be new.
     *
     * @param source a command line, a URL, a Python file, or a file with {@code mcpServers}
     * @param name which of that file's servers
     * @param environment variables for a command or a Python file; headers for a URL
     * @param all whether to allow calls to every tool, and not only to those that say they are read-only
     * @return each tool's name, and whether it may be called
     */
    public static Map<String, Boolean> write(
            Path file, List<String> source, Optional<String> name, Map<String, String> environment, boolean all) {
        if (Files.exists(file)) {
            throw BadInput.at(file, 0, "already exists; name a new file, or remove this one");
        }
        ObjectNode draft = Json.object();
        draft.set("server", server(Config.folderOf(file), source, name, environment));
        JsonField root = new JsonField(file, JsonPointer.empty(), draft);
        Map<String, Boolean> allowed = new LinkedHashMap<>();
        ObjectNode tools = draft.putObject("tools");
        try {
            Files.createDirectories(Config.folderOf(file));
        } catch (IOException e) {
            throw BadInput.at(file, 0, "cannot make its folder");
        }
        try (Source server = new ServerSource(Config.read(root))) {
            for (Listing tool : server.listings()) {
                allowed.put(tool.name(), all || tool.claimsToRead());
                tools.putObject(tool.name()).put("call", all || tool.claimsToRead());
            }
        }
        if (allowed.isEmpty()) {
            throw new BadInput(source.get(0) + " offers no tools");
        }
        TextFiles.write(file, Json.pretty(draft));
        return allowed;
    }

    private static ObjectNode server(
            Path folder, List<String> source, Optional<String> name, Map<String, String> environment) {
        ObjectNode server = Json.object();
        String first = source.get(0);
        boolean url = source.size() == 1 && first.matches("https?://.*");
        Path here = Path.of("").toAbsolutePath();
        UnaryOperator<String> fromConfig =
                path -> folder.relativize(here.resolve(path).normalize()).toString();
        if (url) {
            server.put("url", first);
        } else if (first.matches("(?s).*\\s.*") && source.size() == 1 && !Files.exists(Path.of(first))) {
            return server(folder, words(first), name, environment);
        } else if (source.size() == 1 && Extension.JSON.ends(first)) {
            // A pointer, so that the secrets in that file stay there.
            JsonField entry = ServerEntry.named(Path.of(first), name);
            server.put("from", fromConfig.apply(first))
                    .put("name", entry.pointer().last().getMatchingProperty());
        } else if (source.size() == 1 && Extension.PYTHON.ends(first)) {
            server.put("python", fromConfig.apply(first));
        } else {
            server.put("command", first).set("args", Json.of(source.subList(1, source.size())));
        }
        if (!url && !folder.equals(here)) {
            server.put("cwd", fromConfig.apply(""));
        }
        if (!environment.isEmpty()) {
            server.set(url ? "headers" : "env", Json.of(environment));
        }
        return server;
    }

    /** A command line that came as one argument. */
    private static List<String> words(String line) {
        List<String> words = Pattern.compile("\"([^\"]*)\"|'([^']*)'|(\\S+)")
                .matcher(line)
                .results()
                .map(word -> word.group(word.group(1) != null ? 1 : word.group(2) != null ? 2 : 3))
                .toList();
        if (words.isEmpty()) {
            throw new BadInput("the server's command line is empty");
        }
        return words;
    }
}
