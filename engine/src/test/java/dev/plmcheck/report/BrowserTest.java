package dev.plmcheck.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plmcheck.oracle.Fact;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page in headless Chromium. */
@Tag("external")
class BrowserTest {
    private static final int WIDTH = 1200;
    private static final int ADDED_LINE = 0xffe2f5e8;
    private static final int FAILED_CALL = 0xffb3261e;

    @TempDir
    Path folder;

    @BeforeEach
    void writePage() {
        Check check = SampleFinding.check(SampleFinding.with(new Fact("log", "</td><img src=x>", "[1]")));
        new HtmlReport(List.of(check), List.of()).save(folder.resolve("report.html"), Assertions::fail);
    }

    @Test
    void aValueStaysText() throws Exception {
        assertThat(chromium("--dump-dom"))
                .contains("<td>&lt;/td&gt;&lt;img src=x&gt;</td>")
                .doesNotContain("<img");
    }

    @Test
    void theSequentialRunIsDrawnOnTheLeftAndTheRewriteOnTheRight() throws Exception {
        chromium("--screenshot=" + folder.resolve("page.png"));
        BufferedImage page = ImageIO.read(folder.resolve("page.png").toFile());

        assertThat(area(page, 100, FAILED_CALL)).isGreaterThan(1000);
        assertThat(area(page, 100, ADDED_LINE)).isZero();
        assertThat(area(page, WIDTH / 2, ADDED_LINE)).isGreaterThan(1000);
    }

    /** The pixels of one colour, in a strip 500 wide. */
    private static long area(BufferedImage page, int left, int colour) {
        return IntStream.of(page.getRGB(left, 0, 500, page.getHeight(), null, 0, 500))
                .filter(pixel -> pixel == colour)
                .count();
    }

    private String chromium(String action) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                "chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync"
                        .split(" ")));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        command.addAll(List.of(
                "--window-size=" + WIDTH + ",900",
                "--user-data-dir=" + folder.resolve("profile"),
                action,
                folder.resolve("report.html").toUri().toString()));
        Process browser = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String output = new String(browser.getInputStream().readAllBytes(), UTF_8);
        assertThat(browser.waitFor()).isZero();
        return output;
    }
}
