package org.ontograph.tests.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.ontograph.cli.postgres.Cluster;
import org.ontograph.cli.postgres.Login;
import org.ontograph.tests.harness.Eventually;
import org.ontograph.tests.harness.OnPlJava;
import org.ontograph.tests.harness.SqlClient;
import org.ontograph.tests.harness.TestCluster;
import org.ontograph.tests.harness.TestHost;
import org.ontograph.tests.harness.TestServer;
import org.ontograph.tests.listener.OwnCluster;

/** A standby that was copied before the install has none of the files that the install wrote. */
class StandbyTest {
    private static final String USE_FOLDER =
            "SELECT og_cypher_json('sample', 'CALL test.useFolder($folder)', jsonb_build_object('folder', ?::text))";

    @OnPlJava
    void runsTheWholeEngine(TestHost host) throws IOException {
        try (OwnCluster primary = OwnCluster.start(TestHost.LISTENER)) {
            Cluster standby = primary.startStandby();
            try (TestServer server = TestServer.in(TestCluster.newDatabase(primary.cluster(), host), host)) {
                Sample.load(server);
                String written = server.superuser().value("SELECT pg_current_wal_lsn()");
                Eventually.holds("the standby has caught up", () -> !SqlClient.once(
                                standby.superuser(), "SELECT WHERE pg_last_wal_replay_lsn() >= ?::pg_lsn", written)
                        .isEmpty());
                Login owner = standby.superuser()
                        .toDatabase(server.database())
                        .as(server.owner().name(), server.owner().password());
                assertSandboxHolds(owner);
                assertSandboxHolds(server.owner().login());
                try (SqlClient busy = new SqlClient(owner)) {
                    EndingTest.assertEndsAlone(busy, standby);
                }
            }
        }
    }

    private static void assertSandboxHolds(Login login) {
        try (SqlClient client = new SqlClient(login)) {
            assertThat(client.value(USE_FOLDER, "base/pgsql_tmp/pgsql_tmp_ontograph/a"))
                    .isEqualTo("[{\"value\": 42}]");
            assertThatThrownBy(() -> client.value(USE_FOLDER, "base/pgsql_tmp/other"))
                    .hasMessageContaining("access denied");
            assertThat(client.sql(
                            "SELECT og_cypher('sample', ?)", "CALL db.index.fulltext.queryNodes('words', 'spice')"))
                    .isNotEmpty();
        }
    }
}
