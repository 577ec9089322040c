package dev.plmcheck.generators;

import static dev.plmcheck.generators.SharedGuest.GUEST;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plmcheck.guest.Code;
import dev.plmcheck.syntax.InvalidSyntax;
import dev.plmcheck.tool.Toolbox;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class ReducerTest {
    private static final Duration AMPLE = Duration.ofMinutes(1);

    private static boolean compiles(String source) {
        try {
            GUEST.compile(Code.toRun(source, Toolbox.STANDARD.effects()));
            return true;
        } catch (InvalidSyntax e) {
            return false;
        }
    }

    private static String reduce(String source, Predicate<String> fails) {
        return Reducer.reduce(source, GUEST, candidate -> fails.test(candidate) && compiles(candidate), AMPLE);
    }

    private static String cause(String source) {
        return Reducer.cause(GUEST.parse(source));
    }

    @Test
    void wrappersGoAndNamesAndConstantsBecomePlain() {
        String source = """
                import math
                items12 = [40, 50]
                def main(limit):
                    for i in range(limit):
                        try:
                            with open_door() as door:
                                price7 = lookup("book") * math.pi
                                items12.append(77)
                        except ToolError as error:
                            continue
                    return price7
                print(main(3))
                """;

        assertThat(reduce(source, text -> text.matches("(?s).* = \\[.* = lookup.*append\\(\\d.*")))
                .isEqualTo("""
                xs = []
                x = lookup("book")
                xs.append(1)
                """);
    }

    @Test
    void aLineBreakStaysWhenTheFaultNeedsIt() {
        String source = """
                a = 1
                b = echo(
                    [a, 2])
                c = 3
                """;

        assertThat(reduce(source, text -> text.contains("echo(\n")).lines()).hasSize(2);
    }

    @Test
    void soDoesASemicolon() {
        assertThat(reduce(
                        "a = 1\nif a:\n    b = get(a); c = get(2); d = 4\n",
                        text -> text.matches("(?s).*get.*; [^\n]*get.*")))
                .isEqualTo("b = get(1); c = get(2)\n");
    }

    @Test
    void andAComment() {
        assertThat(reduce("a = 1\nb = 2  # type: int\nc = 3\n", text -> text.contains("# type")))
                .isEqualTo("b = 2  # type: int\n");
    }

    @Test
    void nothingIsTriedTwiceAndLittleThatCannotCompile() {
        Programs programs = Programs.start(1, "", List.of());
        List<String> all = new ArrayList<>();
        for (int i = 0; i < 20; i++) {
            List<String> tried = new ArrayList<>();
            String source = programs.get(i).source();
            String reduced = reduce(source, text -> tried.add(text) && text.matches("(?s).*echo.*"));

            assertThat(tried).doesNotHaveDuplicates();
            assertThat(reduced.lines()).hasSizeLessThanOrEqualTo(source.contains("echo") ? 2 : 60);
            all.addAll(tried);
        }
        assertThat(all)
                .hasSizeLessThan(20 * 25)
                .filteredOn(text -> !compiles(text))
                .hasSizeLessThan(3);
    }

    @Test
    void withNoTimeTheSourceComesBackUntested() {
        assertThat(Reducer.reduce("a = 1\nb = 2\n", GUEST, text -> true, Duration.ZERO))
                .isEqualTo("a = 1\nb = 2\n");
    }

    @Test
    void aCauseIgnoresNamesConstantsAndSpellingButNotShape() {
        String cause = cause("x = tool('lookup', key='book')\nprint(x, 1)\n");

        assertThat(cause("price = tools.echo(3)\nprint(price, 'a')\n")).isEqualTo(cause);
        assertThat(cause("y = apis.shop.search('o')\nprint(y, 2)\n")).isEqualTo(cause);
        assertThat(cause("x = lookup('book')\nprint(1, 1)\n")).isNotEqualTo(cause);
    }
}
