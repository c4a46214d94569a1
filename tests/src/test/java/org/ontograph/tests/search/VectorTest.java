package org.ontograph.tests.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.ontograph.tests.search.Searches.column;
import static org.ontograph.tests.search.Searches.entries;
import static org.ontograph.tests.search.Searches.numbers;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.neo4j.driver.Session;
import org.neo4j.driver.Transaction;
import org.neo4j.driver.exceptions.ClientException;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.SqlClient;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestHost;

class VectorTest {
    private static final String NEAREST = "CALL db.index.vector.queryNodes('Doc_v', $k, $v) YIELD node RETURN node.n";

    /** Points on a quarter circle, so that the nearest to [1, 0] are those with the lowest n. */
    private static void createArc(TestGraph graph, int size) {
        graph.run(
                "UNWIND range(1, $size) AS n CREATE (:Doc {n: n, part: n % 100, v: [cos(1.5 * n / $size), sin(1.5 * n / $size)]})",
                Map.of("size", size));
        graph.sql("SELECT og_add_embedding(?, 'Doc', 'v', 2, 'l2')", graph.name());
    }

    private static List<Integer> nearest(TestGraph graph, int k, Object vector) {
        return numbers(graph.run(NEAREST, Map.of("k", k, "v", vector)));
    }

    @OnBothHosts
    void anUpgradeAddsTheTinyVectorsThatAnIndexLeftOut(TestGraph graph) {
        graph.run("CREATE VECTOR INDEX faint FOR (n:Echo) ON n.v");
        String entries = graph.table(
                "search_" + graph.value("SELECT id FROM " + graph.table("index_definition") + " WHERE name = 'faint'"));
        String view = graph.value("SELECT pg_get_viewdef(?::regclass)", entries + "_wanted");
        graph.sql("CREATE OR REPLACE VIEW " + entries + "_wanted WITH (security_invoker) AS "
                + view.replaceFirst("ontograph.scaled_for\\('COSINE'::text, ", "("));
        graph.run("CREATE (:Echo {v: [1e-30, 1e-30]})");
        String search = "CALL db.index.vector.queryNodes('faint', 1, [1, 1])";
        assertThat(graph.run(search)).isEmpty();

        graph.sql("SELECT ontograph.refresh_graph(?)", graph.name());
        assertThat(graph.run(search)).hasSize(1);
    }

    @OnBothHosts
    void returnsAnyKWhereTheyExist(TestGraph graph) {
        createArc(graph, 1300);
        assertThat(nearest(graph, 3, "[1, 0]")).containsExactly(1, 2, 3);
        assertThat(nearest(graph, 1200, "[1, 0]")).hasSize(1200).doesNotHaveDuplicates();
        graph.run("MATCH (d:Doc) WHERE d.n <= 1290 DELETE d");
        assertThat(nearest(graph, Integer.MAX_VALUE, "[1, 0]")).hasSize(10);
        assertThat(nearest(graph, 2, "[1, 0]")).containsExactly(1291, 1292);
    }

    @OnBothHosts
    void filtersBeforeChoosing(TestGraph graph) {
        createArc(graph, 500);
        for (String filter :
                List.of("{part: 7}", "'node.n % 100 = $part', {part: 7}", "COLLECT { MATCH (d {part: 7}) RETURN d }")) {
            assertThat(numbers(graph.run("CALL ontograph.vector.queryNodes('Doc_v', 3, [1, 0], " + filter
                            + ") YIELD node RETURN node.n")))
                    .containsExactly(7, 107, 207);
        }
        assertThatThrownBy(
                        () -> graph.run("CALL ontograph.vector.queryNodes('Doc_v', 3, [1, 0], 'true SET node.n = 0')"))
                .isInstanceOf(ClientException.class);

        String search = "SELECT entity #>> '{properties,n}' FROM og_vector_search(?, 'Doc', 'v', '[1,0]', 3, ?)";
        assertThat(column(graph.sql(search, graph.name(), "{\"part\": 7}"))).containsExactly("7", "107", "207");
        assertThat(graph.sql(search, graph.name(), "{\"part' IS NULL OR properties -> 'part\": 7}"))
                .isEmpty();
        assertThat(graph.sql(search, graph.name(), "{\"part\": \"it's\"}")).isEmpty();
        assertThatThrownBy(() -> graph.sql(search, graph.name(), "true; SELECT pg_sleep(0)"))
                .isInstanceOf(SqlClient.Failure.class);
        if (graph.server().host() == TestHost.PLJAVA) {
            assertThat(column(graph.sql(search, graph.name(), "node.part = 7"))).containsExactly("7", "107", "207");
        }
    }

    @OnBothHosts
    void aFilterFromSqlComparesAsCypherDoes(TestGraph graph) {
        createArc(graph, 3);
        graph.run(
                "MATCH (d {n: 2}) SET d.at = datetime('2024-02-29T10:00+01:00'), d.long = [i IN range(1, 99) | i + 0.5]");
        graph.sql("UPDATE " + graph.table("node") + " SET properties = properties || '{\"gap\": null}'");
        String search = "SELECT entity #>> '{properties,n}' FROM og_vector_search(?, 'Doc', 'v', '[1,0]', 3, ?)";
        for (String filter : List.of(
                "{\"n\": 2.0}",
                "{\"at\": {\"$type\": \"datetime\", \"value\": \"2024-02-29T10:00:00+01:00\"}}",
                graph.value("SELECT jsonb_build_object('long', jsonb_agg(i + 0.5)) FROM generate_series(1, 99) i"))) {
            assertThat(column(graph.sql(search, graph.name(), filter)))
                    .as(filter)
                    .containsExactly("2");
        }
        assertThat(graph.sql(search, graph.name(), "{\"gap\": null}")).isEmpty();
    }

    /** Beyond 10,000 accepted entities the filter runs inside the HNSW scan. */
    @OnBothHosts
    void filtersManyBeforeChoosing(TestGraph graph) {
        graph.sql(
                "INSERT INTO " + graph.table("node")
                        + """
                 (labels, properties)
                SELECT '{Doc}', jsonb_build_object('far', n > 300, 'v', ARRAY[n, n % 7]) FROM generate_series(1, 10400) n""");
        graph.run(
                """
                CREATE VECTOR INDEX docs FOR (d:Doc) ON d.v OPTIONS {indexConfig: {`vector.dimensions`: 2,
                    `vector.similarity_function`: 'euclidean', `vector.hnsw.m`: 4, `vector.hnsw.ef_construction`: 8}}""");
        assertThat(
                        numbers(
                                graph.run(
                                        "CALL ontograph.vector.queryNodes('docs', 5, [0, 0], {far: true}) YIELD node RETURN node.v[0]")))
                .hasSize(5)
                .allMatch(n -> n > 300);
    }

    @OnBothHosts
    void takesEveryCommonWidthUnderEveryMetric(TestGraph graph) throws SQLException {
        for (Map.Entry<Integer, String> index :
                Map.of(1, "ip", 1536, "cosine", 3072, "l2", 4096, "cosine").entrySet()) {
            String key = "v" + index.getKey();
            Map<String, Object> parameters = Map.of("width", index.getKey(), "key", key);
            graph.sql(
                    "SELECT og_add_embedding(?, 'Doc', ?, ?, ?)", graph.name(), key, index.getKey(), index.getValue());
            graph.run(
                    """
                    UNWIND [1, 2, 3, 100000] AS n CREATE (d:Doc {n: n})
                    SET d[$key] = [i IN range(1, $width) | CASE i WHEN $width THEN -n ELSE 0.5 END]""",
                    parameters);
            assertThat(numbers(graph.run(
                            """
                    CALL db.index.vector.queryNodes('Doc_' + $key, 3, [i IN range(1, $width) | 0.5]) YIELD node
                    RETURN node.n""",
                            parameters)))
                    .as(key)
                    .containsExactly(1, 2, 3);
        }
    }

    @OnBothHosts
    void searchesThroughHnsw(TestGraph graph) throws SQLException {
        assumeTrue(graph.value("SELECT ontograph.pgvector_schema()") != null, "needs pgvector");
        createArc(graph, 200);
        assertThat(HnswUse.scansDuringSearch(graph, "Doc_v", 2, "[1,0]")).isEqualTo(1);
    }

    @OnBothHosts
    void followsPlainSqlAndRollbacks(TestGraph graph) {
        String axis = "[i IN range(1, 64) | CASE i WHEN %d THEN 1.5 ELSE 0.0 END]";
        List<Double> first = IntStream.range(0, 64)
                .mapToObj(i -> i == 0 ? 1.0 : i == 1 ? 0.5 : 0)
                .toList();
        graph.sql("SELECT og_add_embedding(?, 'Doc', 'v', 64)", graph.name());
        graph.run("CREATE (:Doc {n: 1, v: " + axis.formatted(1) + "}), (:Doc {n: 2, v: " + axis.formatted(2) + "})");
        try (Session session = graph.session();
                Transaction rolledBack = session.beginTransaction()) {
            rolledBack.run("MATCH (d {n: 1}) SET d.v = " + axis.formatted(3));
            assertThat(numbers(
                            rolledBack.run(NEAREST, Map.of("k", 2, "v", first)).list()))
                    .containsExactly(2, 1);
        }
        assertThat(nearest(graph, 2, first)).containsExactly(1, 2);

        graph.sql("UPDATE " + graph.table("float_list") + " SET value[1] = -value[1]");
        assertThat(nearest(graph, 2, first)).containsExactly(2, 1);
        graph.sql("UPDATE " + graph.table("node") + " SET labels = '{}' WHERE properties -> 'n' = '2'");
        assertThat(nearest(graph, 2, first)).containsExactly(1);
    }

    @OnBothHosts
    void isTheSameIndexFromSqlAndFromCypher(TestGraph graph) {
        graph.run("CREATE (a:Doc {v: [1, 0]})-[:CITES {v: [3, 4]}]->(:Doc {v: [-1, 0]})");
        graph.run("CREATE VECTOR INDEX docs FOR (d:Doc) ON d.v OPTIONS {indexConfig: {`vector.dimensions`: 2}}");
        graph.sql("SELECT og_add_embedding(?, 'Doc', 'v', 2)", graph.name());
        graph.sql("SELECT og_add_embedding(?, 'CITES', 'v', 2, 'euclidean')", graph.name());

        assertThat(graph.run("SHOW VECTOR INDEXES YIELD name, entityType RETURN name + ' ' + entityType"))
                .extracting(row -> row.get(0).asString())
                .containsExactlyInAnyOrder("docs NODE", "CITES_v RELATIONSHIP");
        assertThat(column(graph.sql("SELECT score FROM og_vector_search(?, 'Doc', 'v', '[1,0]')", graph.name())))
                .containsExactly("1", "-1");
        assertThat(Double.valueOf(
                        graph.value("SELECT score FROM og_vector_search(?, 'CITES', 'v', '[0,0]')", graph.name())))
                .isCloseTo(1.0 / 6, within(1e-6));
        assertThatThrownBy(() -> graph.sql("SELECT og_add_embedding(?, 'Doc', 'v', 3)", graph.name()))
                .hasMessageContaining("another width");
        graph.run("CREATE VECTOR INDEX parts FOR (n:Part) ON n.v WITH [n.lang]"
                + " OPTIONS {indexConfig: {`vector.dimensions`: 2, `vector.similarity_function`: 'cosine'}}");
        graph.sql("SELECT og_add_embedding(?, 'Part', 'v', 2, source_prop => 'title')", graph.name());
        for (String other : List.of("metric => 'l2'", "source_prop => 'body'")) {
            assertThatThrownBy(
                            () -> graph.sql("SELECT og_add_embedding(?, 'Part', 'v', 2, " + other + ")", graph.name()))
                    .hasMessageContaining("drop it first");
        }
        assertThatThrownBy(() -> graph.sql("SELECT og_vector_search(?, 'Doc', 'v', '[1]')", graph.name()))
                .hasMessageContaining("has 1 dimensions");
    }

    @OnBothHosts
    void reportsAnIndexThatDiffersFromTheData(TestGraph graph) {
        graph.run("CREATE FULLTEXT INDEX words FOR (d:Doc) ON EACH [d.text]");
        graph.run("CREATE (:Doc {text: 'a', v: [1, 0]}), (:Doc {text: 'b', v: [0, 1]})");
        graph.sql("SELECT og_add_embedding(?, 'Doc', 'v', 2)", graph.name());
        String check = "SELECT DISTINCT problem || ' in ' || detail FROM og_check_integrity(?)";
        assertThat(graph.sql(check, graph.name())).isEmpty();

        graph.sql("UPDATE " + entries(graph, "Doc_v") + " SET embedding = ARRAY[1, 0]");
        graph.sql("TRUNCATE " + entries(graph, "words"));
        assertThat(column(graph.sql(check, graph.name())))
                .containsExactlyInAnyOrder(
                        "outdated search entry in Doc_v",
                        "missing search entry in words",
                        "wrong search statistics in words");
    }

    @OnBothHosts
    void failsAWriterWhoseSnapshotIsOlderThanTheIndex(TestGraph graph) throws SQLException {
        graph.run("CREATE (:Doc {v: [1, 0]})");
        try (Connection old = graph.connect();
                Statement statement = old.createStatement()) {
            statement.execute("BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1");
            graph.sql("SELECT og_add_embedding(?, 'Doc', 'v', 2)", graph.name());
            assertThatThrownBy(() -> statement.execute("DELETE FROM " + graph.table("node")))
                    .isInstanceOfSatisfying(
                            SQLException.class, e -> assertThat(e.getSQLState()).isEqualTo("40001"));
        }
    }

    @OnBothHosts
    void filtersUnderNamesThatSpellAnEscape(TestGraph graph) {
        String name = "a\\u0060b";
        graph.sql("SELECT og_add_embedding(?, ?, 'v', 2)", graph.name(), name);
        Map<String, Object> parameters = Map.of("name", name, "filter", Map.of(name, 1));
        graph.run("CREATE (n:$($name) {v: [1, 2]}) SET n += $filter", parameters);
        assertThat(graph.run("CALL ontograph.vector.queryNodes($name + '_v', 1, [1, 1], $filter)", parameters))
                .hasSize(1);
    }
}
