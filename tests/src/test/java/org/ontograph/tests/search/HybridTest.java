package org.ontograph.tests.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.ontograph.tests.search.Searches.column;
import static org.ontograph.tests.search.Searches.numbers;

import java.util.List;
import org.neo4j.driver.Record;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.OnPlJava;
import org.ontograph.tests.harness.TestGraph;

class HybridTest {
    private static final String SEARCH =
            """
            MATCH (start {n: 0})
            CALL ontograph.search({text: 'gasket (pump', vector: [1, 0], fulltextIndex: 'words', vectorIndex: 'Part_v', %s})
            YIELD node, score, vectorScore, vectorRank, textScore, textRank, hops
            RETURN node.n, score, vectorScore, vectorRank, textScore, textRank, hops""";

    /** By vector 1, 2, 3, 4; by text 3, 2; from the start, 4 is one hop away, 3 two, 2 three and 1 four. */
    private static void createParts(TestGraph graph) {
        graph.run(
                """
                CREATE (:Start {n: 0})-[:R]->(:Part {n: 4, v: [-1, 0], text: 'tank'})
                    <-[:R]-(:Part {n: 3, v: [0, 1], text: 'pump gasket'})-[:R]->(:Part {n: 2, v: [3, 4], text: 'pump'})
                    -[:R]->(:Part {n: 1, v: [1, 0], text: 'valve'})""");
        graph.run("CREATE FULLTEXT INDEX words FOR (p:Part) ON EACH [p.text]");
        graph.sql("SELECT og_add_embedding(?, 'Part', 'v', 2)", graph.name());
    }

    @OnBothHosts
    void fusesThreeRanksAndReturnsEachPart(TestGraph graph) {
        createParts(graph);
        List<Record> rows = graph.run(SEARCH.formatted("anchor: start"));

        assertThat(numbers(rows)).containsExactly(3, 2, 4, 1);
        assertThat(rows).extracting(row -> row.get("hops").asObject()).containsExactly(2L, 3L, 1L, null);
        assertThat(rows).extracting(row -> row.get("vectorRank").asObject()).containsExactly(3L, 2L, 4L, 1L);
        assertThat(rows).extracting(row -> row.get("textRank").asObject()).containsExactly(1L, 2L, null, null);
        Record best = rows.get(0);
        assertThat(best.get("score").asDouble()).isCloseTo(1.0 / 63 + 1.0 / 61 + 1.0 / 62, within(1e-12));
        assertThat(best.get("vectorScore").asDouble()).isEqualTo(0.5);
        assertThat(best.get("textScore").asDouble()).isPositive();
    }

    @OnBothHosts
    void takesWeightsAFilterAndK(TestGraph graph) {
        createParts(graph);
        assertThat(numbers(graph.run(SEARCH.formatted("textWeight: 0, k: 2")))).containsExactly(1, 2);
        assertThat(numbers(graph.run(SEARCH.formatted("filter: 'node.n <> $n', parameters: {n: 3}"))))
                .containsExactly(2, 1, 4);
        assertThat(
                        numbers(
                                graph.run(
                                        "CALL ontograph.search({query: 'pump -gasket', fulltextIndex: 'words'}) YIELD node RETURN node.n")))
                .containsExactly(2);
        assertThatThrownBy(() -> graph.run(SEARCH.formatted("graphWeight: -1"))).hasMessageContaining("weight");
        assertThatThrownBy(() -> graph.run(SEARCH.formatted("ancor: start"))).hasMessageContaining("no key `ancor`");
    }

    @OnBothHosts
    void fusesVectorsAndHopsInSql(TestGraph graph) {
        createParts(graph);
        long start = graph.run("MATCH (s:Start) RETURN id(s)").get(0).get(0).asLong();
        assertThat(graph.sql(
                        """
                SELECT entity #>> '{properties,n}', round(score::numeric, 6), round(vector_score::numeric, 1), graph_score
                FROM og_hybrid_search(?, 'Part', 'v', '[1,0]', ?, 1, 1, 2)""",
                        graph.name(),
                        start))
                .containsExactly(List.of("4", "0.048412", "-1.0", "0.5"));
    }

    @OnPlJava
    void fusesAllThreeInSql(TestGraph graph) {
        createParts(graph);
        long start = graph.run("MATCH (s:Start) RETURN id(s)").get(0).get(0).asLong();
        assertThat(column(graph.sql(
                        """
                SELECT concat_ws(' ', entity #>> '{properties,n}', vector_rank, text_rank, hops)
                FROM og_search(?, 'pump gasket', 'words', 'Part_v', 2, vector => '[1,0]', anchor => ?)""",
                        graph.name(),
                        start)))
                .containsExactly("3 3 1 2", "2 2 2 3");
    }
}
