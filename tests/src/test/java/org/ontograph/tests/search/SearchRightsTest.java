package org.ontograph.tests.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ontograph.tests.search.Searches.entries;
import static org.ontograph.tests.search.Searches.numbers;

import java.util.List;
import org.neo4j.driver.Record;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;

class SearchRightsTest {
    private static final String TEXT =
            "CALL db.index.fulltext.queryNodes('words', 'plum') YIELD node, score RETURN node.n, score";

    @OnBothHosts
    void hidesWhatAPolicyHides(TestGraph graph) {
        try (TestRole role = graph.server().newRole()) {
            graph.sql("SELECT og_grant(?, ?, 'write')", graph.name(), role.name());
            graph.run("CREATE FULLTEXT INDEX words FOR (d:Doc) ON EACH [d.text]");
            graph.run("CREATE FULLTEXT INDEX links FOR ()-[r:R]-() ON EACH [r.text]");
            graph.sql("SELECT og_add_embedding(?, 'Doc', 'v', 2, source_prop => 'text')", graph.name());
            role.run(
                    graph.name(),
                    "CREATE (:Doc {n: 1, text: 'plum', v: [0, 1]})-[:R {text: 'open'}]->(:Doc {n: 2, text: 'pear', v: [-1, 0]})");
            assertThat(graph.value("SELECT count(tokens) FROM " + entries(graph, "words")))
                    .isEqualTo("2");
            List<Record> withoutSecrets = role.run(graph.name(), TEXT);

            graph.run("UNWIND range(1, 200) AS n CREATE (:Doc:Secret {n: -n, text: 'plum', v: [1000, n]})");
            graph.run(
                    "MATCH (a {n: 1}), (s {n: -1}) CREATE (a)-[:R {text: 'open'}]->(s)-[:R]->(:Doc {n: 3, v: [-1, -9]})");
            graph.run("MATCH (s:Secret) SET s.text = 'plum plum'");
            assertThat(role.run(graph.name(), TEXT)).hasSize(201);
            graph.sql("ALTER TABLE " + graph.table("node") + " ENABLE ROW LEVEL SECURITY");
            graph.sql("CREATE POLICY open ON " + graph.table("node") + " USING ('Secret' <> ALL (labels))");

            assertThat(role.run(graph.name(), TEXT)).isEqualTo(withoutSecrets);
            assertThat(role.run(graph.name(), "CALL db.index.fulltext.queryRelationships('links', 'open')"))
                    .hasSize(1);
            assertThat(numbers(role.run(
                            graph.name(),
                            "CALL db.index.vector.queryNodes('Doc_v', 2, [1, 0]) YIELD node RETURN node.n")))
                    .containsExactly(1, 3);
            assertThat(
                            role.run(
                                    graph.name(),
                                    """
                    MATCH (a {n: 1}) CALL ontograph.search({vectorIndex: 'Doc_v', vector: [1, 0], anchor: a})
                    YIELD node, hops RETURN hops ORDER BY node.n"""))
                    .extracting(row -> row.get(0).asObject())
                    .containsExactly(0L, 1L, null);
            assertThat(role.sql("SELECT * FROM og_stale_embeddings(?)", graph.name()))
                    .isEmpty();
            for (String hidden : List.of("_unfiltered", "_ledger")) {
                assertThat(role.sql("SELECT * FROM " + entries(graph, "words") + hidden))
                        .isEmpty();
            }
            assertThat(role.sql("SELECT id FROM " + entries(graph, "words"))).hasSize(2);

            graph.sql("SELECT og_grant(?, ?, 'read')", graph.name(), role.name());
            assertThat(role.sql("UPDATE " + entries(graph, "Doc_v") + "_source SET source = '' RETURNING id"))
                    .isEmpty();
            assertThatThrownBy(() -> role.sql("SELECT og_add_embedding(?, 'Doc', 'w', 2)", graph.name()))
                    .hasMessageContaining("permission denied");
            graph.sql("SELECT og_revoke(?, ?)", graph.name(), role.name());
            assertThatThrownBy(() -> role.sql("SELECT og_vector_search(?, 'Doc', 'v', '[1,0]')", graph.name()))
                    .hasMessageContaining("permission denied");
        }
    }

    @OnBothHosts
    void marksOnlyWhatAPolicyLetsBeUpdated(TestGraph graph) {
        try (TestRole role = graph.server().newRole()) {
            graph.sql("SELECT og_add_embedding(?, 'Doc', 'v', 2, source_prop => 'text')", graph.name());
            changeTextsOfWhichOneIsUpdatable(graph, role);
            String mark =
                    "SELECT og_mark_embedded(id, 'v', ?) FROM " + graph.table("node") + " WHERE properties ->> 'n' = ?";

            role.sql(mark, graph.name(), "1");
            assertThatThrownBy(() -> role.sql(mark, graph.name(), "2")).hasMessageContaining("row-level security");
            assertThat(graph.sql("SELECT * FROM og_stale_embeddings(?)", graph.name()))
                    .hasSize(1);

            graph.sql("DROP POLICY parent_allows_update ON " + entries(graph, "Doc_v") + "_source");
            graph.sql("SELECT ontograph.refresh_graph(?)", graph.name());
            assertThatThrownBy(() -> role.sql(mark, graph.name(), "2")).hasMessageContaining("row-level security");
        }
    }

    @OnBothHosts
    void fillsOnlyWhatAPolicyLetsBeUpdated(TestGraph graph) {
        try (TestRole role = graph.server().newRole()) {
            graph.run("CREATE FULLTEXT INDEX words FOR (d:Doc) ON EACH [d.text]");
            changeTextsOfWhichOneIsUpdatable(graph, role);
            String entries = entries(graph, "words");

            role.run(graph.name(), "CREATE (:Doc {n: 1, text: 'pear'})");
            assertThat(graph.value("SELECT count(*) - count(tokens) FROM " + entries))
                    .isEqualTo("1");
            assertThatThrownBy(() -> role.sql("UPDATE " + entries + " SET lexemes = '', tokens = ''"))
                    .hasMessageContaining("row-level security");
            assertThat(role.run(graph.name(), TEXT)).hasSize(2);
        }
    }

    private static void changeTextsOfWhichOneIsUpdatable(TestGraph graph, TestRole role) {
        String nodes = graph.table("node");
        graph.run("UNWIND [1, 2] AS n CREATE (:Doc {n: n, text: 'pear', v: [1, n]})");
        graph.sql("UPDATE " + nodes + " SET properties = properties || jsonb_build_object('text', 'plum')");
        graph.sql("ALTER TABLE " + nodes + " ENABLE ROW LEVEL SECURITY");
        graph.sql("CREATE POLICY open ON " + nodes + " USING (true)");
        graph.sql("CREATE POLICY own ON " + nodes + " AS RESTRICTIVE FOR UPDATE USING (properties ->> 'n' = '1')");
        graph.sql("SELECT og_grant(?, ?, 'write')", graph.name(), role.name());
    }
}
