package org.ontograph.tests.generated;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.neo4j.driver.Record;
import org.neo4j.driver.Session;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;

/** Testing candidates by their ids changes no answer, on values that are near each other and on rows that have changed. */
class PrefilterPropertyTest {
    private static final long SEED = Long.getLong("ontograph.seed", 1);
    private static final int QUERIES = Integer.getInteger("ontograph.queries", 120);
    private static final int NODES = 60;
    private static final int RELATIONSHIPS = 900;

    private static final List<String> NUMBERS = List.of(
            "-3",
            "0",
            "1",
            "2",
            "7",
            "-0.0",
            "0.0",
            "1.0",
            "1.5",
            "0.0 / 0.0",
            "9007199254740993",
            "9007199254740992.0");
    private static final List<String> TIMES = List.of(
            "date('2024-05-01')",
            "date('2024-05-02')",
            "datetime('2024-05-01T12:00Z')",
            "datetime('2024-05-01T14:00+02:00')",
            "datetime('2024-05-01T12:00[UTC]')",
            "datetime('2024-05-01T12:00:00.0005Z')",
            "datetime('2024-05-01T12:00:00.001Z')",
            "datetime('1969-12-31T23:59:59.9995Z')");

    private final Dice dice = new Dice(SEED);

    @OnBothHosts
    void theAnswersAreThoseOfTestingEachRow(TestGraph graph) {
        graph.run("UNWIND " + listOf(NODES) + " AS row CREATE (n:N {k: row[0], v: row[1], i: row[2]})"
                + " FOREACH (labelled IN CASE WHEN row[2] % 3 > 0 THEN [1] END | SET n:A)");
        graph.run("UNWIND " + listOf(RELATIONSHIPS) + " AS row MATCH (a {k: row[0] % 60}), (b {k: row[2]})"
                + " CREATE (a)-[:R {k: row[0], v: row[1], i: row[2]}]->(b)");
        graph.run("CREATE INDEX FOR (n:A) ON (n.i)");
        int answered = 0;
        try (Session session = Mode.MEMORY.sessionOn(graph)) {
            for (int i = 0; i < QUERIES; i++) {
                if (i > QUERIES / 2) {
                    session.run(change()).consume();
                }
                String query = query();
                List<Record> expected =
                        session.run("CYPHER forbid=prefilter " + query).list();
                answered += expected.isEmpty() ? 0 : 1;
                assertThat(session.run("CYPHER force=prefilter " + query).list())
                        .as(query)
                        .isEqualTo(expected);
            }
        }
        assertThat(answered).isGreaterThan(QUERIES / 2);
    }

    @OnBothHosts
    void aSortThatFailedLeavesNoBoundForItsNextRun(TestGraph graph) {
        graph.run("UNWIND range(0, 2000) + [-1] AS i CREATE (:N {i: i})");
        String query =
                """
                CYPHER force=prefilter UNWIND [-1, 10] AS low
                RETURN CASE
                    WHEN COLLECT { MATCH (n:N) WHERE n.i >= low RETURN n.i ORDER BY n.i, 1 / (n.i + 1) LIMIT 1 } = [10]
                        OR low < 0
                    THEN 'kept' ELSE 'lost' END""";
        try (Session session = Mode.MEMORY.sessionOn(graph)) {
            // Builds the parts, since a statement that makes many round trips stops prefiltering.
            session.run(query).consume();
            List<String> verdicts = session.run(query).list(row -> row.get(0).asString());
            assertThat(verdicts).containsExactly("kept", "kept");
        }
    }

    private String listOf(int size) {
        return IntStream.range(0, size)
                .mapToObj(k -> "[" + k + ", " + value() + ", " + node() + "]")
                .collect(Collectors.joining(", ", "[", "]"));
    }

    private String value() {
        return dice.percent(10) ? dice.pick("null", "'1'", "[1]") : dice.pick(dice.percent(60) ? NUMBERS : TIMES);
    }

    private int node() {
        return dice.between(0, NODES - 1);
    }

    private String change() {
        return "MATCH (a {k: " + node() + "}), (b {k: " + node() + "}) "
                + dice.pick(
                        "SET a.v = " + value() + ", b.i = " + node(),
                        "SET a:A REMOVE b:A",
                        "CREATE (a)-[:R {k: -1, v: " + value() + "}]->(b)",
                        "MATCH (a)-[r]->() SET r.v = " + value(),
                        "MATCH (a)-[r]->() WITH r LIMIT 2 DELETE r");
    }

    private String query() {
        String pattern = dice.pick(
                "(a)-[r]->(b)",
                "(a:A)-[r:R]-(b:A)",
                "(a)-->(:A)<-[r]-(b)",
                "(a)-[r]->(b)--(c)-->(a)",
                "(a)<-[r]-(b:A)-->(a)");
        String conditions = String.join(" AND ", dice.several(1, 2, this::condition));
        String key = property() + dice.pick("", " DESC");
        return "MATCH " + pattern + " WHERE " + conditions + " RETURN a.k, b.k, r.k ORDER BY " + key + ", a.k, b.k, r.k"
                + dice.maybe(80, () -> " SKIP " + dice.between(0, 2) + " LIMIT " + dice.between(1, 9));
    }

    private String condition() {
        String operator = dice.pick(" = ", " <> ", " < ", " <= ", " > ", " >= ");
        String operand = dice.pick("coalesce(" + value() + ")", "a.v", "a.i", String.valueOf(node()));
        return dice.pick(
                property() + operator + operand,
                operand + operator + property(),
                "(b)-[:R]->(a)",
                "b.i >= 0",
                property() + dice.pick(" IS NULL", " IS NOT NULL"));
    }

    private String property() {
        return dice.pick("a", "b", "r") + dice.pick(".v", ".i");
    }
}
