package org.ontograph.bench.ldbc;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** A table of times, with the ratio of each host to each reference. */
final class Comparison {
    /** The places of two contenders. */
    private record Ratio(String name, int host, int reference) {}

    private final List<Contender> contenders;
    private final Output output;
    private final List<Ratio> ratios = new ArrayList<>();
    private final List<Row> rows = new ArrayList<>();

    Comparison(List<Contender> contenders, Output output) {
        this.contenders = contenders;
        this.output = output;
        for (Contender reference : contenders) {
            for (Contender host : contenders) {
                if (reference.isReference() && !host.isReference()) {
                    ratios.add(new Ratio(
                            host.name() + " / " + reference.name(),
                            contenders.indexOf(host),
                            contenders.indexOf(reference)));
                }
            }
        }
    }

    void print(String title, List<Query> queries, Function<Query, Row> timing) {
        if (queries.isEmpty()) {
            return;
        }
        List<String> heads = new ArrayList<>(List.of("Row"));
        contenders.forEach(contender -> heads.add(contender.name() + ", ms"));
        ratios.forEach(ratio -> heads.add(ratio.name()));
        output.table(title, heads);
        queries.forEach(query -> add(timing.apply(query)));
        output.line("");
        List<Suite> suites = queries.stream().map(Query::suite).distinct().toList();
        suites.forEach(suite -> summarize(suite.title(), query -> query.suite() == suite));
        if (suites.containsAll(List.of(Suite.IC, Suite.IS))) {
            summarize("interactive reads", query -> query.suite().isInteractiveRead());
        }
    }

    private void add(Row row) {
        rows.add(row);
        List<String> cells = new ArrayList<>(List.of(row.query().name() + (row.agrees() ? "" : " (ANSWERS DIFFER)")));
        row.times().forEach(time -> cells.add(time.figure()));
        ratios.forEach(ratio ->
                cells.add(row.times().get(ratio.host()).over(row.times().get(ratio.reference()))));
        output.cells(cells);
        if (!row.isSound()) {
            output.markUnsound();
        }
    }

    /** A row without an answer counts with the timeout. Without a reference, the times themselves are summed up. */
    private void summarize(String group, Predicate<Query> member) {
        List<Row> members =
                rows.stream().filter(row -> member.test(row.query())).toList();
        for (Ratio ratio : ratios) {
            summarize(
                    ratio.name() + ", " + group,
                    members,
                    row -> row.times().get(ratio.host()).millis()
                            / row.times().get(ratio.reference()).millis());
        }
        if (ratios.isEmpty()) {
            for (Contender contender : contenders) {
                summarize(contender.name() + " in ms, " + group, members, row -> row.times()
                        .get(contenders.indexOf(contender))
                        .millis());
            }
        }
    }

    private void summarize(String subject, List<Row> members, ToDoubleFunction<Row> figure) {
        Row worst = members.stream().max(Comparator.comparingDouble(figure)).orElseThrow();
        double mean = Math.exp(
                members.stream().mapToDouble(figure).map(Math::log).average().orElseThrow());
        long unanswered = members.stream()
                .filter(row -> !row.times().stream().allMatch(Time::isAnswered))
                .count();
        output.line(String.format(
                Locale.ROOT,
                "- %s: geometric mean %.2f over %d rows, worst %.2f (%s)%s",
                subject,
                mean,
                members.size(),
                figure.applyAsDouble(worst),
                worst.query().name(),
                unanswered == 0 ? "" : "; in " + unanswered + " a missing answer counts as the timeout"));
    }
}
