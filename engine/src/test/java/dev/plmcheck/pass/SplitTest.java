package dev.plmcheck.pass;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SplitTest {
    private static final Bench HOIST = Bench.of("split-hoist");
    private static final Bench SINK = Bench.of("split-sink");
    private static final Bench BOTH = Bench.of("split");

    @Test
    void aSubmitRisesPastAPrintButAWaitDoesNotSinkPastOne() {
        String source = """
                a = lookup("book")
                print("between")
                b = lookup("pen")
                """;

        assertThat(HOIST.millis(source)).isEqualTo(100);
        assertThat(SINK.millis(source)).isEqualTo(200);
    }

    @Test
    void aWaitSinksPastALocalThatNobodyCouldSeeButASubmitCannotRisePastItsArgument() {
        String source = """
                def total():
                    a = lookup("book")
                    key = "pen"
                    b = lookup(key)
                    return a + b
                result = total()
                """;

        assertThat(HOIST.millis(source)).isEqualTo(200);
        assertThat(SINK.millis(source)).isEqualTo(100);
        assertThat(BOTH.millis(source)).isEqualTo(100);
    }

    @Test
    void anAssignmentThatTheErrorShouldPreventIsABarrier() {
        assertThat(BOTH.millis("""
                a = lookup("book")
                key = "pen"
                b = lookup(key)
                """)).isEqualTo(200);
    }

    @Test
    void firstUseIsABarrierForTheCallThatUsesItAlone() {
        assertThat(BOTH.millis("""
                key = lookup("choose")
                price = lookup(key)
                result = price + lookup("shipping")
                """)).isEqualTo(200);
    }

    @Test
    void aReadStaysBehindAWriteInAHandler() {
        assertThat(BOTH.millis("""
                try:
                    lookup("book")
                except ToolError:
                    put("k", 1)
                result = get("k")
                """)).isEqualTo(200);
    }
}
