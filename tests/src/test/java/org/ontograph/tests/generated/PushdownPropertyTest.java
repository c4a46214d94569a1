package org.ontograph.tests.generated;

import java.util.List;
import org.ontograph.cypher.ast.CypherVersion;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestServer;

/** Pushdown, the cache and indexes change no answer. */
class PushdownPropertyTest {
    private static final long SEED = Long.getLong("ontograph.seed", 1);
    private static final int QUERIES = Integer.getInteger("ontograph.queries", 116);

    @OnBothHosts
    void everyModeGivesTheSameAnswers(TestServer server) {
        Comparison comparison = new Comparison();
        compare(new RandomGraph(SEED, RandomGraph.SMALL, List.of()), QUERIES - QUERIES / 12, server, comparison);
        compare(new RandomGraph(SEED + 1, RandomGraph.LARGE, List.of()), QUERIES / 12, server, comparison);
        comparison.conclude();
    }

    private static void compare(RandomGraph graph, int queries, TestServer server, Comparison comparison) {
        try (Subject plain = new Subject(graph, CypherVersion.CYPHER_25, server, false, List.of(Mode.JAVA));
                Subject bare =
                        new Subject(graph, CypherVersion.CYPHER_25, server, false, List.of(Mode.SQL, Mode.MEMORY));
                Subject indexed = new Subject(graph, CypherVersion.CYPHER_25, server, true, List.of(Mode.values()))) {
            for (Query query :
                    graph.queries(CypherVersion.CYPHER_25).limit(queries).toList()) {
                comparison.check(query, plain.answer(query, Mode.JAVA), List.of(bare, indexed));
            }
        }
    }
}
