package dev.plmcheck.cli;

import dev.plmcheck.campaign.Report;

/** How a command ends. Where several apply, the one listed last wins. */
enum Status {
    OK(0),
    INCONCLUSIVE(3),
    /** A pass diverged, a program raised, or a claim was refuted. */
    FAILED(1),
    BAD_INPUT(2),
    INTERNAL_ERROR(70);

    private final int code;

    Status(int code) {
        this.code = code;
    }

    static Status of(Report report) {
        if (!report.problems().isEmpty()) {
            return BAD_INPUT;
        }
        return switch (report.verdict()) {
            case EQUIVALENT -> OK;
            case DIVERGENT -> FAILED;
            case INCONCLUSIVE -> INCONCLUSIVE;
        };
    }

    Status and(Status other) {
        return compareTo(other) >= 0 ? this : other;
    }

    int code() {
        return code;
    }
}
