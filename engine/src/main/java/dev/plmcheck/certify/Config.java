package dev.plmcheck.certify;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plmcheck.generators.calls.Calls;
import dev.plmcheck.text.BadInput;
import dev.plmcheck.text.JsonField;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * What to certify, and how. docs/certify.md describes each key.
 *
 * @param file the config file, if there is one
 * @param server how to reach the tools; absent for tools written in Java
 * @param tools the tools that may be called; for tools written in Java, any others may be too
 * @param files the scratch folder's starting contents, by relative path
 */
public record Config(
        Optional<JsonField> file,
        Optional<ServerEntry> server,
        Map<String, ToolSettings> tools,
        Map<String, List<JsonNode>> values,
        Map<String, String> files,
        Probes probes,
        List<String> reset,
        Set<String> ignore,
        Effort effort) {

    /** What tools written in Java get when there is no config file. */
    public static final Config DEFAULT = new Config(
            Optional.empty(),
            Optional.empty(),
            Map.of(),
            Map.of(),
            Map.of(),
            new Probes(List.of(), List.of(), List.of()),
            List.of(),
            Set.of(),
            Effort.DEFAULT);

    private static final int VERSION = 1;

    /** The ways of seeing state that the user has named. A tool probe with no arguments of its own gets generated ones. */
    record Probes(List<JsonField> tools, List<String> directories, List<List<String>> commands) {
        boolean isEmpty() {
            return tools.isEmpty() && directories.isEmpty() && commands.isEmpty();
        }
    }

    public static Config read(Path path) {
        return read(JsonField.read(path));
    }

    static Config read(JsonField root) {
        if (root.find("mcpServers").isPresent() || root.find("servers").isPresent()) {
            throw root.fault("this is a list of servers, which names no tools; make a config from it with:"
                    + " plmcheck certify NEW.json --init " + root.file());
        }
        root.find("format").filter(format -> format.count() > VERSION).ifPresent(format -> {
            throw format.fault("written for a later plmcheck; upgrade to read it");
        });
        root.only(
                "format",
                "server",
                "tools",
                "values",
                "files",
                "probes",
                "reset",
                "ignore",
                "trials",
                "claimMs",
                "settleMs",
                "programs",
                "timeoutSeconds",
                "startSeconds");
        Map<String, ToolSettings> tools = new LinkedHashMap<>();
        root.find("tools").ifPresent(listed -> {
            if (listed.json().isArray()) {
                listed.items().forEach(name -> tools.put(name.text(), ToolSettings.DEFAULT));
            } else {
                listed.fields().forEach((name, settings) -> tools.put(name, ToolSettings.read(settings)));
            }
        });
        Map<String, String> files = new LinkedHashMap<>();
        root.find("files").map(JsonField::fields).orElse(Map.of()).forEach((name, content) -> {
            if (!name.matches("[^/\\\\:\\x00][^\\\\:\\x00]*")
                    || List.of(name.split("/")).contains("..")) {
                throw content.fault(
                        "\"" + name + "\" is not inside the scratch folder; give a relative path without ..");
            }
            files.put(name, content.text());
        });
        return new Config(
                Optional.of(root),
                root.find("server").map(ServerEntry::read),
                tools,
                ToolSettings.values(root),
                files,
                probes(root),
                root.find("reset").map(Config::command).orElse(List.of()),
                Set.copyOf(root.find("ignore").map(Config::texts).orElse(List.of())),
                Effort.read(root));
    }

    public Config withEffort(Effort other) {
        return new Config(file, server, tools, values, files, probes, reset, ignore, other);
    }

    public List<String> toolNames() {
        return List.copyOf(tools.keySet());
    }

    /** Where relative paths start. */
    Path folder() {
        return file.map(root -> folderOf(root.file())).orElse(Path.of("").toAbsolutePath());
    }

    boolean usesScratch() {
        return file.map(root -> root.json().toString().contains(Calls.SCRATCH)).orElse(false)
                || server.map(ServerEntry::usesScratch).orElse(false);
    }

    /** An error in the entry for this tool. */
    BadInput fault(String tool, String cause) {
        JsonField listed = file.orElseThrow().get("tools");
        return (listed.json().isObject() ? listed.get(tool) : listed).fault(cause);
    }

    static Path folderOf(Path file) {
        return Objects.requireNonNull(file.toAbsolutePath().normalize().getParent());
    }

    static List<String> texts(JsonField list) {
        return list.items().stream().map(JsonField::text).toList();
    }

    private static Probes probes(JsonField root) {
        Probes probes = new Probes(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (JsonField probe : root.find("probes").map(JsonField::items).orElse(List.of())) {
            if (probe.find("tool").isPresent()) {
                probes.tools.add(probe.only("tool", "arguments"));
            } else if (probe.find("directory").isPresent()) {
                probes.directories.add(probe.only("directory").get("directory").text());
            } else if (probe.find("command").isPresent()) {
                probes.commands.add(command(probe.only("command").get("command")));
            } else {
                throw probe.fault("a probe needs \"tool\", \"directory\" or \"command\"");
            }
        }
        return probes;
    }

    private static List<String> command(JsonField words) {
        if (!words.json().isArray() || words.json().isEmpty()) {
            throw words.fault("a command is a list of words, such as [\"sh\", \"-c\", \"...\"]");
        }
        return texts(words);
    }
}
