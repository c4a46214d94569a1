package org.ontograph.tests.safety;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Timeout;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;

/** No statement crashes a backend. */
@Timeout(120)
class RunawayTest {
    @OnBothHosts
    void refusesDeepNesting(TestGraph graph) {
        int depth = 20_000;
        for (String statement : List.of(
                "RETURN " + "(".repeat(depth) + "1" + ")".repeat(depth),
                "RETURN " + "[".repeat(depth) + "1" + "]".repeat(depth),
                "CALL { ".repeat(depth) + "RETURN 1 AS a" + " } RETURN a".repeat(depth),
                "MATCH ()" + "-->()".repeat(depth) + " RETURN 1",
                "RETURN reduce(l = [], i IN range(1, 100000) | [l])")) {
            assertEndsClearly(graph, statement, ".*");
        }
    }

    @OnBothHosts
    void refusesWhatNeedsTooMuchMemory(TestGraph graph) {
        for (String statement : List.of(
                "RETURN range(0, 1000000000000)",
                "UNWIND range(0, 1000000000000) AS i RETURN sum(i)",
                "UNWIND range(0, 1000000000) AS i RETURN collect(range(0, 1000))",
                "RETURN reduce(s = 'ab', i IN range(1, 40) | s + s)",
                "RETURN reduce(l = [1], i IN range(1, 40) | l + l)",
                "RETURN reduce(l = [1], i IN range(1, 60) | [l, l])")) {
            assertEndsClearly(graph, statement, ".*Memory|ArgumentError");
        }
    }

    /** The connection that ran it is still there afterwards. */
    private static void assertEndsClearly(TestGraph graph, String statement, String codePattern) {
        String backend = graph.value("SELECT pg_backend_pid()");
        for (Way way : Way.to(graph)) {
            way.assertFails(graph.server().owner(), graph, statement, codePattern)
                    .hasMessageNotContaining("Unexpected failure")
                    .hasMessageNotContaining("onnection");
            assertThat(way.countRows(graph.server().owner(), graph, "RETURN 1")).isEqualTo(1);
        }
        assertThat(graph.value("SELECT pg_backend_pid()")).isEqualTo(backend);
    }
}
