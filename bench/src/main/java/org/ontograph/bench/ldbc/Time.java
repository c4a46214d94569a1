package org.ontograph.bench.ldbc;

import java.util.Locale;

/** @param millis the median; without an answer, the timeout */
record Time(double millis, Outcome outcome) {
    enum Outcome {
        ANSWERED,
        TIMED_OUT,
        FAILED
    }

    boolean isAnswered() {
        return outcome == Outcome.ANSWERED;
    }

    String figure() {
        return switch (outcome) {
            case ANSWERED -> String.format(Locale.ROOT, millis < 100 ? "%.2f" : "%.0f", millis);
            case TIMED_OUT -> String.format(Locale.ROOT, "> %.0f", millis);
            case FAILED -> "FAILED";
        };
    }

    /** The ratio to another time, or the bound on it that a timeout leaves. */
    String over(Time other) {
        if (outcome == Outcome.FAILED || other.outcome == Outcome.FAILED || !(isAnswered() || other.isAnswered())) {
            return "";
        }
        String bound = !isAnswered() ? "> " : other.isAnswered() ? "" : "< ";
        return bound + String.format(Locale.ROOT, "%.2f", millis / other.millis);
    }
}
