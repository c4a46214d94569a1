package org.ontograph.cypher.planner;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EagernessTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "MATCH (n) CREATE (:A)",
                "MATCH (n:A) CREATE (:A:B)",
                "MATCH (n:A) CREATE (:$(n.label))",
                "MATCH (a:A)-[:R]->(b) CREATE (b)-[:R]->(a)",
                "UNWIND [1, 2] AS i CREATE (:A) WITH i MATCH (n:A) RETURN n",
                "MATCH (a:A)-->(b) SET b:A",
                "MATCH (a:A)-->(b) WHERE a.x > 1 SET b.x = 0",
                "MATCH (a:A)-->(b) SET b.x = 0 RETURN a.x",
                "MATCH (a:A)-->(b) SET b.x = 0 RETURN properties(a)",
                "MATCH (a:A)-->(b) SET b.x = 0 RETURN point(a)",
                "MATCH (a:A)-->(b) SET b += $map RETURN a.x",
                "MATCH (a:A)-->(b) SET a.x = 1 SET b.x = 2",
                "MATCH (a:A)-[r]-() DELETE r",
                "UNWIND [1, 2] AS i CREATE () RETURN i LIMIT 1",
                "MATCH (n:A) CALL (n) { SET n.x = 1 } IN TRANSACTIONS"
            })
    void waitsForAllRowsWhereStreamingCouldBeSeen(String query) {
        assertThat(Outline.of(query)).contains("Eager");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "MATCH (n) RETURN n LIMIT 1",
                "MATCH (n:A) CREATE (:B)",
                "MATCH (a:A)-[:R]->(b) CREATE (b)-[:S]->(a)",
                "MATCH (a:A)-->(b) SET b:B",
                "MATCH (a:A) WHERE a.x > 1 SET a.y = 0 RETURN a.z",
                "MATCH (a:A) SET a.y = 0 RETURN point({x: 1, y: a.z})",
                "UNWIND $rows AS row CREATE (a:A) WITH a CREATE (:A)",
                "UNWIND $rows AS row CALL (row) { CREATE (:A) } IN TRANSACTIONS"
            })
    void streamsOtherwise(String query) {
        assertThat(Outline.of(query)).doesNotContain("Eager");
    }
}
