package org.ontograph.cypher.planner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JoinOrderTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "MATCH (a:Indexed {id: 1})-[:MANY]->(b)-[:R]->(c:Indexed {id: 2})",
                "MATCH (c:Indexed {id: 2})<-[:R]-(b)<-[:MANY]-(a:Indexed {id: 1})",
                "MATCH (a)-[:MANY]->(b) MATCH (b)-[:R]->(c) MATCH (a:Indexed), (c:Indexed) WHERE a.id = 1 AND c.id = 2",
                "MATCH (a:Indexed)-[:MANY]->(b) WITH a, b AS d WHERE a.id = 1 MATCH (d)-[:R]->(c:Indexed {id: 2})"
            })
    void ordersAPatternTheSameHoweverItIsSpelled(String spelling) {
        assertThat(Outline.of(spelling + " RETURN c"))
                .contains("Seek(a.id)", "Seek(c.id)")
                .endsWith("Expand Into[MANY]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "WHERE a.x <> 0 WITH a MATCH (a)-->(b:Indexed {id: 1}) WHERE 1 / a.x > 0",
                "WHERE rand() < 0.5 WITH a MATCH (a)-->(b:Indexed {id: 1})",
                "WITH a LIMIT 5 MATCH (a)-->(b:Indexed {id: 1})"
            })
    void keepsWhatAWithSetsApart(String rest) {
        assertThat(Outline.of("MATCH (a:Common) " + rest + " RETURN b")).startsWith("Scan(a)");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "MATCH (a:Common), (b:Common) WHERE a.x + 1 = b.y * 2",
                "MATCH (a:Rare), (b:Rare) WHERE toLower(a.name) = toLower(b.name)",
                "UNWIND $names AS name MATCH (a:Common) WHERE toLower(a.name) = name"
            })
    void joinsOnComputedValuesByHashing(String match) {
        assertThat(Outline.of(match + " RETURN a")).contains("HashJoin");
        assertThat(Outline.of("CYPHER forbid=hash_join " + match + " RETURN a")).doesNotContain("HashJoin");
    }

    @Test
    void hashesNoMoreThanItWouldFollow() {
        assertThat(Outline.of("MATCH (a:Indexed {id: 1})-->(b)-->(c) RETURN c")).doesNotContain("HashJoin");
    }

    @Test
    void joinsTwoLargeHalvesInTheMiddle() {
        assertThat(
                        Outline.of(
                                "MATCH (a:Indexed {id: 1})-[:MANY]->()-[:R]->(m)<-[:S]-()<-[:MANY]-(b:Indexed {id: 2}) RETURN m"))
                .contains("HashJoin");
    }

    @Test
    void filtersByAPatternWithASemiJoin() {
        assertThat(Outline.of("MATCH (a:Rare) WHERE (a)-->() AND NOT (a)<--() RETURN a"))
                .isEqualTo("Scan(a) SemiJoin[Expand] AntiJoin[Expand]");
    }

    @Test
    void ordersAHugePatternGreedily() {
        assertThat(Outline.of("MATCH ()" + "-[:R]->()".repeat(150) + "<--(a:Indexed {id: 1}) RETURN a"))
                .startsWith("Seek(a.id) Expand");
    }

    @Test
    void refusesARuleThatItDoesNotHave() {
        assertThatThrownBy(() -> Outline.of("CYPHER force=luck RETURN 1")).hasMessageContainingAll("luck", "hash_join");
    }
}
