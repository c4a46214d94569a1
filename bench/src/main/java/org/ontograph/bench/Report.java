package org.ontograph.bench;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ontograph.bench.server.Side;

/** The timings of a run, as Markdown. */
final class Report {
    private final Map<Dataset, List<Timing>> timings = new EnumMap<>(Dataset.class);
    private final List<Timing> interfaces = new ArrayList<>();

    void add(Dataset dataset, Timing timing) {
        timings.computeIfAbsent(dataset, first -> new ArrayList<>()).add(timing);
    }

    void addInterfaces(List<Timing> more) {
        interfaces.addAll(more);
    }

    Map<Dataset, List<Timing>> timings() {
        return timings;
    }

    boolean allAgree() {
        return all().allMatch(Timing::agrees);
    }

    String tables() {
        StringBuilder text = new StringBuilder();
        timings.forEach((dataset, rows) -> text.append(table(dataset.title(), Side.NAMES, rows)));
        if (!interfaces.isEmpty()) {
            text.append(table("Other interfaces", Interfaces.NAMES, interfaces));
        }
        for (int side = 1; side < Side.NAMES.size(); side++) {
            text.append(summary(side));
        }
        return text.toString();
    }

    private String summary(int side) {
        DoubleSummaryStatistics logs = all().filter(Timing::agrees)
                .mapToDouble(timing -> Math.log(timing.ratio(side)))
                .summaryStatistics();
        return String.format(
                Locale.ROOT,
                "%s host: geometric mean %.2f over %d rows, worst %.2f.%n",
                Side.NAMES.get(side),
                Math.exp(logs.getAverage()),
                logs.getCount(),
                Math.exp(logs.getMax()));
    }

    private Stream<Timing> all() {
        return timings.values().stream().flatMap(List::stream);
    }

    private static String table(String title, List<String> sides, List<Timing> rows) {
        List<String> heads = Stream.concat(
                        sides.stream().map(side -> side + ", ms"),
                        sides.stream().skip(1).map(side -> side + " / " + sides.get(0)))
                .toList();
        return "### " + title + "\n\n| Row | " + String.join(" | ", heads) + " |\n|---|" + "---:|".repeat(heads.size())
                + "\n" + rows.stream().map(Timing::line).collect(Collectors.joining("\n")) + "\n\n";
    }
}
