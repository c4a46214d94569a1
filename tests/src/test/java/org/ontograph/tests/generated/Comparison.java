package org.ontograph.tests.generated;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.neo4j.driver.Values;
import org.neo4j.driver.summary.ProfiledPlan;
import org.neo4j.driver.summary.ResultSummary;

/** Compares answers with the expected ones, and keeps count of what the queries have exercised. */
final class Comparison {
    static final String RETURNS_ROWS = "return rows";
    static final String PUSHES_DOWN = "run a filter, join or aggregate as SQL";
    static final String SPANS_BATCHES = "pass more than 1,024 rows";
    static final String FROM_MEMORY = "also run from memory";

    /** Each is a regular expression. */
    static final List<String> CLAUSES = List.of(
            "OPTIONAL MATCH",
            "WHERE",
            "WITH",
            "UNWIND",
            "DISTINCT",
            "count\\(",
            "ORDER BY",
            "SKIP",
            "LIMIT",
            "UNION",
            "CALL",
            "EXISTS",
            "COUNT",
            "COLLECT",
            "\\[\\(n",
            "\\*\\d",
            "\\)\\{\\d",
            "hortestPath",
            "SHORTEST",
            "CREATE",
            "MERGE",
            "SET",
            "REMOVE",
            "DELETE",
            "FOREACH");

    /** A comparison with a property or a given value, a step along a relationship, or an aggregate. */
    private static final Pattern REAL_WORK =
            Pattern.compile("given\\.c|IS (NOT )?NULL|precedence|AS far|GROUP BY|(count|min|max|sum)\\(");

    private final Map<String, Integer> counts = new LinkedHashMap<>();
    private final List<String> differences = new ArrayList<>();
    private int queries;

    void check(Query query, Answer expected, List<Subject> subjects) {
        Set<String> seen = new HashSet<>();
        Map<String, List<String>> found = new LinkedHashMap<>();
        for (Subject subject : subjects) {
            for (Mode mode : subject.modes()) {
                Answer answer = subject.answer(query, mode);
                answer.differenceFrom(expected)
                        .ifPresent(difference -> found.computeIfAbsent(difference, key -> new ArrayList<>())
                                .add(mode + " " + subject));
                ResultSummary summary = answer.summary();
                if (summary != null) {
                    observe(summary.profile(), mode, seen);
                }
            }
        }
        queries++;
        if (expected.summary() != null && !expected.rows().isEmpty()) {
            seen.add(RETURNS_ROWS);
        }
        CLAUSES.stream()
                .filter(clause -> Pattern.compile(clause).matcher(query.text()).find())
                .forEach(seen::add);
        seen.forEach(fact -> counts.merge(fact, 1, Integer::sum));
        if (!found.isEmpty()) {
            String difference = query
                    + found.entrySet().stream()
                            .map(entry -> "\n  " + entry.getValue() + "\n  " + entry.getKey())
                            .collect(Collectors.joining());
            System.out.println("DIFFERS " + difference);
            differences.add(query.text());
        }
    }

    /** Fails unless all agreed, and the queries were worth comparing. */
    void conclude() {
        System.out.println(this);
        assertThat(differences)
                .as("queries whose differences are printed above")
                .isEmpty();
        assertThat(counts).containsKeys(CLAUSES.toArray(String[]::new)).containsKey(SPANS_BATCHES);
        assertThat(List.of(RETURNS_ROWS, PUSHES_DOWN, FROM_MEMORY))
                .allSatisfy(fact -> assertThat(percent(fact)).as(fact).isGreaterThan(50));
    }

    @Override
    public String toString() {
        return Stream.of(RETURNS_ROWS, PUSHES_DOWN, FROM_MEMORY, SPANS_BATCHES)
                .map(fact -> percent(fact) + "% " + fact)
                .collect(Collectors.joining(
                        ", ", (queries - differences.size()) + " of " + queries + " queries agree: ", ""));
    }

    private long percent(String fact) {
        return Math.round(100.0 * counts.getOrDefault(fact, 0) / queries);
    }

    /** A fragment that gave no row may never have had an input, so its input is what tells that it ran. */
    private static void observe(ProfiledPlan step, Mode mode, Set<String> seen) {
        String details = requireNonNull(step.arguments().get("Details")).asString();
        if (mode == Mode.SQL
                && step.operatorType().equals("Pushed")
                && REAL_WORK.matcher(details).find()
                && hadInput(step)) {
            seen.add(PUSHES_DOWN);
        }
        if (step.records() > 1024) {
            seen.add(SPANS_BATCHES);
        }
        if (Values.value("memory").equals(step.arguments().get("Source"))) {
            seen.add(FROM_MEMORY);
        }
        step.children().forEach(child -> observe(child, mode, seen));
    }

    private static boolean hadInput(ProfiledPlan step) {
        return step.records() > 0 || step.children().get(0).records() > 0;
    }
}
