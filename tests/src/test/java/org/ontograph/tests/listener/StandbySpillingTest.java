package org.ontograph.tests.listener;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.neo4j.driver.AccessMode;
import org.neo4j.driver.Driver;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;
import org.ontograph.bolt.BoltListener;
import org.ontograph.bolt.support.Address;
import org.ontograph.cli.postgres.Login;
import org.ontograph.tests.harness.Drivers;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestHost;
import org.ontograph.tests.harness.TestServer;

@Tag("long")
class StandbySpillingTest {
    @OnBothHosts
    void aStandbyGroupsAndSortsMoreThanItsMemoryHolds(TestHost host) throws IOException {
        try (OwnCluster own = OwnCluster.start(host)) {
            TestServer server = own.server();
            TestGraph graph = server.newGraph();
            server.superuser().sql("SELECT og_set_limits('" + server.owner().name() + "', memory_mb => 1)");
            Address standby =
                    new Address(Login.HOST, own.startStandby().superuser().port());
            SessionConfig reading = SessionConfig.builder()
                    .withDatabase(graph.name())
                    .withDefaultAccessMode(AccessMode.READ)
                    .build();
            try (BoltListener listener = BoltListener.start(
                            server.listenerConfig().postgres(List.of(standby)).build());
                    Driver driver = Drivers.open(listener.uri(), server.owner());
                    Session session = driver.session(reading)) {
                String query =
                        "UNWIND range(1, 100000) AS i WITH i / 2 AS k, count(*) AS n ORDER BY k DESC SKIP 1 RETURN sum(n)";
                assertThat(session.run(query).single().get(0).asLong()).isEqualTo(99_999);
            }
        }
    }
}
