package org.ontograph.tests.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.util.concurrent.CompletableFuture;
import org.ontograph.cli.postgres.Cluster;
import org.ontograph.cli.postgres.Login;
import org.ontograph.tests.harness.Eventually;
import org.ontograph.tests.harness.OnPlJava;
import org.ontograph.tests.harness.SqlClient;
import org.ontograph.tests.harness.TestCluster;
import org.ontograph.tests.harness.TestHost;
import org.ontograph.tests.listener.OwnCluster;

/** A backend that has a JVM ends when it is told to, and takes no other with it. */
class EndingTest {
    private static final String ENDLESS =
            """
            SELECT og_cypher('sample',
                'UNWIND range(1, 100000) AS a UNWIND range(1, 100000) AS b WITH a, b WHERE a * b < 0 RETURN count(*)')""";

    private static final String WARM_UP = "SELECT og_cypher('sample', 'RETURN 1')";

    @OnPlJava
    void whetherItIsBusyOrIdle(TestHost host) throws IOException {
        try (OwnCluster own = OwnCluster.start(host)) {
            Cluster cluster = own.cluster();
            own.server().newGraph(Sample.GRAPH);
            Login login = own.server().superuser().login();

            TestCluster.delete(cluster.dataDirectory().resolve("ontograph"));
            try (SqlClient withoutJars = new SqlClient(login)) {
                withoutJars.sql("SELECT sqlj.get_classpath('public')");
                assertEndsAlone(withoutJars, cluster);
            }

            TestCluster.delete(cluster.dataDirectory().resolve("ontograph"));
            try (SqlClient busy = new SqlClient(login)) {
                assertEndsAlone(busy, cluster);
            }

            try (SqlClient terminated = new SqlClient(login);
                    SqlClient stopped = new SqlClient(login)) {
                terminated.sql(WARM_UP);
                assertThat(terminate(terminated.value("SELECT pg_backend_pid()"), stopped))
                        .isEqualTo("t");
                stopped.sql(WARM_UP);
                cluster.pause();
            }
        }
    }

    /** Terminates a backend in the middle of a statement. */
    static void assertEndsAlone(SqlClient client, Cluster cluster) throws IOException {
        client.sql(WARM_UP);
        String pid = client.value("SELECT pg_backend_pid()");
        try (SqlClient bystander = new SqlClient(cluster.superuser())) {
            CompletableFuture<?> statement = CompletableFuture.runAsync(() -> client.sql(ENDLESS));
            Eventually.holds("the statement is under way", () -> !bystander
                    .sql(
                            """
                            SELECT FROM pg_stat_activity
                            WHERE pid = ?::int4 AND state = 'active' AND query_start < now() - interval '0.5s'""",
                            pid)
                    .isEmpty());
            assertThat(terminate(pid, bystander)).isEqualTo("t");
            assertThatThrownBy(statement::join).hasMessageContaining("administrator command");
            assertThat(bystander.value("SELECT 1")).isEqualTo("1");
        }
        assertThat(Files.readString(cluster.log())).doesNotContain("terminating any other active server processes");
    }

    /** Waits until the process is gone. */
    private static String terminate(String pid, SqlClient other) {
        return other.value("SELECT pg_terminate_backend(?::int4, 30000)", pid);
    }
}
