package org.ontograph.tests.generated;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.neo4j.driver.Config;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.Logging;
import org.neo4j.driver.Session;
import org.ontograph.cypher.ast.CypherVersion;
import org.ontograph.tests.harness.TestHost;
import org.ontograph.tests.harness.TestServer;

/**
 * Generated queries get Neo4j's answers, in the newest Cypher that it has. It needs the Bolt URI of an empty Neo4j
 * without authentication.
 */
@Tag("long")
@EnabledIfSystemProperty(named = "ontograph.neo4j", matches = ".+")
class AgainstNeo4jTest {
    private static final long SEED = Long.getLong("ontograph.seed", 1);
    private static final int QUERIES = Integer.getInteger("ontograph.queries", 5000);
    private static final int QUERIES_PER_SMALL_GRAPH = 230;
    private static final int QUERIES_PER_LARGE_GRAPH = 40;
    private static final String NAN = "NaN";

    /** The values that Neo4j Community can store: it computes vectors, but refuses one as a property. */
    private static final CypherVersion STORABLE = CypherVersion.CYPHER_5;

    /** Neo4j sorts it before an emoji if both are literals, and after it if one is a parameter. */
    private static final String ABOVE_SURROGATES = "\uFFFD";

    @Test
    @Timeout(value = 3, unit = TimeUnit.HOURS)
    void bothHostsAgreeWithNeo4j() {
        Comparison comparison = new Comparison();
        try (Driver driver = GraphDatabase.driver(
                        System.getProperty("ontograph.neo4j"),
                        Config.builder().withLogging(Logging.none()).build());
                Session neo4j = driver.session()) {
            assertThat(neo4j.run("MATCH (n) RETURN n LIMIT 1").list())
                    .as("the nodes of a Neo4j that this test fills and empties")
                    .isEmpty();
            // Neo4j counts the removal of a key that a node lacks only if it has met that key before.
            neo4j.run("CALL db.createProperty('made')").consume();
            CypherVersion version = neo4j.run("CALL dbms.components() YIELD name WHERE name = 'Cypher' RETURN name")
                            .hasNext()
                    ? CypherVersion.CYPHER_25
                    : CypherVersion.CYPHER_5;
            int left = QUERIES;
            for (int round = 0; left > 0; round++) {
                boolean large = round % 3 == 2;
                RandomGraph graph = new RandomGraph(
                        SEED + round,
                        large ? RandomGraph.LARGE : RandomGraph.SMALL,
                        round % 4 == 3 ? List.of(ABOVE_SURROGATES) : List.of(ABOVE_SURROGATES, NAN));
                List<Query> queries = graph.queries(version)
                        .filter(query -> isDefinedInNeo4j(query, graph))
                        .limit(Math.min(left, large ? QUERIES_PER_LARGE_GRAPH : QUERIES_PER_SMALL_GRAPH))
                        .toList();
                compare(graph, queries, neo4j, comparison);
                left -= queries.size();
                System.out.println(comparison);
            }
        }
        comparison.conclude();
    }

    /**
     * Neo4j puts two NaNs in one group only if they are the same Java object. And it streams rows through two clauses
     * that write the same thing, so that which one wins depends on the order of the rows.
     */
    private static boolean isDefinedInNeo4j(Query query, RandomGraph graph) {
        return (graph.avoided().contains(NAN) || !query.has(Query.Trait.GROUPS_VALUES))
                && !query.has(Query.Trait.OVERWRITES)
                && !query.has(Query.Trait.STORES_VECTORS)
                && !Neo4jFault.mayStrike(query);
    }

    private static void compare(RandomGraph graph, List<Query> queries, Session neo4j, Comparison comparison) {
        List<Subject> subjects = TestHost.available().stream()
                .map(host -> new Subject(
                        graph, STORABLE, TestServer.of(host), graph.seed() % 2 == 1, List.of(Mode.SQL, Mode.MEMORY)))
                .toList();
        ExecutorService ahead = Executors.newSingleThreadExecutor();
        try {
            graph.create(neo4j, STORABLE);
            List<CompletableFuture<Answer>> expected = queries.stream()
                    .map(query -> CompletableFuture.supplyAsync(() -> Answer.of(query, "", neo4j), ahead))
                    .toList();
            for (int i = 0; i < queries.size(); i++) {
                comparison.check(queries.get(i), expected.get(i).join(), subjects);
            }
        } finally {
            ahead.shutdown();
            neo4j.run("MATCH (n) DETACH DELETE n").consume();
            subjects.forEach(Subject::close);
        }
    }
}
