package org.ontograph.tests.listener;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;
import org.ontograph.tests.harness.TestServer;

class PoolTest {
    @OnBothHosts
    void transactionsTakeTurnsAtTheBackendsThatPostgresAllows(TestGraph graph) throws IOException {
        TestServer server = graph.server();
        TestRole role = server.newRole();
        graph.sql("SELECT og_grant(?, ?, 'write')", graph.name(), role.name());
        server.superuser().sql("ALTER ROLE " + role.name() + " SET idle_in_transaction_session_timeout = '1500ms'");
        try (RawClient idler = RawClient.loggedIn(server.boltUri(), role);
                RawClient waiter = RawClient.loggedIn(server.boltUri(), role)) {
            server.superuser().sql("ALTER ROLE " + role.name() + " CONNECTION LIMIT 1");
            idler.beginWith(graph.name(), "CREATE (:Abandoned)");

            waiter.run(graph.name(), "MATCH (n) RETURN count(n)").pullAll().success();
            assertThat(waiter.receive(RawClient.RECORD).value()).isEqualTo(RawClient.valueOf(List.of(0)));
            assertThat(idler.add(RawClient.COMMIT).failure()).contains("idle_in_transaction_session_timeout");
        }
    }
}
