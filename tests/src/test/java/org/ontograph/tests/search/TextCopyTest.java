package org.ontograph.tests.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ontograph.tests.search.Searches.entries;
import static org.ontograph.tests.search.Searches.numbers;

import java.util.List;
import java.util.Map;
import java.util.Random;
import org.neo4j.driver.AccessMode;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;
import org.neo4j.driver.SimpleQueryRunner;
import org.neo4j.driver.Transaction;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;

/** The copy of a full-text index in memory follows the change history. */
class TextCopyTest {
    private static final String SEARCH =
            "CALL db.index.fulltext.queryNodes('words', 'plum') YIELD node RETURN node.n ORDER BY node.n";
    private static final String SCAN = "MATCH (d:Doc {text: 'plum'}) RETURN d.n ORDER BY d.n";
    private static final List<String> WRITES = List.of(
            "CREATE (:Doc {n: $n, text: 'plum'})",
            "MATCH (d {n: $n}) SET d.text = CASE d.text WHEN 'plum' THEN 'pear' ELSE 'plum' END",
            "MATCH (d {n: $n}) REMOVE d:Doc",
            "MATCH (d {n: $n}) SET d:Doc",
            "MATCH (d {n: $n}) DELETE d",
            "CREATE (:Other {n: $n, text: 'plum'})");

    @OnBothHosts
    void outlastsWritesThatLeaveItsTextsAlone(TestGraph graph) {
        try (TestRole role = graph.server().newRole();
                Session session = role.session(graph.name())) {
            graph.sql("SELECT og_grant(?, ?, 'read')", graph.name(), role.name());
            fill(graph);
            assertThat(found(session)).hasSize(8);
            // Only a search without the copy reads these.
            graph.sql("REVOKE SELECT ON %1$s_unfiltered, %1$s_ledger FROM PUBLIC".formatted(entries(graph, "words")));

            for (String write : List.of(
                    "CREATE (:Other {text: 'plum'})",
                    "UNWIND range(1, 5000) AS i CREATE (:Other)",
                    "MATCH (d:Doc) SET d.read = true",
                    "MATCH (o:Other) DELETE o")) {
                graph.run(write);
                assertThat(found(session)).as(write).hasSize(8);
            }
            graph.run(WRITES.get(1), Map.of("n", 1));
            assertThatThrownBy(() -> found(session)).hasMessageContaining("permission denied");
        }
    }

    @OnBothHosts
    void agreesWithTheTablesInEverySnapshot(TestGraph graph) {
        fill(graph);
        Random random = new Random(Long.getLong("ontograph.seed", 1));
        SessionConfig reading = SessionConfig.builder()
                .withDatabase(graph.name())
                .withDefaultAccessMode(AccessMode.READ)
                .build();
        try (Session session = graph.session();
                Session other = graph.driver().session(reading)) {
            for (int round = 0; round < 8; round++) {
                try (Transaction old = other.beginTransaction()) {
                    assertAgrees(old);
                    for (int step = 0; step < 4; step++) {
                        try (Transaction writing = session.beginTransaction()) {
                            writing.run(WRITES.get(random.nextInt(WRITES.size())), Map.of("n", random.nextInt(9)));
                            assertAgrees(writing);
                            if (random.nextInt(4) > 0) {
                                writing.commit();
                            }
                        }
                        assertAgrees(session);
                        assertAgrees(old);
                    }
                }
            }
        }
    }

    private static void fill(TestGraph graph) {
        graph.run("CREATE FULLTEXT INDEX words FOR (d:Doc) ON EACH [d.text]");
        graph.run("UNWIND range(1, 8) AS n CREATE (:Doc {n: n, text: 'plum'})");
    }

    private static void assertAgrees(SimpleQueryRunner runner) {
        assertThat(found(runner)).isEqualTo(numbers(runner.run(SCAN).list()));
    }

    private static List<Integer> found(SimpleQueryRunner runner) {
        return numbers(runner.run(SEARCH).list());
    }
}
