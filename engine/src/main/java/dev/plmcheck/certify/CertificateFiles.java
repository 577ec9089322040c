package dev.plmcheck.certify;

import dev.plmcheck.report.HtmlReport;
import dev.plmcheck.text.BadInput;
import dev.plmcheck.text.TextFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Saves a certificate in its three forms: JSON, text and a page. */
public final class CertificateFiles {
    private CertificateFiles() {}

    /** Returns the JSON file, which is the one that other commands read. */
    public static Path save(Certificate certificate, Path folder, String name) {
        Path json = folder.resolve(name + ".certificate.json");
        CertificateJson.write(certificate, json);
        TextFiles.write(folder.resolve(name + ".certificate.txt"), CertificateText.of(certificate, true));
        new HtmlReport(List.of(), tables(certificate)).save(folder.resolve(name + ".certificate.html"), problem -> {
            throw new BadInput(problem);
        });
        return json;
    }

    private static List<HtmlReport.Table> tables(Certificate certificate) {
        List<List<String>> verdicts = new ArrayList<>();
        List<List<String>> details = new ArrayList<>();
        for (Certificate.Entry tool : certificate.tools()) {
            verdicts.add(CertificateText.row(tool, claim -> tool.verdict(claim).word()));
            tool.verdicts()
                    .forEach((claim, verdict) -> details.add(List.of(
                            tool.name(),
                            claim + (tool.promised().contains(claim) ? " (promised)" : ""),
                            verdict.word(),
                            CertificateText.grounds(tool, claim))));
        }
        return List.of(
                new HtmlReport.Table(certificate.source(), CertificateText.HEADINGS, verdicts),
                new HtmlReport.Table(
                        "Summary",
                        List.of(CertificateText.conclusion(certificate)),
                        Stream.of(
                                        certificate.errors(),
                                        certificate.notes(),
                                        certificate.proof().map(CertificateText::proof).stream()
                                                .toList(),
                                        List.of(CertificateText.CAVEAT))
                                .flatMap(List::stream)
                                .map(List::of)
                                .toList()),
                new HtmlReport.Table("Evidence", List.of("tool", "claim", "verdict", "grounds"), details));
    }
}
