package org.ontograph.tests.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ontograph.tests.search.Searches.column;
import static org.ontograph.tests.search.Searches.entries;
import static org.ontograph.tests.search.Searches.numbers;

import java.sql.SQLException;
import java.util.List;
import org.neo4j.driver.Session;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;

/** What triggers derive never gives a stale answer. */
class DisabledTriggersTest {
    private static final String TEXT =
            "CALL db.index.fulltext.queryNodes('words', 'plum') YIELD node RETURN node.n ORDER BY node.n";
    private static final String VECTOR = "CALL db.index.vector.queryNodes('Doc_v', 9, [1, 0]) YIELD node RETURN node.n";

    private static final String WRITES =
            """
            UPDATE @.node SET properties = '{"n": 1, "text": "pear", "v": [-1, 0]}' WHERE properties @> '{"n": 1}';
            DELETE FROM @.node WHERE properties @> '{"n": 2}';
            INSERT INTO @.node (labels, properties)
            VALUES ('{Zebra,Doc,Ant}', '{"n": 4, "text": "plum", "v": [1, 0], "stripes": 9}');
            INSERT INTO @.relationship (source, target, type, properties)
            SELECT max(id), max(id), 'FEEDS', '{"hay": 1}' FROM @.node;""";

    @OnBothHosts
    void readsTheTablesWhileTriggersAreDisabledAndAfterwards(TestGraph graph) throws SQLException {
        fill(graph);
        sql(graph, alter("DISABLE TRIGGER USER") + WRITES);
        assertSeesTheWrites(graph);
        assertThat(problems(graph)).contains("disabled trigger");

        sql(graph, alter("ENABLE TRIGGER USER"));
        assertSeesTheWrites(graph);
        assertThat(problems(graph)).contains("weakened trigger").doesNotContain("disabled trigger");
        assertThatThrownBy(() -> graph.sql("SELECT og_stale_embeddings(?)", graph.name()))
                .hasMessageContaining("og_repair_graph");
        assertThatThrownBy(() -> graph.run("CALL ontograph.refreshEmbeddings('Doc_v')"))
                .hasMessageContaining("og_repair_graph");

        graph.sql("SELECT og_repair_graph(?)", graph.name());
        assertIsRepaired(graph);
    }

    @OnBothHosts
    void noticesTriggersThatOneTransactionLeftAsTheyWere(TestGraph graph) throws SQLException {
        fill(graph);
        String restore = graph.value(
                "SELECT string_agg(format('ALTER TABLE %s ENABLE %s TRIGGER %I;', tgrelid::regclass,"
                        + " CASE tgenabled WHEN 'A' THEN 'ALWAYS' END, tgname), '')"
                        + " FROM pg_trigger WHERE tgrelid IN (?::regclass, ?::regclass)",
                graph.table("node"), graph.table("relationship"));
        sql(
                graph,
                "BEGIN; SELECT og_repair_graph('" + graph.name() + "');" + alter("DISABLE TRIGGER USER") + WRITES
                        + restore + "COMMIT");
        assertSeesTheWrites(graph);
        assertThat(problems(graph)).contains("interrupted trigger");

        graph.sql("SELECT ontograph.refresh_graph(?)", graph.name());
        assertIsRepaired(graph);
    }

    @OnBothHosts
    void followsAReplicasWritesAndIgnoresARollback(TestGraph graph) throws SQLException {
        fill(graph);
        sql(graph, "BEGIN;" + alter("DISABLE TRIGGER USER") + "ROLLBACK");
        sql(graph, "BEGIN; SET LOCAL session_replication_role = replica;" + WRITES + "COMMIT");
        assertIsRepaired(graph);
    }

    @OnBothHosts
    void keepsToPoliciesAndLeavesTheRepairToTheOwner(TestGraph graph) {
        try (TestRole role = graph.server().newRole()) {
            graph.sql("SELECT og_grant(?, ?, 'schema')", graph.name(), role.name());
            graph.run("CREATE FULLTEXT INDEX words FOR ()-[r:R]-() ON EACH [r.text]");
            graph.run("CREATE VECTOR INDEX near FOR ()-[r:R]-() ON r.v");
            sql(graph, alter("DISABLE TRIGGER USER"));
            graph.run(
                    "CREATE (:Secret)<-[:R {n: 1, text: 'plum', v: [1, 0]}]-()-[:R {n: 2, text: 'plum', v: [0, 1]}]->()");
            sql(
                    graph,
                    "ALTER TABLE @.node ENABLE ROW LEVEL SECURITY; CREATE POLICY open ON @.node USING (labels = '{}')");

            for (String search : List.of(
                    "fulltext.queryRelationships('words', 'plum')", "vector.queryRelationships('near', 1, [1, 0])")) {
                assertThat(numbers(role.run(
                                graph.name(), "CALL db.index." + search + " YIELD relationship AS r RETURN r.n")))
                        .containsExactly(2);
            }
            assertThatThrownBy(() -> role.sql("SELECT og_repair_graph(?)", graph.name()))
                    .hasMessageContaining("Only the owner");

            sql(graph, "ALTER TABLE @.node FORCE ROW LEVEL SECURITY");
            graph.server().superuser().sql("SELECT og_repair_graph(?)", graph.name());
            assertThat(graph.sql("SELECT FROM " + graph.table("node"))).hasSize(2);
            assertThat(graph.server().superuser().sql("SELECT * FROM og_check_integrity(?)", graph.name()))
                    .isEmpty();
        }
    }

    private static void fill(TestGraph graph) {
        graph.run("CREATE FULLTEXT INDEX words FOR (d:Doc) ON EACH [d.text]");
        graph.sql("SELECT og_add_embedding(?, 'Doc', 'v', 2, source_prop => 'text')", graph.name());
        graph.run("UNWIND range(1, 3) AS n CREATE (:Doc {n: n, text: 'plum', v: [1, n]})");
        assertThat(numbers(graph.run(TEXT))).containsExactly(1, 2, 3);
    }

    private static void assertSeesTheWrites(TestGraph graph) {
        assertThat(numbers(graph.run(TEXT))).containsExactly(3, 4);
        assertThat(numbers(graph.run(VECTOR))).containsExactly(4, 3, 1);
        assertThat(graph.value(
                        "SELECT entity -> 'labels' FROM og_vector_search(?, 'Doc', 'v', '[1, 0]', 1)", graph.name()))
                .isEqualTo("[\"Doc\", \"Zebra\", \"Ant\"]");
        assertThat(strings(graph, "MATCH (n:Ant) UNWIND labels(n) AS label RETURN label"))
                .containsExactly("Doc", "Zebra", "Ant");
        assertThat(strings(graph, "CALL db.labels()")).containsExactlyInAnyOrder("Ant", "Doc", "Zebra");
        assertThat(strings(graph, "CALL db.relationshipTypes()")).containsExactly("FEEDS");
        assertThat(strings(graph, "CALL db.propertyKeys()")).contains("hay", "stripes");
        assertThat(graph.run("CALL apoc.meta.schema()").toString()).contains("Zebra", "stripes", "FEEDS", "hay");
        assertThat(graph.value("SELECT og_schema(?)", graph.name())).contains("Zebra", "stripes", "FEEDS", "hay");
        try (Session session = graph.session()) {
            assertThat(session.run("MATCH (n:Zebra)-[:FEEDS]->(:Lion) RETURN n.stripes")
                            .consume()
                            .gqlStatusObjects())
                    .filteredOn(status -> status.gqlStatus().startsWith("01N5"))
                    .singleElement()
                    .satisfies(status -> assertThat(status.statusDescription()).contains("Lion"));
        }
    }

    private static void assertIsRepaired(TestGraph graph) throws SQLException {
        assertThat(problems(graph)).isEmpty();
        assertSeesTheWrites(graph);
        assertThat(graph.sql("SELECT og_stale_embeddings(?)", graph.name())).isEmpty();
        if (graph.value("SELECT to_regclass(?) IS NOT NULL", entries(graph, "Doc_v") + "_hnsw_2")
                .startsWith("t")) {
            assertThat(HnswUse.scansDuringSearch(graph, "Doc_v", 2, "[1, 0]")).isPositive();
        }
    }

    private static String alter(String action) {
        return "ALTER TABLE @.node " + action + "; ALTER TABLE @.relationship " + action + ";";
    }

    private static void sql(TestGraph graph, String script) {
        graph.server().superuser().sql(script.replace("@.", graph.schema() + "."));
    }

    private static List<String> problems(TestGraph graph) {
        return column(graph.sql("SELECT DISTINCT problem FROM og_check_integrity(?)", graph.name()));
    }

    private static List<String> strings(TestGraph graph, String cypher) {
        return graph.run(cypher).stream().map(row -> row.get(0).asString()).toList();
    }
}
