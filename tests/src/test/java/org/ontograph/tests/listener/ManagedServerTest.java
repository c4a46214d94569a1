package org.ontograph.tests.listener;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ontograph.tests.harness.Drivers.codeOf;

import java.io.IOException;
import org.neo4j.driver.Driver;
import org.neo4j.driver.Session;
import org.ontograph.bolt.BoltListener;
import org.ontograph.cypher.error.Status;
import org.ontograph.tests.harness.Drivers;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;

/** Servers that differ from the one that the tests run on. */
class ManagedServerTest {
    @OnBothHosts
    void aCommitStandsThoughItsLogPositionIsUnknown(TestGraph graph) throws IOException {
        try (Relay relay = new Relay(graph.server(), "pg_current_wal_insert_lsn");
                BoltListener listener = relay.startListener();
                Driver driver = Drivers.open(listener.uri(), graph.server().owner());
                Session session = Drivers.session(driver, graph)) {
            for (int run = 0; run < 3; run++) {
                session.run("CREATE ()").consume();
                session.executeWrite(transaction -> transaction.run("CREATE ()").consume());
            }
            assertThat(session.run("MATCH (n) RETURN n").list()).hasSize(6);
        }
    }

    @OnBothHosts
    void aServerThatCannotCheckForItsClientsIsNotAskedTo(TestGraph graph) throws IOException {
        try (Relay relay = new Relay(graph.server(), "client_connection_check_interval");
                BoltListener listener = relay.startListener();
                Driver driver = Drivers.open(listener.uri(), graph.server().owner())) {
            assertThat(Drivers.number(driver, graph, "CREATE () RETURN 1")).isOne();
        }
    }

    @OnBothHosts
    void aStatementTimeoutIsOneInAnyLanguage(TestGraph graph) {
        graph.sql(
                """
                CREATE FUNCTION %1$s() RETURNS trigger LANGUAGE plpgsql AS $$
                BEGIN
                    FOR step IN 1 .. 6000 LOOP
                        PERFORM pg_sleep(0.01);
                    END LOOP;
                    RETURN NEW;
                EXCEPTION WHEN query_canceled THEN
                    RAISE query_canceled USING MESSAGE = 'storniere Anweisung wegen Zeitüberschreitung';
                END $$"""
                        .formatted(graph.table("dawdle")));
        graph.sql("CREATE TRIGGER dawdle BEFORE INSERT ON %s FOR EACH ROW EXECUTE FUNCTION %s()"
                .formatted(graph.table("node"), graph.table("dawdle")));
        try (TestRole role = graph.server().newRole()) {
            graph.sql("SELECT og_grant(?, ?, 'write')", graph.name(), role.name());
            graph.server().superuser().sql("ALTER ROLE " + role.name() + " SET statement_timeout = '1500ms'");
            assertThat(codeOf(() -> role.run(graph.name(), "CREATE ()")))
                    .isEqualTo(Status.TRANSACTION_TIMED_OUT.code());
        } finally {
            graph.sql("DROP FUNCTION " + graph.table("dawdle") + " CASCADE");
        }
    }
}
