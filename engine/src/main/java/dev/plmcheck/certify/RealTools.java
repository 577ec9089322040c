package dev.plmcheck.certify;

import dev.plmcheck.tool.Effect;
import dev.plmcheck.tool.Tool;
import dev.plmcheck.tool.Toolbox;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A running server's tools, for programs to call. No reset command is run: the calls are meant. */
public final class RealTools implements AutoCloseable {
    private final ServerSource source;
    private final Map<String, Effect> effects;

    private RealTools(Config config, Function<ServerSource, Map<String, Effect>> effects) {
        this.source = new ServerSource(config);
        try {
            this.effects = effects.apply(source);
        } catch (RuntimeException e) {
            source.close();
            throw e;
        }
    }

    /** With the effects that they earned. Throws {@link dev.plmcheck.text.BadInput} if they have changed since. */
    public static RealTools certified(Path certificate) {
        SavedCertificate saved = SavedCertificate.read(certificate);
        return new RealTools(saved.config(), saved::effects);
    }

    /** With the effects that they declare, taken on trust. */
    public static RealTools declared(Path configFile) {
        Config config = Config.read(configFile);
        return new RealTools(config, source -> {
            Map<String, Effect> effects = new LinkedHashMap<>();
            Candidate.all(config, source).stream()
                    .filter(Candidate::isListed)
                    .forEach(tool -> effects.put(tool.name(), tool.declared().orElse(Effect.WRITE)));
            return effects;
        });
    }

    public Toolbox toolbox() {
        List<? extends Tool> tools = source.current().tools().stream()
                .filter(tool -> effects.containsKey(tool.name()))
                .toList();
        return new Toolbox(effects, Toolbox.Clock.REAL, () -> () -> tools);
    }

    @Override
    public void close() {
        source.close();
    }
}
