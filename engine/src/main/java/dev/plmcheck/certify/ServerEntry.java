package dev.plmcheck.certify;

import dev.plmcheck.generators.calls.Calls;
import dev.plmcheck.mcp.Endpoint;
import dev.plmcheck.text.JsonField;
import dev.plmcheck.text.TextFiles;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A config's "server": an entry as in {@code mcpServers}, or a Python file, or a pointer to an entry in another file.
 *
 * @param layers the entries that make it up, of which the later override the earlier
 */
record ServerEntry(List<JsonField> layers) {
    private static final Pattern VARIABLE = Pattern.compile("\\$\\{(?:env:)?(\\w+)(?::-([^}]*))?}");
    private static final Pattern SCRIPT = Pattern.compile(".*\\.([cm]?[jt]s|py|rb|php|sh|jar|java)");

    static ServerEntry read(JsonField own) {
        own.only("command", "args", "env", "cwd", "url", "headers", "type", "python", "from", "name");
        List<JsonField> layers = new ArrayList<>();
        own.find("from")
                .ifPresent(from -> layers.add(named(
                        Config.folderOf(own.file()).resolve(from.text()),
                        own.find("name").map(JsonField::text))));
        layers.add(own);
        ServerEntry entry = new ServerEntry(layers);
        if (entry.find("url").isPresent()
                == (entry.find("command").isPresent() || entry.find("python").isPresent())) {
            throw own.fault("a server needs either \"command\", \"python\" or \"url\"");
        }
        entry.find("type").filter(type -> type.text().equals("sse")).ifPresent(type -> {
            throw type.fault("the older SSE transport is not supported; use stdio or streamable HTTP");
        });
        return entry;
    }

    /** One entry of a client's own settings, whose other keys are none of our business. */
    static JsonField named(Path file, Optional<String> name) {
        JsonField root = JsonField.read(file);
        JsonField servers = root.find("servers").orElseGet(() -> root.get("mcpServers"));
        Map<String, JsonField> entries = servers.fields();
        JsonField entry = entries.get(
                name.orElse(entries.size() == 1 ? entries.keySet().iterator().next() : ""));
        if (entry == null) {
            throw servers.fault(
                    name.map(it -> "no server is named \"" + it + "\"").orElse("choose a server with --server")
                            + "; the servers here are " + String.join(", ", entries.keySet()));
        }
        return entry;
    }

    /** Whether each session has a process of its own, which takes its memory with it. */
    boolean isProcess() {
        return find("url").isEmpty();
    }

    boolean usesScratch() {
        return layers.stream().anyMatch(layer -> layer.json().toString().contains(Calls.SCRATCH));
    }

    /** Expands variables, and tells {@code secrets} of what must not be shown. */
    Endpoint endpoint(Path scratch, Secrets secrets) {
        Function<JsonField, String> text = field -> expand(field, scratch, secrets);
        Optional<JsonField> url = find("url");
        if (url.isPresent()) {
            return url(url.get(), text, secrets);
        }
        Map<String, String> environment = new LinkedHashMap<>();
        merged("env").forEach((name, value) -> environment.put(name, text.apply(value)));
        environment.forEach(secrets::addVariable);
        List<String> words = new ArrayList<>(List.of(find("command").map(text).orElse("python3")));
        find("args").ifPresent(args -> args.items().forEach(arg -> words.add(text.apply(arg))));
        secrets.addCommand(words);
        if (words.get(0).contains("/")) {
            words.set(
                    0,
                    (find("cwd").map(JsonField::text).orElse("").contains(Calls.SCRATCH) ? folder() : directory(text))
                            .resolve(words.get(0))
                            .toString());
        }
        Optional<Path> python = python();
        python.ifPresent(file ->
                words.addAll(List.of("-c", TextFiles.resource(ServerEntry.class, "serve.py"), file.toString())));
        return new Endpoint.Command(
                python.map(file -> String.valueOf(file.getFileName())).orElse("the server"),
                words,
                environment,
                directory(text));
    }

    /** The local scripts that the command runs. If one changes, so may any tool. */
    List<Path> scripts() {
        Stream<String> words = Stream.concat(
                find("command").stream().map(JsonField::text),
                find("args").stream()
                        .flatMap(args -> args.items().stream())
                        .map(arg -> arg.json().asText()));
        Stream<Path> named = words.filter(SCRIPT.asMatchPredicate()).map(directory(JsonField::text)::resolve);
        return Stream.concat(python().stream(), named.filter(Files::isRegularFile))
                .toList();
    }

    private Path directory(Function<JsonField, String> text) {
        return folder().resolve(find("cwd").map(text).orElse("")).normalize();
    }

    private Optional<Path> python() {
        return find("python").map(file -> {
            Path path = folder().resolve(file.text()).normalize();
            if (!Files.isRegularFile(path)) {
                throw file.fault("no such file: " + path);
            }
            return path;
        });
    }

    private Endpoint url(JsonField field, Function<JsonField, String> text, Secrets secrets) {
        Map<String, String> headers = new LinkedHashMap<>();
        merged("headers").forEach((name, value) -> {
            try {
                HttpRequest.newBuilder().header(name, text.apply(value));
            } catch (IllegalArgumentException e) {
                throw value.fault("HTTP does not allow this header's name or value");
            }
            headers.put(name, text.apply(value));
        });
        headers.forEach(secrets::addHeader);
        try {
            URI uri = new URI(text.apply(field));
            if (uri.getHost() != null
                    && uri.getUserInfo() == null
                    && String.valueOf(uri.getScheme()).matches("https?")) {
                secrets.addCommand(List.of(uri.toString()));
                return new Endpoint.Url(uri, headers);
            }
        } catch (URISyntaxException e) {
            // Its message would repeat the URL, and any secret in it.
        }
        throw field.fault(
                "this must be an http or https URL such as http://localhost:3000/mcp, with any password in \"headers\"");
    }

    private Path folder() {
        return Config.folderOf(layers.get(layers.size() - 1).file());
    }

    private Optional<JsonField> find(String key) {
        return layers.stream().flatMap(layer -> layer.find(key).stream()).reduce((earlier, later) -> later);
    }

    private Map<String, JsonField> merged(String key) {
        Map<String, JsonField> merged = new LinkedHashMap<>();
        layers.forEach(layer -> layer.find(key).ifPresent(entries -> merged.putAll(entries.fields())));
        return merged;
    }

    private static String expand(JsonField field, Path scratch, Secrets secrets) {
        String text = field.json().isNumber() || field.json().isBoolean()
                ? field.json().asText()
                : field.text();
        return VARIABLE.matcher(text).replaceAll(variable -> {
            if (variable.group().equals(Calls.SCRATCH)) {
                return Matcher.quoteReplacement(scratch.toString());
            }
            String name = variable.group(1);
            String value = Optional.ofNullable(System.getenv(name))
                    .or(() -> Optional.ofNullable(variable.group(2)))
                    .orElseThrow(() -> field.fault("the environment variable " + name + " is not set"));
            secrets.addVariable(name, value);
            return Matcher.quoteReplacement(value);
        });
    }
}
