package org.ontograph.tests.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.neo4j.driver.Record;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;

class OddNamesTest {
    private static final List<String> NAMES = List.of(
            "it's",
            "a\"b",
            "back\\",
            "x'); DROP TABLE node; --",
            "?",
            "$1",
            "$$",
            "%s%I",
            "{a,b}",
            "NULL",
            " two  spaces\n",
            "$type",
            "@",
            "라일락😀",
            "\2\t",
            "long".repeat(150));

    @OnBothHosts
    void labelsTypesKeysAndIndexNamesStayText(TestGraph graph) {
        for (String name : NAMES) {
            Function<String, List<Record>> run =
                    cypher -> graph.run(cypher.replace("#", "`" + name + "`"), Map.of("v", name));
            run.apply("CREATE CONSTRAINT # FOR (n:#) REQUIRE n.# IS UNIQUE");
            run.apply("CREATE (n:# {#: $v})-[:# {#: $v}]->(n)");
            assertThat(run.apply("MATCH (n:# {#: $v})-[r:# {#: $v}]->(n) RETURN labels(n) + keys(n) + type(r) + r.#")
                            .get(0)
                            .get(0)
                            .asList())
                    .containsExactly(name, name, name, name);
            assertThatThrownBy(() -> run.apply("CREATE (:# {#: $v})")).hasMessageContaining("label `" + name + "`");
        }
        for (String listing : List.of(
                "CALL db.labels()",
                "CALL db.relationshipTypes()",
                "CALL db.propertyKeys()",
                "SHOW CONSTRAINTS YIELD name")) {
            assertThat(graph.run(listing))
                    .extracting(row -> row.get(0).asString())
                    .hasSameElementsAs(NAMES);
        }
        assertThat(graph.sql("SELECT * FROM og_check_integrity(?)", graph.name()))
                .isEmpty();
    }

    @OnBothHosts
    void aGraphMayHaveAnyNameAndComeBackUnderIt(TestGraph other) {
        for (int life = 0; life < 2; life++) {
            try (TestGraph graph = other.server().newGraph("It's \"Odd\"; --")) {
                graph.run("UNWIND range(1, " + (1 + 40 * life) + ") AS i CREATE ()");
                assertThat(graph.run("MATCH (n) RETURN DISTINCT id(n)")).hasSize(1 + 40 * life);
            }
        }
    }

    @OnBothHosts
    void aNameThatCannotBeStoredIsRefusedClearly(TestGraph graph) {
        assertThatThrownBy(() -> graph.run("CREATE (n) SET n += $p", Map.of("p", Map.of("a\0b", 1))))
                .hasMessageContaining("not a valid token name");
        assertThatThrownBy(() -> graph.run("CREATE (:$($label))", Map.of("label", "x".repeat(2401))))
                .hasMessageContaining("at most 2400 bytes");
    }
}
