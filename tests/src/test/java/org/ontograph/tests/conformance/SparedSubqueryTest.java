package org.ontograph.tests.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;

/** An operand that decides an AND or an OR outweighs the failure of another, also in the cases where Neo4j fails. */
class SparedSubqueryTest {
    @OnBothHosts
    void aFalseOperandOfAndSparesASubquery(TestGraph graph) {
        assertThat(graph.run("UNWIND [0, 1, 2] AS x RETURN x <> 0 AND 1 IN COLLECT { RETURN 1 / x }"))
                .extracting(row -> row.get(0).asBoolean())
                .containsExactly(false, true, false);
    }

    @OnBothHosts
    void aFailingOperandSparesNothing(TestGraph graph) {
        assertThat(graph.run("UNWIND [0, 1, 2] AS x RETURN 1 / x = 1 OR 0 IN COLLECT { RETURN x }"))
                .extracting(row -> row.get(0).asBoolean())
                .containsExactly(true, true, false);
    }
}
