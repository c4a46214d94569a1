package org.ontograph.tests.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;

class UseTest {
    @OnBothHosts
    void acceptsOnlyTheGraphOfTheSession(TestGraph graph) {
        graph.run("USE " + graph.name() + " CREATE (:Kept)");

        assertThatThrownBy(() -> graph.run("USE neo4j MATCH (n) DELETE n")).hasMessageContaining("USE cannot change");
        assertThatThrownBy(() -> graph.run("CALL () { USE other MATCH (n) DELETE n }"))
                .hasMessageContaining("USE cannot change");
        assertThat(graph.run("MATCH (n:Kept) RETURN n")).hasSize(1);
    }
}
