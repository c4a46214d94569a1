package org.ontograph.tests.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ontograph.tests.search.Searches.column;
import static org.ontograph.tests.search.Searches.entries;
import static org.ontograph.tests.search.Searches.numbers;

import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.neo4j.driver.Record;
import org.neo4j.driver.Session;
import org.neo4j.driver.Transaction;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;

class FullTextTest {
    private static final String INDEX = "CREATE FULLTEXT INDEX words FOR (d:Doc) ON EACH [d.text]";
    private static final String SEARCH =
            "CALL db.index.fulltext.queryNodes('words', $q) YIELD node, score RETURN node.n, score";

    private static List<Integer> find(TestGraph graph, String query) {
        return numbers(graph.run(SEARCH, Map.of("q", query)));
    }

    @OnBothHosts
    void followsPlainSql(TestGraph graph) {
        String node = graph.table("node");
        graph.run(INDEX);
        graph.run("CREATE (:Doc {n: 1, text: 'plum tart'}), (:Doc {n: 2, text: 'plum jam'})");
        assertThat(find(graph, "plum")).containsExactly(1, 2);

        graph.sql("INSERT INTO " + node + " (labels, properties) VALUES ('{Doc}', '{\"n\": 3, \"text\": \"Plum\"}')");
        graph.sql("UPDATE " + node
                + " SET properties = properties || '{\"text\": \"pear tart\"}' WHERE properties -> 'n' = '1'");
        List<Record> beforeIndexing = graph.run(SEARCH, Map.of("q", "plum"));
        assertThat(numbers(beforeIndexing)).containsExactly(3, 2);

        String waiting = "SELECT count(*) FROM " + entries(graph, "words") + " WHERE tokens IS NULL";
        assertThat(graph.value(waiting)).isEqualTo("2");
        graph.run("CREATE (:Other)");
        assertThat(graph.value(waiting)).isEqualTo("0");
        assertThat(graph.run(SEARCH, Map.of("q", "plum"))).isEqualTo(beforeIndexing);

        graph.sql("TRUNCATE " + node);
        assertThat(find(graph, "*:*")).isEmpty();
    }

    @OnBothHosts
    void showsEachTransactionItsOwnState(TestGraph graph) {
        graph.run(INDEX);
        graph.run("CREATE (:Doc {n: 1, text: 'plum'})");
        try (Session first = graph.session();
                Session second = graph.session();
                Transaction kept = first.beginTransaction();
                Transaction dropped = second.beginTransaction()) {
            kept.run("CREATE (:Doc {n: 2, text: 'plum'})").consume();
            dropped.run("CREATE (:Doc {n: 3, text: 'plum'})").consume();
            assertThat(numbers(kept.run(SEARCH, Map.of("q", "plum")).list())).containsExactlyInAnyOrder(1, 2);
            assertThat(numbers(dropped.run(SEARCH, Map.of("q", "plum")).list())).containsExactlyInAnyOrder(1, 3);
            kept.commit();
            assertThat(numbers(dropped.run(SEARCH, Map.of("q", "plum")).list())).containsExactlyInAnyOrder(1, 2, 3);
        }
        assertThat(find(graph, "plum")).containsExactlyInAnyOrder(1, 2);
    }

    /** The first searches after a write go through GIN, and later ones are answered from memory. */
    @OnBothHosts
    void ranksAlikeThroughGinAndFromMemory(TestGraph graph) {
        graph.run(INDEX);
        graph.run(
                "UNWIND range(1, 2500) AS n CREATE (:Doc {n: n, text: 'a' + n % 7 + ' b' + n % 90 + ' c' + n + left(' d d', n % 5)})");
        graph.run("MATCH (d:Doc) WHERE d.n % 11 = 0 SET d.text = 'b3 changed'");
        graph.run("MATCH (d:Doc) WHERE d.n % 13 = 0 DELETE d");
        List<String> queries = List.of("b3 c17", "+b4 -c4", "c12*", "\"b3 changed\"");
        List<List<Record>> throughGin = queries.stream()
                .map(query -> graph.run(SEARCH, Map.of("q", query)))
                .toList();
        graph.run(
                "UNWIND range(1, 40) AS n CALL db.index.fulltext.queryNodes('words', 'c1') YIELD node RETURN count(*)");

        assertThat(throughGin).noneMatch(List::isEmpty);
        assertThat(queries.stream().map(query -> graph.run(SEARCH, Map.of("q", query))))
                .isEqualTo(throughGin);
    }

    @OnBothHosts
    void givesTheSameRowsWhenALimitCutsTheSearchShort(TestGraph graph) {
        graph.run(INDEX);
        graph.run("UNWIND range(1, 9) AS n CREATE (:Doc {n: n, text: 'plum' + left(' a a a a a a a a a', 2 * n)})");
        String search = "UNWIND $queries AS q CALL db.index.fulltext.queryNodes('words', q) YIELD node, score ";
        Map<String, List<Integer>> expected = Map.of(
                "RETURN node.n SKIP 1 LIMIT $two", List.of(2, 3),
                "WITH node.n AS n, score RETURN n ORDER BY score DESC LIMIT 3", List.of(1, 1, 2),
                "RETURN node.n ORDER BY score LIMIT 1", List.of(9),
                "RETURN node.n ORDER BY node.n DESC LIMIT 1", List.of(9),
                "WHERE node.n > 5 RETURN node.n LIMIT 1", List.of(6),
                "RETURN count(*) LIMIT 1", List.of(18));
        expected.forEach((rest, rows) -> assertThat(
                        numbers(graph.run(search + rest, Map.of("queries", List.of("plum", "plum"), "two", 2))))
                .as(rest)
                .isEqualTo(rows));
    }

    @OnBothHosts
    void letsARoleWithoutPoliciesUseGin(TestGraph graph) throws SQLException {
        graph.run(INDEX);
        try (TestRole reader = graph.server().newRole()) {
            graph.sql("SELECT og_grant(?, ?, 'read')", graph.name(), reader.name());
            reader.sql("SET enable_seqscan = off");
            assertThat(column(reader.sql(
                            "EXPLAIN SELECT id FROM " + entries(graph, "words") + "_unfiltered WHERE lexemes @@ 'a'")))
                    .anyMatch(line -> line.contains("Index Cond: (lexemes @@"));
        }
    }

    @OnBothHosts
    void findsWhatATsvectorCannotHold(TestGraph graph) {
        String words = IntStream.range(0, 60_000).mapToObj(i -> "w" + i).collect(Collectors.joining(" "));
        String longTerm = "it's \\ \0 " + "x".repeat(40_000);
        graph.run("UNWIND range(3, 900) AS n CREATE (:Doc {n: n, text: 'filler'})");
        graph.run(
                "CREATE (:Doc {n: 1, text: $words}), (:Doc {n: 2, text: $term})",
                Map.of("words", words, "term", longTerm));
        graph.run(INDEX);
        assertThat(find(graph, "\"w59998 w59999\"")).containsExactly(1);

        graph.run("DROP INDEX words");
        graph.run(INDEX + " OPTIONS {indexConfig: {`fulltext.analyzer`: 'keyword'}}");
        String phrase = "\"" + longTerm.replace("\\", "\\\\");
        assertThat(find(graph, phrase + "\"")).containsExactly(2);
        assertThat(find(graph, phrase + "y\"")).isEmpty();
    }

    @OnBothHosts
    void keepsNamesAndQueriesText(TestGraph graph) {
        String name = "`it's %s $$ \"?\" --`";
        graph.run("CREATE FULLTEXT INDEX words FOR (d:" + name + ") ON EACH [d." + name + "]");
        graph.run(
                "CREATE VECTOR INDEX " + name + " FOR (d:" + name + ") ON d." + name
                        + " OPTIONS {indexConfig: {`vector.source_property`: $source}}",
                Map.of("source", "%I'$$"));
        graph.run("CREATE (:" + name + " {n: 1, " + name + ": \"drop table o'clock\"}), (:" + name + " {n: 2, " + name
                + ": [1, 2]})");
        // An apostrophe within a word outlasts the analyzer, and the first search goes through GIN.
        assertThat(find(graph, "o'clock")).containsExactly(1);
        assertThat(find(graph, "\"'; DROP TABLE --\"")).containsExactly(1);
        assertThat(numbers(graph.run(
                        "CALL db.index.vector.queryNodes($name, 5, [1, 1]) YIELD node RETURN node.n",
                        Map.of("name", name.replace("`", "")))))
                .containsExactly(2);
    }

    @OnBothHosts
    void loadsEveryAnalyzer(TestGraph graph) {
        graph.run(INDEX);
        graph.run("CREATE (:Doc {text: '7'})");
        List<Record> found = graph.run(
                """
                CALL db.index.fulltext.listAvailableAnalyzers() YIELD analyzer
                CALL db.index.fulltext.queryNodes('words', '7', {analyzer: analyzer}) YIELD node
                RETURN analyzer""");
        assertThat(found)
                .extracting(row -> row.get(0).asString())
                .contains("english", "cjk", "thai", "keyword")
                .doesNotContain("simple");
    }

    @OnBothHosts
    void namesLucenesExceptionAndTheKnownIndexes(TestGraph graph) {
        graph.run(INDEX);
        assertThatThrownBy(() -> find(graph, "(plum"))
                .hasMessageContaining("org.apache.lucene.queryparser.classic.ParseException");
        assertThatThrownBy(() -> graph.run("CALL db.index.fulltext.queryNodes('word', 'a')"))
                .hasMessageContaining("This graph has: words");
    }
}
