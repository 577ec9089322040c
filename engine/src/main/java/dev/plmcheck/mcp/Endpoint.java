package dev.plmcheck.mcp;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Where a server is. */
public sealed interface Endpoint {
    /** What messages call it. Arguments and queries are left out, since they may hold secrets. */
    String label();

    /**
     * A process to start.
     *
     * @param environment what to add to this process's own
     */
    record Command(String label, List<String> words, Map<String, String> environment, Path directory)
            implements Endpoint {}

    record Url(URI uri, Map<String, String> headers) implements Endpoint {
        @Override
        public String label() {
            return uri.getScheme() + "://" + uri.getHost() + (uri.getPort() < 0 ? "" : ":" + uri.getPort());
        }
    }
}
