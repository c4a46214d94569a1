package org.ontograph.cypher.planner;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OptimizerTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "MATCH (a)-[*1..3]->(b) RETURN DISTINCT b",
                "MATCH (a)-[*0..]-(b) RETURN count(DISTINCT b), max(b.x)",
                "MATCH p = (a)-[rs*]->(b) RETURN DISTINCT b",
                "MATCH (a)-->+(b) WITH DISTINCT b RETURN count(*)",
                "MATCH (a) WHERE EXISTS { (a)-[*]->(:B) } RETURN a",
                "MATCH (a) OPTIONAL MATCH (a)-[*]->(b) RETURN DISTINCT b"
            })
    void visitsEachNodeOnceWhenNothingSeesTheTrails(String query) {
        assertThat(Outline.of(query)).contains("Reach").doesNotContain("Repeat");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "MATCH (a)-[*1..3]->(b) RETURN b",
                "MATCH (a)-[*1..3]->(b) RETURN count(DISTINCT b), count(*)",
                "MATCH (a)-[*2..3]->(b) RETURN DISTINCT b",
                "MATCH p = (a)-[*]->(b) RETURN DISTINCT b, length(p)",
                "MATCH (a)-[rs*]->(b) WHERE size(rs) % 2 = 0 RETURN DISTINCT b",
                "MATCH (a)-[*]->(b)-->(c) RETURN DISTINCT c",
                "MATCH (a) (()-->()<--())+ (b) RETURN DISTINCT b",
                "MATCH (a)-[*]->(b) WITH b SKIP 1 RETURN DISTINCT b",
                "MATCH (a)-[*]->(b) RETURN DISTINCT b, rand()",
                "MATCH (a)-[*]->(b) CREATE () RETURN DISTINCT b",
                "MATCH (a) RETURN DISTINCT COUNT { (a)-[*]->() }"
            })
    void walksEveryTrailWhenTheyOrTheirNumberCanBeSeen(String query) {
        assertThat(Outline.of(query)).contains("Repeat").doesNotContain("Reach");
    }

    @Test
    void countsBareRelationshipsAsADegree() {
        assertThat(Outline.of("MATCH (a) RETURN COUNT { (a)-[:R]-() }")).contains("Degree");
    }

    @ParameterizedTest
    @ValueSource(strings = {"(a)-->(:B)", "(a)-[{x: 1}]->()", "(a)-->(a)", "(a)-->(b)", "(a)-->()-->()"})
    void countsAnyOtherPatternByMatchingIt(String pattern) {
        assertThat(Outline.of("MATCH (a), (b) RETURN COUNT { " + pattern + " }"))
                .contains("Rollup")
                .doesNotContain("Degree");
    }

    @Test
    void skipsTheEndsOfARelationshipUnlessTheyAreReadOrDoubleItsRows() {
        assertThat(Outline.of("MATCH (a)-[r:R]->(b) RETURN r")).doesNotContain("Ends");
        assertThat(Outline.of("MATCH (a)-[r:R]->(b) RETURN b")).contains("Ends");
        assertThat(Outline.of("UNWIND $any AS r MATCH ()-[r]->() RETURN r")).contains("Ends");
        assertThat(Outline.of("MATCH (a)-[r:R]-(b) RETURN r")).contains("Ends");
    }

    @Test
    void buildsAPathOnlyIfItIsRead() {
        assertThat(Outline.of("MATCH p = (a)-->(b) RETURN b")).doesNotContain("Project");
        assertThat(Outline.of("MATCH p = (a)-->(b) RETURN p")).contains("Project");
    }
}
