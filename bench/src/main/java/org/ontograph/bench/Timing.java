package org.ontograph.bench;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** @param millis the median time of each side, the one that the others are compared with first */
record Timing(String name, List<Double> millis, boolean agrees) {
    double ratio(int side) {
        return millis.get(side) / millis.get(0);
    }

    /** A row of a Markdown table. */
    String line() {
        return "| " + name + (agrees ? "" : " (ANSWERS DIFFER)") + " | "
                + Stream.concat(
                                millis.stream().map(Timing::figure),
                                IntStream.range(1, millis.size())
                                        .mapToObj(side -> String.format(Locale.ROOT, "%.2f", ratio(side))))
                        .collect(Collectors.joining(" | "))
                + " |";
    }

    private static String figure(double millis) {
        return String.format(Locale.ROOT, millis < 10 ? "%.2f" : millis < 100 ? "%.1f" : "%.0f", millis);
    }
}
