package org.ontograph.tests.safety;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Timeout;
import org.neo4j.driver.Session;
import org.neo4j.driver.TransactionConfig;
import org.neo4j.driver.exceptions.Neo4jException;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.SqlClient;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestHost;

/** No statement crashes a backend, and each that would never end can be stopped. */
@Timeout(120)
class RunawayTest {
    private static final List<String> ENDLESS = List.of(
            Endless.LOOP,
            Endless.CARTESIAN_PRODUCT,
            "WITH reduce(s = 'a', i IN range(1, 20) | s + s) AS s RETURN s + s CONTAINS s + 'b'",
            "MATCH ()" + "--()".repeat(200) + " RETURN count(*)",
            "WITH range(1, 100000) AS l RETURN reduce(s = 0, a IN l | s + reduce(t = 0, b IN l | t + b % 2))",
            "MATCH p = (:N {i: 1})-[*]-() WHERE length(p) < 0 RETURN count(p)",
            "RETURN '" + "a".repeat(60) + "!' =~ '(.*a){30}'");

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

    @OnBothHosts
    void timeoutsStopEndlessWork(TestGraph graph) {
        graph.run("UNWIND range(1, 1000) AS i CREATE (:N {i: i})");
        graph.run("MATCH (a:N), (b:N) WHERE a.i < b.i <= 12 CREATE (a)-[:R]->(b)");
        TransactionConfig brief =
                TransactionConfig.builder().withTimeout(Duration.ofMillis(150)).build();
        for (String statement : ENDLESS) {
            try (Session session = graph.session()) {
                assertThatThrownBy(() -> session.run(statement, brief).list(), statement.replace("%", "%%"))
                        .isInstanceOfSatisfying(
                                Neo4jException.class,
                                e -> assertThat(e.code()).as(statement).contains("TimedOut"));
            }
            if (graph.server().host() == TestHost.PLJAVA) {
                graph.sql("SET statement_timeout = 150");
                Throwable failure =
                        catchThrowable(() -> Way.SQL.countRows(graph.server().owner(), graph, statement));
                graph.sql("RESET statement_timeout");
                assertThat(failure).as(statement).isInstanceOfSatisfying(SqlClient.Failure.class, e -> assertThat(
                                e.sqlState())
                        .isEqualTo("57014"));
            }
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
