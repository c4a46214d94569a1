package org.ontograph.tests.pushdown;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;

class IndexUseTest {
    private static final Pattern ROW_COUNT =
            Pattern.compile("actual time=\\S+ rows=(\\d+)|Rows Removed by [^:]+: (\\d+)");

    /** Each query, and the indexes that it must use. */
    private static final Map<String, List<String>> INDEXED = Map.of(
            "MATCH (p:Person {id: 7}) RETURN p", List.of("by_id"),
            "MATCH (p:Person) WHERE p.id IN [7, 8] RETURN p.name", List.of("by_id"),
            "MATCH (:Person {id: 7})-[:KNOWS]->()<-[:KNOWS]-(p:Person) WHERE p.id > 0 RETURN p.name ORDER BY p.name LIMIT 3",
                    List.of("by_id", "relationship_source", "relationship_target", "node_pkey"),
            "MATCH (p:Person) WHERE 1000 <= p.id < 1005 RETURN p.name", List.of("by_id"),
            "MATCH (p:Person) WHERE p.id > 1995 RETURN count(*)", List.of("by_id"),
            "MATCH (p:Person) WHERE p.name STARTS WITH 'n199' RETURN p.id", List.of("by_name"),
            "MATCH (p:Person) RETURN p ORDER BY p.id DESC LIMIT 3", List.of("by_id"),
            "MATCH (p:Person) WHERE p.name > 'n5' RETURN p.name AS name ORDER BY name, p.id SKIP 2 LIMIT 3",
                    List.of("by_name"),
            "MATCH (a)-[:KNOWS {since: 7}]->(b) RETURN a.name, b.name", List.of("by_since"));

    @OnBothHosts
    void eachQueryIsOneStatementThatReadsFewRowsThroughIndexes(TestGraph graph) throws IOException {
        graph.run(
                """
                UNWIND range(0, 1999) AS id CREATE (p:Person {id: id, name: 'n' + id})
                WITH collect(p) AS people UNWIND range(0, 3999) AS i
                WITH i, people[i % 2000] AS a, people[i / 2] AS b CREATE (a)-[:KNOWS {since: i}]->(b)""");
        graph.run("CREATE CONSTRAINT by_id FOR (p:Person) REQUIRE p.id IS UNIQUE");
        graph.run("CREATE INDEX by_name FOR (p:Person) ON (p.name)");
        graph.run("CREATE INDEX by_since FOR ()-[k:KNOWS]-() ON (k.since)");
        try (ExecutedSql sql = new ExecutedSql(graph)) {
            for (Map.Entry<String, List<String>> entry : INDEXED.entrySet()) {
                String query = entry.getKey();
                assertThat(Profiles.operators(sql.role(), graph, query))
                        .as(query)
                        .containsOnlyOnce("Pushed")
                        .doesNotContain("Scan", "Seek", "Expand", "Filter");
                assertThat(sql.plansOf(query)).as(query).singleElement().satisfies(plan -> {
                    assertThat(plan).contains(entry.getValue()).doesNotContain("Seq Scan");
                    assertThat(mostRows(plan)).as(plan).isBetween(1, 20);
                });
            }
        }
    }

    @OnBothHosts
    void aLinkWithAHubIsFoundWithoutReadingItsOthers(TestGraph graph) throws IOException {
        graph.run("CREATE CONSTRAINT FOR (p:Person) REQUIRE p.id IS UNIQUE");
        graph.run("CREATE (hub:Person {id: 0}) WITH hub UNWIND range(1, 3000) AS id"
                + " CREATE (hub)-[:KNOWS]->(:Person {id: id})-[:KNOWS]->(hub)");
        try (ExecutedSql sql = new ExecutedSql(graph)) {
            for (String link : List.of("(a)-[r:KNOWS]->(b)", "(a)<-[r:KNOWS]-(b)", "(a)-[r:KNOWS|LIKES]-(b)")) {
                String query = "MATCH (a:Person {id: 0}), (b:Person {id: 7}) OPTIONAL MATCH " + link + " RETURN id(r)";
                assertThat(sql.plansOf(query))
                        .as(query)
                        .anyMatch(plan -> plan.contains("relationship_source"))
                        .allSatisfy(plan -> assertThat(mostRows(plan)).as(plan).isLessThan(20));
            }
        }
    }

    private static int mostRows(String plan) {
        return ROW_COUNT
                .matcher(plan)
                .results()
                .mapToInt(count -> Integer.parseInt(count.group(count.group(1) == null ? 2 : 1)))
                .max()
                .orElseThrow();
    }
}
