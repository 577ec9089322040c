package dev.plmcheck.cli;

import dev.plmcheck.campaign.Quantities;
import dev.plmcheck.certify.Certificate;
import dev.plmcheck.certify.CertificateFiles;
import dev.plmcheck.certify.CertificateJson;
import dev.plmcheck.certify.CertificateText;
import dev.plmcheck.certify.Certifier;
import dev.plmcheck.certify.Config;
import dev.plmcheck.certify.ConfigDraft;
import dev.plmcheck.oracle.claims.Refutation;
import dev.plmcheck.report.Columns;
import dev.plmcheck.report.ShellWords;
import dev.plmcheck.text.BadInput;
import dev.plmcheck.text.Extension;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "certify",
        description = {
            "Tests whether tools are read-only, stable, idempotent and safe to cancel or overlap, and writes a certificate.",
            "  plmcheck certify tools.json --init -- npx -y SERVER   writes the config",
            "  plmcheck certify tools.json                           certifies the tools that it lists",
            "Exits with 1 if something that a tool declares or the config requires is refuted, 2 on bad input or if the"
                    + " server breaks down, and 3 if what is required could not be tested."
        })
final class CertifyCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "CONFIG", description = "The config file.")
    Path config;

    @Parameters(
            index = "1..*",
            paramLabel = "SERVER",
            description =
                    "With --init: a command line (after --), a URL, a Python file, or a JSON file with mcpServers.")
    List<String> source = new ArrayList<>();

    @Option(names = "--init", description = "Write CONFIG from the server's tool list, and call no tool.")
    boolean init;

    @Option(
            names = "--allow-writes",
            description = "With --init: let every tool be called, not only those that say they are read-only.")
    boolean allowWrites;

    @Option(names = "--server", paramLabel = "NAME", description = "With --init: which of the mcpServers.")
    Optional<String> server = Optional.empty();

    @Option(
            names = {"--env", "--header"},
            paramLabel = "NAME=VALUE",
            description = "With --init: a variable for a command, or a header for a URL.")
    Map<String, String> environment = new LinkedHashMap<>();

    @Option(
            names = "--replay",
            paramLabel = "CERTIFICATE",
            description = "Only run this certificate's refutations again.")
    Optional<Path> replay = Optional.empty();

    @Option(names = "--seed", paramLabel = "S", description = "A number, or \"random\". Default: 1.")
    Optional<String> seed = Optional.empty();

    @Option(names = "--out", paramLabel = "DIR", description = "Where the certificate goes. Default: target/plmcheck.")
    Path folder = Path.of("target", "plmcheck");

    @Option(names = "--json", paramLabel = "FILE", description = "Also write the certificate here.")
    Optional<Path> json = Optional.empty();

    @Override
    Status run() {
        if (init == source.isEmpty() || (!init && (allowWrites || server.isPresent() || !environment.isEmpty()))) {
            throw new BadInput("a server and its options go with --init, as in: " + launcher()
                    + " certify tools.json --init -- COMMAND...");
        } else if (json.filter(file -> file.toAbsolutePath()
                        .normalize()
                        .equals(config.toAbsolutePath().normalize()))
                .isPresent()) {
            throw BadInput.at(config, 0, "--json would overwrite the config; name another file");
        }
        return init ? draft() : replay.map(this::replay).orElseGet(this::certify);
    }

    private Status draft() {
        Map<String, Boolean> tools = ConfigDraft.write(config, source, server, environment, allowWrites);
        Columns list = new Columns();
        tools.forEach((name, call) ->
                list.row(name, call ? "will be called" : "will not be called: it doesn't say that it is read-only"));
        out().print("Wrote " + config + ". No tool was called.\n\n" + list + "\n");
        if (tools.containsValue(false)) {
            out().println(
                            "If the server's data is disposable, set \"call\": true for the others, or start over with --allow-writes.");
        }
        out().println("Next: " + command());
        return Status.OK;
    }

    private Status certify() {
        long chosen = seed.map(text -> Quantities.seed("--seed", text)).orElse(Quantities.DEFAULT_SEED);
        Certificate certificate =
                Certifier.of(Config.read(config)).certify(chosen, step -> err().println("... " + step));
        out().print(CertificateText.of(certificate, false));
        certificate.errors().stream().limit(1).forEach(this::complain);
        String name = Extension.JSON.strip(String.valueOf(config.getFileName()));
        Path saved = CertificateFiles.save(certificate, folder, name);
        json.ifPresent(file -> CertificateJson.write(certificate, file));
        out().println("certificate: " + saved + " (also .txt and .html)");
        if (certificate.refutesAPromise()) {
            out().println("replay: " + command() + " --replay " + ShellWords.join(List.of(ShellWords.path(saved))));
            return Status.FAILED;
        }
        return !certificate.errors().isEmpty()
                ? Status.BAD_INPUT
                : certificate.isInconclusive() ? Status.INCONCLUSIVE : Status.OK;
    }

    private Status replay(Path certificate) {
        Map<String, Optional<Refutation>> results =
                Certifier.of(Config.read(config)).replay(certificate);
        results.forEach((label, again) -> out().println(
                        again.map(evidence -> CertificateText.refutation(label, evidence))
                                        .orElse("No longer seen: " + label + ".")
                                + "\n"));
        out().println(results.values().stream().filter(Optional::isPresent).count() + " of " + results.size()
                + " refutations happened again.");
        return results.values().stream().anyMatch(Optional::isPresent) ? Status.FAILED : Status.OK;
    }

    private String command() {
        return ShellWords.join(List.of(launcher(), "certify", ShellWords.path(config)));
    }
}
