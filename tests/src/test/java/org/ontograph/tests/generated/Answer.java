package org.ontograph.tests.generated;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Record;
import org.neo4j.driver.Result;
import org.neo4j.driver.Session;
import org.neo4j.driver.SimpleQueryRunner;
import org.neo4j.driver.Transaction;
import org.neo4j.driver.Value;
import org.neo4j.driver.exceptions.Neo4jException;
import org.neo4j.driver.summary.ResultSummary;
import org.neo4j.driver.summary.SummaryCounters;
import org.neo4j.driver.types.TypeSystem;
import org.ontograph.tests.conformance.Notation;

/**
 * All that is defined of what a query does, as text.
 *
 * @param effects the counters and the graph that a write leaves
 * @param summary null if it failed, and then the only row is the error
 */
record Answer(List<String> rows, List<String> effects, @Nullable ResultSummary summary) {
    private static final TypeSystem TYPES = TypeSystem.getDefault();
    private static final Query WHOLE_GRAPH = new Query(
            "MATCH (n) RETURN n AS e UNION ALL MATCH (a)-[r]->(b) RETURN [coalesce(a.id, a), r, coalesce(b.id, b)] AS e",
            Map.of(),
            Set.of());

    /** Runs the query after a prefix such as PROFILE, and rolls back what it writes. */
    static Answer of(Query query, String prefix, Session session) {
        try {
            if (!query.has(Query.Trait.WRITES)) {
                return run(query, prefix, session);
            }
            try (Transaction transaction = session.beginTransaction()) {
                Answer answer = run(query, prefix, transaction);
                List<String> effects = new ArrayList<>(answer.effects);
                effects.addAll(run(WHOLE_GRAPH, "", transaction).rows);
                return new Answer(answer.rows, effects, answer.summary);
            }
        } catch (Neo4jException e) {
            return new Answer(List.of(e.code() + ": " + e.getMessage()), List.of(), null);
        }
    }

    /** Empty if the two agree. No generated query should fail, so a failure agrees with nothing. */
    Optional<String> differenceFrom(Answer expected) {
        if (summary == null || expected.summary == null) {
            return Optional.of("fails: " + (summary == null ? rows : "(only the reference) " + expected.rows));
        }
        return difference("rows", expected.rows, rows).or(() -> difference("effects", expected.effects, effects));
    }

    private static Answer run(Query query, String prefix, SimpleQueryRunner runner) {
        Result result = runner.run(prefix + query.text(), new HashMap<String, Object>(query.parameters()));
        Stream<String> rows = result.list(row -> text(row, query.has(Query.Trait.BLURS_NUMBERS))).stream();
        ResultSummary summary = result.consume();
        return new Answer(
                (query.has(Query.Trait.ORDERED) ? rows : rows.sorted()).toList(),
                List.of(text(summary.counters())),
                summary);
    }

    private static String text(SummaryCounters counters) {
        return "nodes +%d -%d, relationships +%d -%d, labels +%d -%d, properties %d"
                .formatted(
                        counters.nodesCreated(),
                        counters.nodesDeleted(),
                        counters.relationshipsCreated(),
                        counters.relationshipsDeleted(),
                        counters.labelsAdded(),
                        counters.labelsRemoved(),
                        counters.propertiesSet());
    }

    private static String text(Record row, boolean blursNumbers) {
        Notation notation = new Notation(value -> scalar(value, blursNumbers), false);
        return row.fields().stream()
                .map(field ->
                        field.key().startsWith(Query.BAG) && !field.value().isNull()
                                ? field.value().asList(notation::of).stream()
                                        .sorted()
                                        .toList()
                                        .toString()
                                : notation.of(field.value()))
                .collect(Collectors.joining(" | "));
    }

    private static String scalar(Value value, boolean blursNumbers) {
        if (blursNumbers
                && value.hasType(TYPES.FLOAT())
                && value.asDouble() == Math.rint(value.asDouble())
                && Math.abs(value.asDouble()) < 0x1p63) {
            return Long.toString((long) value.asDouble());
        }
        String text = value.toString();
        return text.length() > 60 ? text.substring(0, 10) + "…" + text.hashCode() : text;
    }

    private static Optional<String> difference(String part, List<String> expected, List<String> actual) {
        return expected.equals(actual)
                ? Optional.empty()
                : Optional.of("%s differ (%d expected, %d given)%n  missing %s%n  extra   %s"
                        .formatted(
                                part,
                                expected.size(),
                                actual.size(),
                                firstFew(expected, actual),
                                firstFew(actual, expected)));
    }

    /** What the one has more often than the other; if nothing, its first row that is out of place. */
    private static List<String> firstFew(List<String> one, List<String> other) {
        Map<String, Integer> counts = new HashMap<>();
        other.forEach(row -> counts.merge(row, 1, Integer::sum));
        List<String> surplus = one.stream()
                .filter(row -> counts.merge(row, -1, Integer::sum) < 0)
                .limit(2)
                .map(row -> row.substring(0, Math.min(row.length(), 500)))
                .toList();
        return surplus.isEmpty() && one.size() == other.size()
                ? List.of("out of place: " + one.get(Arrays.mismatch(one.toArray(), other.toArray())))
                : surplus;
    }
}
