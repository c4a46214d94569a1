package org.ontograph.tests.safety;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;
import org.neo4j.driver.Session;
import org.neo4j.driver.TransactionConfig;
import org.neo4j.driver.exceptions.Neo4jException;
import org.neo4j.driver.internal.InternalSession;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.OnPlJava;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;
import org.ontograph.tests.harness.TestServer;
import org.ontograph.tests.harness.Unchecked;

/** Each endless statement ends soon after it is told to, which is {@code -Dontograph.stop.millis} after its start. */
@Timeout(120)
class StoppingTest {
    private static final Duration RUN_TIME = Duration.ofMillis(Long.getLong("ontograph.stop.millis", 150));

    /** Generous, for a busy machine. The worst delay is printed. */
    private static final Duration LONGEST_DELAY = Duration.ofSeconds(10);

    private static final String QUERY_CANCELED = "57014";

    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();

    @AfterEach
    void stopTimer() {
        timer.shutdownNow();
    }

    @OnBothHosts
    void atTheTransactionsTimeout(TestGraph graph) {
        TransactionConfig brief =
                TransactionConfig.builder().withTimeout(RUN_TIME).build();
        assertEachStops("tx_timeout", graph, statement -> {
            try (Session session = graph.session()) {
                assertThatThrownBy(() -> session.run(statement, brief).list())
                        .isInstanceOfSatisfying(
                                Neo4jException.class, e -> assertThat(e.code()).contains("TimedOut"));
            }
        });
    }

    @OnBothHosts
    void atTheRolesTimeout(TestGraph graph, TestServer server) {
        try (TestRole agent = server.newRole()) {
            graph.sql("SELECT og_grant(?, ?, 'read')", graph.name(), agent.name());
            agent.run(graph.name(), "RETURN 1");
            server.installer().sql("SELECT og_set_limits(?, timeout_ms => " + RUN_TIME.toMillis() + ")", agent.name());
            assertEachStops(
                    "timeout_ms", graph, statement -> Way.BOLT.assertFails(agent, graph, statement, ".*TimedOut"));
        }
    }

    @OnBothHosts
    @SuppressWarnings("deprecation") // The driver has no other way to send RESET during a statement.
    void atReset(TestGraph graph) {
        assertEachStops("RESET", graph, statement -> {
            try (Session session = graph.session()) {
                Future<?> reset = afterRunTime(((InternalSession) session)::reset);
                assertThatThrownBy(() -> session.run(statement).list())
                        .isInstanceOfSatisfying(
                                Neo4jException.class, e -> assertThat(e.code()).contains("Terminated"));
                Unchecked.get(reset::get);
            }
        });
    }

    @OnPlJava
    void atStatementTimeout(TestGraph graph) throws SQLException {
        try (Connection connection = graph.connect();
                PreparedStatement call = warmCall(connection, graph);
                PreparedStatement limit =
                        connection.prepareStatement("SET statement_timeout = " + RUN_TIME.toMillis())) {
            limit.execute();
            assertEachStops("statement_timeout", graph, statement -> assertCancelled(call, statement));
        }
    }

    @OnPlJava
    void atACancelRequest(TestGraph graph) throws SQLException {
        try (Connection connection = graph.connect();
                PreparedStatement call = warmCall(connection, graph)) {
            assertEachStops("a cancel request", graph, statement -> {
                Future<?> cancel = afterRunTime(() -> Unchecked.run(call::cancel));
                assertCancelled(call, statement);
                Unchecked.get(cancel::get);
            });
        }
    }

    private Future<?> afterRunTime(Runnable stop) {
        return timer.schedule(stop, RUN_TIME.toMillis(), TimeUnit.MILLISECONDS);
    }

    private static PreparedStatement warmCall(Connection connection, TestGraph graph) throws SQLException {
        PreparedStatement call = connection.prepareStatement("SELECT og_cypher(?, ?)");
        call.setString(1, graph.name());
        call.setString(2, "RETURN 1");
        call.execute();
        return call;
    }

    private static void assertCancelled(PreparedStatement call, String statement) {
        assertThatThrownBy(() -> {
                    call.setString(2, statement);
                    call.execute();
                })
                .isInstanceOfSatisfying(
                        SQLException.class, e -> assertThat(e.getSQLState()).isEqualTo(QUERY_CANCELED));
    }

    private static void assertEachStops(String cause, TestGraph graph, Consumer<String> runUntilStopped) {
        graph.run("UNWIND range(1, 1000) AS i CREATE (:N {i: i})");
        graph.run("MATCH (a:N), (b:N) WHERE a.i < b.i <= 12 CREATE (a)-[:R]->(b)");
        long worstMillis = 0;
        for (String statement : Endless.ALL) {
            long started = System.nanoTime();
            runUntilStopped.accept(statement);
            Duration delay = Duration.ofNanos(System.nanoTime() - started).minus(RUN_TIME);
            assertThat(delay).as("%s", statement).isLessThan(LONGEST_DELAY);
            worstMillis = Math.max(worstMillis, delay.toMillis());
        }
        System.out.printf("%s: at most %d ms after %s%n", graph.server().host().id(), worstMillis, cause);
    }
}
