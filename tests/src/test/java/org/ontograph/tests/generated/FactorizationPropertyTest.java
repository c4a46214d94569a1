package org.ontograph.tests.generated;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.neo4j.driver.Record;
import org.neo4j.driver.Result;
import org.neo4j.driver.Session;
import org.neo4j.driver.TransactionConfig;
import org.neo4j.driver.exceptions.Neo4jException;
import org.neo4j.driver.summary.ProfiledPlan;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;

/** Counting and summing without listing the matches gives what listing them gives. */
class FactorizationPropertyTest {
    private static final long SEED = Long.getLong("ontograph.seed", 1);
    private static final int QUERIES = Integer.getInteger("ontograph.queries", 200);
    private static final String LISTING = "CYPHER forbid=factorization ";

    @OnBothHosts
    void generatedPatternsCountAlike(TestGraph graph) {
        RandomCounts random = new RandomCounts(SEED);
        graph.run(random.graph(8, 40));
        int factorized = 0;
        try (Session session = Mode.MEMORY.sessionOn(graph)) {
            for (int i = 0; i < QUERIES; i++) {
                String query = random.query();
                Result counted = session.run(
                        "PROFILE CYPHER force=factorization " + (i % 4 == 0 ? "force=hash_join " : "") + query);
                List<List<Object>> rows = rows(counted);
                factorized += wasFactorized(counted.consume().profile()) ? 1 : 0;
                assertThat(rows).as(query).containsExactlyInAnyOrderElementsOf(rows(session.run(LISTING + query)));
            }
        }
        assertThat(factorized).as("queries whose matches were not listed").isGreaterThan(QUERIES / 4);
    }

    /** Large enough for helper threads, long rows, and reading an edge from its rare end. */
    @OnBothHosts
    void aLargerGraphCountsAlike(TestGraph graph) {
        graph.run(
                """
                UNWIND range(0, 2999) AS k CREATE (n:N {k: k}) FOREACH (rare IN CASE WHEN k % 97 = 0 THEN [1] END | SET n:Rare)
                WITH collect(n) AS all UNWIND range(0, 8999) AS i
                WITH all[i * 7919 % 3000] AS a, all[i * i % 2999 % (1 + i % 600)] AS b CREATE (a)-[:R]->(b)""");
        try (Session session = Mode.MEMORY.sessionOn(graph)) {
            assertAllCountAlike(
                    session,
                    "MATCH (a)-[:R]-(b)-[:R]-(c)-[:R]-(a) RETURN count(*)",
                    "MATCH (a:N)-[:R]->(b)-[:R]->(c:Rare) WHERE a <> c AND NOT (a)-[:R]-(c) RETURN b.k % 5, count(*), sum(a.k)",
                    "MATCH (a:N) OPTIONAL MATCH (a)-[:R]->(b:Rare) RETURN count(*), count(b)",
                    "MATCH (a:N)-[:R]->()-[:R]->(c) RETURN a.k % 3, c.k % 3, count(*)");
        }
    }

    /** With parallel relationships and lone nodes, first without a self-loop and then with one. */
    @OnBothHosts
    void undirectedTrianglesCountAlike(TestGraph graph) {
        graph.run(
                """
                UNWIND range(0, 41) AS k CREATE (n:N {k: k}) WITH collect(n) AS all UNWIND range(0, 299) AS i
                WITH all[i * 7919 % 40] AS a, all[i * i % 37] AS b WHERE a <> b CREATE (a)-[:R]->(b)""");
        try (Session session = Mode.MEMORY.sessionOn(graph)) {
            for (int loops = 0; loops < 2; loops++) {
                String twoSteps = "MATCH (a:N)-[:R]-(b:N)-[:R]-(c:N)";
                assertAllCountAlike(
                        session,
                        twoSteps + "-[:R]-(a) RETURN count(*)",
                        twoSteps + "-[:R]-(a) RETURN b.k, count(*), sum(a.k), sum(c.k * c.k)",
                        twoSteps + "-[:R]->(:N) WHERE a <> c AND NOT (a)-[:R]-(c) RETURN a.k, count(*)",
                        twoSteps + " WHERE (a)-[:R]-(c) RETURN c.k, count(*), sum(b.k)");
                graph.run("MATCH (n:N {k: 1}) CREATE (n)-[:R]->(n)");
            }
        }
    }

    @OnBothHosts
    void matchesThatCouldNeverBeListedAreCountedAndALongJoinIsCancelled(TestGraph graph) {
        graph.run(
                "UNWIND range(1, 150) AS k CREATE (n:N) WITH collect(n) AS all UNWIND all AS a UNWIND all AS b WITH a, b WHERE a <> b CREATE (a)-[:R]->(b)");
        try (Session session = Mode.MEMORY.sessionOn(graph)) {
            String star =
                    "MATCH (a:N)-[:R]->(), (a)-[:R]->(), (a)-[:R]->(), (a)-[:R]->(), (a)-[:R]->() RETURN count(*)";
            assertThat(session.run(star).single().get(0).asLong()).isEqualTo(150L * 149 * 148 * 147 * 146 * 145);
            String clique =
                    "MATCH (a)-->(b) MATCH (a)-->(c) MATCH (b)-->(c) MATCH (a)-->(d) MATCH (b)-->(d) MATCH (c)-->(d)"
                            + " MATCH (a)-->(e) MATCH (b)-->(e) MATCH (c)-->(e) MATCH (d)-->(e) RETURN count(*)";
            TransactionConfig brief = TransactionConfig.builder()
                    .withTimeout(Duration.ofMillis(500))
                    .build();
            assertThatThrownBy(() -> session.run(clique, brief).consume())
                    .isInstanceOfSatisfying(Neo4jException.class, failure -> assertThat(failure.code())
                            .contains("TransactionTimedOut"));
            assertThat(session.run("MATCH (a)-->()-->(a) RETURN count(*)")
                            .single()
                            .get(0)
                            .asLong())
                    .isEqualTo(150 * 149);
        }
    }

    private static void assertAllCountAlike(Session session, String... queries) {
        for (String query : queries) {
            Result counted = session.run("PROFILE " + query);
            List<List<Object>> rows = rows(counted);
            ProfiledPlan plan = counted.consume().profile();
            assertThat(wasFactorized(plan))
                    .as(
                            "%s as %s",
                            query,
                            operators(plan).map(ProfiledPlan::operatorType).toList())
                    .isTrue();
            assertThat(rows).as(query).containsExactlyInAnyOrderElementsOf(rows(session.run(LISTING + query)));
        }
    }

    private static List<List<Object>> rows(Result result) {
        return result.list().stream()
                .map(Record::values)
                .map(row -> row.stream().map(value -> value.asObject()).toList())
                .toList();
    }

    /** The operator's second child is the plan that lists the matches. */
    private static boolean wasFactorized(ProfiledPlan root) {
        return operators(root)
                .anyMatch(operator -> operator.operatorType().equals("FactorizedCount")
                        && operator.records() > 0
                        && operator.children().get(1).records() == 0);
    }

    private static Stream<ProfiledPlan> operators(ProfiledPlan root) {
        return Stream.concat(Stream.of(root), root.children().stream().flatMap(FactorizationPropertyTest::operators));
    }
}
