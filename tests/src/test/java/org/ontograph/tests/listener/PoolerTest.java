package org.ontograph.tests.listener;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ontograph.tests.harness.Drivers.codeOf;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.neo4j.driver.Driver;
import org.neo4j.driver.Record;
import org.neo4j.driver.Session;
import org.neo4j.driver.Transaction;
import org.ontograph.bolt.BoltListener;
import org.ontograph.cli.postgres.Login;
import org.ontograph.cypher.error.Status;
import org.ontograph.tests.harness.Drivers;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.OnPlJava;
import org.ontograph.tests.harness.SqlClient;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;

/** The listener behind PgBouncer in transaction mode, where other applications use the same sessions. */
class PoolerTest {
    private static final int SESSIONS = 2;

    private static final String SESSION_STATE =
            """
            SELECT name FROM pg_settings WHERE source = 'session'
                AND name NOT IN ('application_name', 'TimeZone', 'DateStyle', 'client_encoding')
            UNION ALL SELECT statement FROM pg_prepared_statements
            UNION ALL SELECT statement FROM pg_cursors WHERE name <> ''
            UNION ALL SELECT locktype FROM pg_locks WHERE pid = pg_backend_pid() AND locktype = 'advisory'""";

    @OnPlJava
    void givesNoClientTheCountersOfAnother(TestGraph graph) throws IOException {
        try (PgBouncer pooler = new PgBouncer(graph.server().owner(), 1);
                SqlClient writer = new SqlClient(pooler.login());
                SqlClient other = new SqlClient(pooler.login())) {
            assertThat(writer.sql(
                            "SELECT og_cypher_json(?, 'CREATE ()'), og_cypher_stats() -> 'nodes-created'",
                            graph.name()))
                    .containsExactly(List.of("[]", "1"));
            assertThatThrownBy(() -> other.sql("SELECT og_cypher_stats()")).hasMessageContaining("another client's");
        }
    }

    @OnBothHosts
    void everyKindOfTransactionWorksAndLeavesNothingInASession(TestGraph graph) throws IOException {
        TestRole owner = graph.server().owner();
        try (PgBouncer pooler = new PgBouncer(owner, SESSIONS);
                BoltListener listener = BoltListener.start(graph.server()
                        .listenerConfig()
                        .postgres(Login.HOST, pooler.login().port())
                        .build());
                Driver driver = Drivers.open(listener.uri(), owner);
                Driver guesser = Drivers.open(listener.uri(), owner.name(), "wrong");
                Session session = Drivers.session(driver, graph)) {
            assertSessionsAreClean(pooler);
            assertThat(listener.isHealthy()).isTrue();
            assertThat(codeOf(guesser::verifyConnectivity)).isEqualTo(Status.UNAUTHORIZED.code());

            session.run("CREATE CONSTRAINT FOR (n:Item) REQUIRE n.k IS UNIQUE").consume();
            for (int k = 1; k <= 3; k++) {
                Map<String, Object> key = Map.of("k", k);
                session.run("MERGE (:Item {k: $k, f: 0.1, v: [0.1, 2.5]})", key).consume();
                session.executeWrite(tx ->
                        tx.run("MATCH (n:Item {k: $k}) SET n.seen = true", key).consume());
                Record row = session.executeRead(tx -> tx.run("MATCH (n:Item {k: $k}) RETURN n.f, n.v, n.seen", key)
                        .single());
                assertThat(row.values()).map(value -> value.asObject()).containsExactly(0.1, List.of(0.1, 2.5), true);
                assertThatThrownBy(
                                () -> session.run("CREATE (:Item {k: $k})", key).consume())
                        .hasMessageContaining("already exists");
            }
            session.run("UNWIND range(10, 19) AS k CALL (k) { CREATE (:Item {k: k}) } IN TRANSACTIONS OF 3 ROWS")
                    .consume();
            assertThat(session.run("UNWIND range(1, 100000) AS i RETURN i").list())
                    .hasSize(100_000);

            try (Transaction undone = session.beginTransaction();
                    Session watcher = Drivers.session(driver, graph)) {
                undone.run("CREATE (:Item {k: 4711})").consume();
                assertThat(watcher.run("SHOW TRANSACTIONS YIELD currentQuery")
                                .list(row -> row.get(0).asString()))
                        .contains("CREATE (:Item {k: 4711})");
            }
            assertThat(Drivers.number(driver, graph, "MATCH (n:Item) RETURN count(n)"))
                    .isEqualTo(13);
            assertSessionsAreClean(pooler);
        }
    }

    /** Two open transactions hold both of the pooler's sessions. */
    private static void assertSessionsAreClean(PgBouncer pooler) {
        try (SqlClient one = new SqlClient(pooler.login());
                SqlClient other = new SqlClient(pooler.login())) {
            for (SqlClient application : List.of(one, other)) {
                application.sql("BEGIN");
                assertThat(application.value("SHOW transaction_read_only")).isEqualTo("off");
                assertThat(application.sql(SESSION_STATE)).isEmpty();
            }
            one.sql("ROLLBACK");
            other.sql("ROLLBACK");
        }
    }
}
