package org.ontograph.tests.algorithms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.neo4j.driver.Record;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.OnPlJava;
import org.ontograph.tests.harness.TestGraph;

/** Algorithms without a projection: from Cypher, from SQL, in a search and as a tool. */
class LiveGraphTest {
    /** Two triangles joined by one relationship, and a node of another label. */
    private static final String TRIANGLES =
            """
            CREATE (a:P {name: 'a', text: 'pump'})-[:R {w: 2}]->(b:P {name: 'b'})-[:R]->(c:P {name: 'c'})-[:R]->(a),
              (d:P {name: 'd'})-[:R]->(e:P {name: 'e'})-[:R]->(f:P {name: 'f'})-[:R]->(d),
              (c)-[:S]->(d), (:Q {name: 'q'})-[:S]->(c)""";

    private static List<String> groups(TestGraph graph, String call) {
        return graph
                .run(
                        call + " WITH x, gds.util.asNode(nodeId).name AS name ORDER BY name"
                                + " WITH x, collect(name) AS names RETURN apoc.text.join(names, '') AS members ORDER BY members")
                .stream()
                .map(row -> row.get(0).asString())
                .toList();
    }

    @OnBothHosts
    void runsOnChosenLabelsAndTypes(TestGraph graph) {
        graph.run(TRIANGLES);
        assertThat(groups(graph, "CALL gds.leiden.stream({}) YIELD nodeId, communityId AS x"))
                .containsExactly("abcq", "def");
        assertThat(
                        groups(
                                graph,
                                "CALL gds.wcc.stream({nodeLabels: ['P'], relationshipTypes: ['R']}) YIELD nodeId, componentId AS x"))
                .containsExactly("abc", "def");
        assertThat(groups(graph, "CALL gds.degree.stream({relationshipWeightProperty: 'w'}) YIELD nodeId, score AS x"))
                .containsExactly("ac", "bdefq");
        assertThat(
                        groups(
                                graph,
                                "CALL gds.scc.stream({nodeQuery: 'MATCH (n:P) RETURN id(n) AS id', relationshipQuery:"
                                        + " 'MATCH (a:P)--(b:P) RETURN id(a) AS source, id(b) AS target'}) YIELD nodeId, componentId AS x"))
                .containsExactly("abcdef");
        graph.run("CALL gds.wcc.write({relationshipTypes: 'R', writeProperty: 'part'})");
        assertThat(graph.run("CALL gds.modularity.stats({communityProperty: 'part'})")
                        .get(0)
                        .get("communityCount")
                        .asInt())
                .isEqualTo(3);
        assertThatThrownBy(() -> graph.run("CALL gds.wcc.mutate({mutateProperty: 'x'})"))
                .hasMessageContaining("name of a projection");
    }

    @OnBothHosts
    void everyAlgorithmTakesAnEmptyGraph(TestGraph graph) {
        for (String name : List.of(
                "leiden",
                "louvain",
                "labelPropagation",
                "wcc",
                "scc",
                "kcore",
                "triangleCount",
                "localClusteringCoefficient",
                "pageRank",
                "articleRank",
                "eigenvector",
                "degree",
                "betweenness",
                "closeness",
                "closeness.harmonic",
                "nodeSimilarity")) {
            assertThat(graph.run("CALL gds." + name + ".stream({})")).as(name).isEmpty();
            assertThat(graph.run("CALL gds." + name + ".stats({})")).as(name).hasSize(1);
        }
    }

    @OnBothHosts
    void runsOnMappedTables(TestGraph stored) {
        String name = stored.name() + "_mapped";
        stored.sql("CREATE SCHEMA " + name);
        stored.sql("CREATE TABLE " + name + ".staff (name text PRIMARY KEY, boss text REFERENCES " + name + ".staff)");
        stored.sql(
                "INSERT INTO " + name + ".staff VALUES ('a', NULL), ('b', 'a'), ('c', 'b'), ('d', NULL), ('e', 'd')");
        stored.sql("SELECT * FROM og_map_tables(?, ?)", name, name);
        try (TestGraph graph = new TestGraph(stored.server(), name)) {
            assertThat(groups(graph, "CALL gds.wcc.stream({}) YIELD nodeId, componentId AS x"))
                    .containsExactly("abc", "de");
            graph.run("CALL gds.graph.project('p', 'Staff', {BOSS: {orientation: 'UNDIRECTED'}})");
            assertThat(groups(graph, "CALL gds.leiden.stream('p') YIELD nodeId, communityId AS x"))
                    .containsExactly("abc", "de");
        }
    }

    @OnPlJava
    void joinsWithTablesInSql(TestGraph graph) {
        graph.run(TRIANGLES);
        assertThat(graph.sql(
                        "SELECT n.properties ->> 'name' FROM og_algorithm(?, 'betweenness', '{\"orientation\": \"UNDIRECTED\"}') a JOIN "
                                + graph.table("node")
                                + " n ON n.id = a.node_id WHERE a.value > 0 ORDER BY a.value DESC",
                        graph.name()))
                .containsExactly(List.of("c"), List.of("d"));
        assertThat(graph.value(
                        "SELECT node_key FROM og_algorithm(?, 'kcore', key => 'name') WHERE value = 1", graph.name()))
                .isEqualTo("q");
        graph.run("MATCH (n) SET n.c = 7");
        assertThat(graph.value(
                        "SELECT value FROM og_algorithm(?, 'modularity', '{\"communityProperty\": \"c\"}')",
                        graph.name()))
                .isEqualTo("0.0");
        graph.run("CALL gds.graph.project('p', 'P', 'R')");
        assertThat(graph.value(
                        "SELECT result ->> 'componentCount' FROM og_algorithm(?, 'wcc.stats', '{\"graphName\": \"p\"}')",
                        graph.name()))
                .isEqualTo("2");
        assertThatThrownBy(() -> graph.sql("SELECT * FROM og_algorithm(?, 'wcc() CREATE (')", graph.name()))
                .hasMessageContaining("named as in gds");
    }

    @OnBothHosts
    void aSearchSpreadsFromItsHits(TestGraph graph) {
        graph.run(TRIANGLES);
        graph.run("CREATE FULLTEXT INDEX words FOR (p:P) ON EACH [p.text]");
        String search =
                "CALL ontograph.search({text: 'pump', fulltextIndex: 'words', pageRank: %s}) YIELD node, score, textRank"
                        + " RETURN node.name, score, textRank";
        Map<String, Double> exact = graph
                .run(
                        """
                        MATCH (a {name: 'a'})
                        CALL gds.pageRank.stream({orientation: 'UNDIRECTED', sourceNodes: [a], dampingFactor: 0.5}) YIELD nodeId, score
                        RETURN gds.util.asNode(nodeId).name, score""")
                .stream()
                .collect(Collectors.toMap(
                        row -> row.get(0).asString(), row -> row.get(1).asDouble()));
        List<Record> found = graph.run(search.formatted("true"));
        assertThat(found).hasSize(7).allSatisfy(row -> assertThat(row.get(1).asDouble())
                .isCloseTo(exact.get(row.get(0).asString()), within(1e-4)));
        assertThat(found).extracting(row -> row.get(2).asObject()).startsWith(1L, null);
        assertThat(graph.run(search.formatted("{nodeLabels: 'Q'}")))
                .extracting(row -> row.get(0).asString())
                .containsExactly("q");
        assertThat(graph.run(search.formatted("{relationshipTypes: ['R']}"))).hasSize(3);
    }
}
