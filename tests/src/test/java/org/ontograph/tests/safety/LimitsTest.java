package org.ontograph.tests.safety;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Timeout;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.OnPlJava;
import org.ontograph.tests.harness.SqlClient;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;
import org.ontograph.tests.harness.TestServer;

@Timeout(120)
class LimitsTest {
    @OnBothHosts
    void followARoleThroughARename(TestServer server) {
        try (TestRole agent = server.newRole()) {
            limit(agent, server, "max_rows => 10");
            server.superuser().sql("ALTER ROLE %1$s RENAME TO %1$s_renamed".formatted(agent.name()));
            try (SqlClient renamed = new SqlClient(agent.login().as(agent.name() + "_renamed", agent.password()))) {
                assertThat(renamed.value("SELECT max_rows FROM ontograph.limits()"))
                        .isEqualTo("10");
                server.installer().sql("SELECT og_set_limits(?)", agent.name() + "_renamed");
                assertThat(renamed.value("SELECT max_rows FROM ontograph.limits()"))
                        .isNull();
            }
        }
    }

    @OnBothHosts
    void holdWithoutTheClientsHelp(TestGraph graph, TestServer server) {
        graph.run("UNWIND range(1, 2000) AS i CREATE (:N {i: i})");
        try (TestRole agent = server.newRole()) {
            graph.sql("SELECT og_grant(?, ?, 'schema')", graph.name(), agent.name());
            agent.sql("SET statement_timeout = 0; SET client_connection_check_interval = 0");
            for (Way way : Way.to(graph)) {
                limit(agent, server, "max_rows => 10");
                assertThat(way.countRows(agent, graph, "MATCH (n) RETURN n LIMIT 10"))
                        .isEqualTo(10);
                way.assertFails(agent, graph, "MATCH (n) RETURN n LIMIT 11", ".*")
                        .hasMessageContaining("10");

                limit(agent, server, "memory_mb => 2");
                way.assertFails(agent, graph, "UNWIND range(1, 1000000) AS i RETURN size(collect([i]))", ".*Memory");
                for (String thatFitsOnce : List.of(
                        "CALL apoc.cypher.run('RETURN [x IN range(1, 5000) | x + i] AS l', {i: i}) YIELD value",
                        "CALL apoc.cypher.doIt('RETURN [x IN range(1, 5000) | x + i] AS l', {i: i}) YIELD value")) {
                    way.assertFails(
                            agent,
                            graph,
                            "UNWIND range(1, 100) AS i " + thatFitsOnce + " RETURN count(value)",
                            ".*Memory");
                }

                limit(agent, server, "read_only => true");
                for (String write : List.of(
                        "CREATE ()",
                        "CREATE INDEX FOR (n:N) ON (n.i)",
                        "CALL apoc.cypher.doIt('CREATE ()', {}) YIELD value RETURN value")) {
                    way.assertFails(agent, graph, write, "AccessMode|Forbidden");
                }

                limit(agent, server, "timeout_ms => 200");
                assertTimesOut(way, agent, graph);

                limit(agent, server, "timeout_ms => NULL");
                assertThat(way.countRows(agent, graph, "MATCH (n) RETURN n")).isEqualTo(2000);
            }
        }
    }

    @OnPlJava
    void surviveSetRole(TestGraph graph, TestServer server) {
        try (TestRole agent = server.newRole()) {
            server.superuser().sql("GRANT " + server.owner().name() + " TO " + agent.name());
            limit(agent, server, "read_only => true");
            agent.sql("SET ROLE " + server.owner().name());
            Way.SQL.assertFails(agent, graph, "CREATE ()", "AccessMode|Forbidden");
        }
    }

    /** In Java, in one long SQL statement, and while waiting for a row, or for a table as a change of schema holds it. */
    private static void assertTimesOut(Way way, TestRole agent, TestGraph graph) {
        way.assertFails(agent, graph, Endless.LOOP, "TransactionTimedOut");
        way.assertFails(agent, graph, Endless.CARTESIAN_PRODUCT, "TransactionTimedOut");
        String schema = graph.schema();
        for (String lock : List.of("SELECT count(*) FROM (SELECT FROM %s.node FOR UPDATE) locked", "LOCK %s.node")) {
            graph.sql("BEGIN; " + lock.formatted(schema));
            try {
                way.assertFails(agent, graph, "MATCH (n:N {i: 1}) SET n.i = n.i + 1", "TransactionTimedOut");
            } finally {
                graph.sql("ROLLBACK");
            }
        }
    }

    private static void limit(TestRole role, TestServer server, String limits) {
        server.installer().sql("SELECT og_set_limits(?, " + limits + ")", role.name());
    }
}
