package org.ontograph.tests.safety;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Timeout;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;
import org.ontograph.tests.harness.TestServer;

/** A value counts against a statement's memory by all that it holds, wherever that came from. */
@Timeout(120)
class LargeValuesTest {
    /** Each holds {@code l} twice. */
    private static final List<String> DOUBLINGS = List.of(
            "[l, l]",
            "[l, l, 0]",
            "{a: 0, b: l, c: l, d: 0}",
            "[x IN range(1, 100) | CASE WHEN x < 3 THEN l END]",
            "([l] + [l] + range(1, 100))[..90]",
            "apoc.coll.fill(l, 2)",
            "apoc.map.setKey(apoc.map.setKey({z: 0}, 'a', l), 'b', l)",
            "COLLECT { UNWIND [1, 2] AS x RETURN l }");

    @OnBothHosts
    void refusesAValueThatHoldsItsPartsExponentiallyOften(TestGraph graph, TestServer server) {
        for (Way way : Way.to(graph)) {
            for (String doubling : DOUBLINGS) {
                String value = "reduce(l = {i: i}.i, step IN range(1, 60) | " + doubling + ")";
                way.assertFails(server.owner(), graph, "UNWIND [1] AS i RETURN " + value + " = " + value, ".*Memory");
            }
            way.assertFails(
                    server.owner(),
                    graph,
                    "UNWIND [1, 1] AS l " + "WITH {a: 0, b: l, c: l} AS l ".repeat(60) + "RETURN count(DISTINCT l)",
                    ".*Memory");
        }
    }

    @OnBothHosts
    void countsTheValuesThatABatchReads(TestGraph graph, TestServer server) {
        graph.run("UNWIND range(1, 500) AS i CREATE (:N {text: apoc.text.repeat('x', 5000) + i})");
        try (TestRole agent = limitedTo2Megabytes(graph, server)) {
            for (Way way : Way.to(graph)) {
                for (String value : List.of("n.text", "n {.text}", "n {.*}", "properties(n)")) {
                    way.assertFails(agent, graph, "MATCH (n:N) RETURN " + value, ".*Memory");
                    way.assertFails(agent, graph, "MATCH (n:N) RETURN size(collect(" + value + "))", ".*Memory");
                    assertThat(way.countRows(agent, graph, "MATCH (n:N) RETURN " + value + " LIMIT 20"))
                            .isEqualTo(20);
                }
            }
        }
    }

    @OnBothHosts
    void countsOnceWhatRowsShare(TestGraph graph, TestServer server) {
        try (TestRole agent = limitedTo2Megabytes(graph, server)) {
            String statement =
                    """
                    UNWIND range(1, 2000) AS i WITH {numbers: collect(i)} AS m
                    UNWIND m.numbers AS i WITH m.numbers AS numbers, {i: i, numbers: m.numbers} AS pair
                    ORDER BY pair.i RETURN size(numbers) + pair.i""";
            for (Way way : Way.to(graph)) {
                assertThat(way.countRows(agent, graph, statement)).isEqualTo(2000);
            }
        }
    }

    private static TestRole limitedTo2Megabytes(TestGraph graph, TestServer server) {
        TestRole agent = server.newRole();
        graph.sql("SELECT og_grant(?, ?, 'read')", graph.name(), agent.name());
        server.installer().sql("SELECT og_set_limits(?, memory_mb => 2)", agent.name());
        return agent;
    }
}
