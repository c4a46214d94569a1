package org.ontograph.tests.listener;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.Map;
import org.neo4j.driver.exceptions.Neo4jException;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;

class GqlStatusTest {
    /** Each statement with the status and its cause that Neo4j 2026.10 gives, as far as we name a cause. */
    private static final String RECORDED =
            """
            RETURN x => 42001 42N62
            RETRUN 1 => 42001 42I06
            RETURN nope() => 42001 42N48
            CALL nope() => 42001 42N08
            RETURN $missing => 42001 42N81
            MATCH (n) => 42001 42N71
            MATCH (n) WITH n.a RETURN 1 => 42001 42N21
            MATCH (n) WHERE count(n) > 1 RETURN n => 42001 42I24
            RETURN NOT 1 => 42001 22NB1
            RETURN toUpper(1) => 22G03 22N27
            UNWIND [0] AS x RETURN 1 / x => 22012
            UNWIND [1] AS x RETURN 9223372036854775807 + x => 22003 22N28
            MERGE (:A {k: null}) => 22G03 22N31
            CREATE (:A {k: [1, 'a']}) => 22G03 22N39
            CREATE (:A {k: 1}), (:A {k: 1}) => 22N79
            CREATE CONSTRAINT a FOR (n:A) REQUIRE n.k IS UNIQUE => 22N65
            CREATE (a)-[:R]->() DELETE a => G1001
            DROP INDEX nope => 50N10
            """;

    @OnBothHosts
    void failuresCarryTheStatusesOfNeo4j(TestGraph graph) {
        graph.run("CREATE CONSTRAINT a FOR (n:A) REQUIRE n.k IS UNIQUE");
        assertThat(RECORDED.lines().map(line -> {
                    String statement = line.substring(0, line.indexOf(" => "));
                    Neo4jException failure = failureOf(graph, statement);
                    return statement + " => " + failure.gqlStatus()
                            + failure.gqlCause()
                                    .map(cause -> " " + cause.gqlStatus())
                                    .orElse("");
                }))
                .containsExactlyElementsOf(RECORDED.lines().toList());
    }

    @OnBothHosts
    void aSyntaxErrorTellsItsPlaceAndItsClass(TestGraph graph) {
        Neo4jException failure = failureOf(graph, "MATCH (n)\nRETURN m");
        assertThat(failure.statusDescription())
                .isEqualTo("error: syntax error or access rule violation - invalid syntax");
        assertThat(failure.rawClassification()).contains("CLIENT_ERROR");
        assertThat(failure.diagnosticRecord().get("_position").asMap())
                .isEqualTo(Map.of("offset", 17L, "line", 2L, "column", 8L));
    }

    private static Neo4jException failureOf(TestGraph graph, String statement) {
        return catchThrowableOfType(Neo4jException.class, () -> graph.run(statement));
    }
}
