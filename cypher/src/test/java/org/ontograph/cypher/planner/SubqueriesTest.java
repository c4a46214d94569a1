package org.ontograph.cypher.planner;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SubqueriesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "MATCH (n:A) CREATE (:A)",
                "MATCH (n:A) SET n.x = n.x + i RETURN n.x AS x",
                "MERGE (a:A {x: i}) MERGE (b:A {y: i})",
                "MERGE (a:A {x: i}) ON CREATE SET a.y = 1 MERGE (b:A {x: i + 1})",
                "MATCH (n:A) WITH n LIMIT 1 DELETE n",
                "CREATE (n:A) RETURN n UNION ALL MATCH (n:A) RETURN n"
            })
    void runsRowByRowWhenARowCouldSeeAnothersWrites(String body) {
        assertThat(outline(body)).contains("Each");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "MATCH (n:A {x: i}) RETURN count(*) AS c",
                "MATCH (n:A {x: i}) CREATE (n)-[:R]->(:B)",
                "MATCH (n:A {x: i}) SET n.y = i",
                "MERGE (a:A {x: i}) MERGE (b:A {x: i + 1}) CREATE (a)-[:R]->(b)"
            })
    void runsForManyRowsAtOnceOtherwise(String body) {
        assertThat(outline(body)).contains("Apply").doesNotContain("Each");
    }

    private static String outline(String body) {
        return Outline.of("UNWIND [1, 2] AS i CALL (i) { " + body + " } FINISH");
    }
}
