package org.ontograph.tests.generated;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.neo4j.driver.Config;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.Logging;
import org.neo4j.driver.Session;
import org.ontograph.tests.harness.TestHost;
import org.ontograph.tests.harness.TestServer;

/** Generated queries get Neo4j's answers. It needs the Bolt URI of an empty Neo4j without authentication. */
@Tag("long")
@EnabledIfSystemProperty(named = "ontograph.neo4j", matches = ".+")
class AgainstNeo4jTest {
    private static final long SEED = Long.getLong("ontograph.seed", 1);
    private static final int QUERIES = Integer.getInteger("ontograph.queries", 5000);
    private static final int QUERIES_PER_SMALL_GRAPH = 230;
    private static final int QUERIES_PER_LARGE_GRAPH = 40;

    @Test
    void bothHostsAgreeWithNeo4j() {
        Comparison comparison = new Comparison();
        try (Driver driver = GraphDatabase.driver(
                        System.getProperty("ontograph.neo4j"),
                        Config.builder().withLogging(Logging.none()).build());
                Session neo4j = driver.session()) {
            assertThat(neo4j.run("MATCH (n) RETURN n LIMIT 1").list())
                    .as("the nodes of a Neo4j that this test fills and empties")
                    .isEmpty();
            int left = QUERIES;
            for (int round = 0; left > 0; round++) {
                boolean large = round % 3 == 2;
                RandomGraph graph = new RandomGraph(SEED + round, large ? RandomGraph.LARGE : RandomGraph.SMALL);
                List<Query> queries =
                        graph.queries(Math.min(left, large ? QUERIES_PER_LARGE_GRAPH : QUERIES_PER_SMALL_GRAPH));
                compare(graph, queries, neo4j, comparison);
                left -= queries.size();
                System.out.println(comparison);
            }
        }
        comparison.conclude();
    }

    private static void compare(RandomGraph graph, List<Query> queries, Session neo4j, Comparison comparison) {
        List<Subject> subjects = TestHost.available().stream()
                .map(host ->
                        new Subject(graph, TestServer.of(host), graph.seed() % 2 == 1, List.of(Mode.SQL, Mode.MEMORY)))
                .toList();
        try {
            graph.create(neo4j);
            queries.forEach(query -> comparison.check(query, Answer.of(query, "", neo4j), subjects));
        } finally {
            neo4j.run("MATCH (n) DETACH DELETE n").consume();
            subjects.forEach(Subject::close);
        }
    }
}
