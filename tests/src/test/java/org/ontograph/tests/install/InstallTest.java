package org.ontograph.tests.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.ontograph.cli.postgres.Login;
import org.ontograph.cli.postgres.Program;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.OnPlJava;
import org.ontograph.tests.harness.Project;
import org.ontograph.tests.harness.SqlClient;
import org.ontograph.tests.harness.TestCluster;
import org.ontograph.tests.harness.TestHost;
import org.ontograph.tests.harness.TestServer;

class InstallTest {
    private static final String ROUTINES =
            """
            SELECT proname, proowner, proacl, md5(pg_get_functiondef(oid)) FROM pg_proc
            WHERE pronamespace = 'graph_sample'::regnamespace ORDER BY proname""";

    /** As an older version left them: each with another body, and one missing. */
    private static final String OUTDATE_ROUTINES =
            """
            UPDATE pg_proc SET prosrc = 'BEGIN RAISE ''outdated''; END' WHERE pronamespace = 'graph_sample'::regnamespace;
            DROP FUNCTION graph_sample.check_ends CASCADE""";

    @OnBothHosts
    void installsUpgradesAndUninstalls(TestHost host) throws IOException {
        TestCluster cluster = TestCluster.get();
        try (TestServer server = TestServer.create(host)) {
            Login installer = server.installer().login();
            Sample.load(server);
            List<String> contents = Sample.contents(server.owner());

            List<List<String>> routines = server.superuser().sql(ROUTINES);
            server.superuser().sql(OUTDATE_ROUTINES);
            if (host == TestHost.LISTENER) {
                assertThat(cluster.install(installer)).contains("Graph sample keeps its old functions");
                server.superuser().sql("GRANT " + server.owner().name() + " TO " + installer.role());
            }
            assertThat(cluster.install(installer))
                    .contains(host == TestHost.PLJAVA ? "Host: PL/Java" : "Host: listener")
                    .doesNotContain("WARNING");
            assertThat(Sample.contents(server.owner())).isEqualTo(contents);
            assertThat(server.superuser().sql(ROUTINES)).isEqualTo(routines);
            Sample.assertWritable(server.owner());

            server.installer().sql("INSERT INTO ontograph.migration VALUES (9999)");
            assertThatThrownBy(() -> cluster.install(installer)).hasMessageContaining("is in format 9999");

            Program uninstall = cluster.psql(server.superuser().login())
                    .with("--file=" + Project.root().resolve("uninstall.sql"));
            assertThatThrownBy(uninstall::run).hasMessageContaining("These graphs would be lost: sample.");
            uninstall.with("--set=drop_graphs=on").run();
            assertThat(
                            server.superuser()
                                    .sql(
                                            """
                            SELECT nspname FROM pg_namespace WHERE nspname ~ '^(ontograph|graph_)'
                            UNION ALL SELECT proname FROM pg_proc WHERE proname LIKE 'og\\_%'
                            UNION ALL SELECT setting FROM pg_db_role_setting, unnest(setconfig) setting
                            WHERE setdatabase = (SELECT oid FROM pg_database WHERE datname = current_database())
                                AND setting LIKE '%ontograph%'"""))
                    .isEmpty();
        }
    }

    @Test
    void keepsAVectorIndexThatWasBuiltBeforePgvectorCame() throws IOException {
        TestHost host = TestHost.LISTENER;
        try (TestServer server = TestServer.in(TestCluster.get().newDatabase(host), host, "pgvector=off")) {
            Sample.load(server);
            TestCluster.get().install(server.superuser().login(), "host=listener");
            Sample.assertWritable(server.owner());
        }
    }

    @OnPlJava
    void leavesNothingBehindWhenItFails(TestHost host) {
        Login login = TestCluster.get().newDatabase(host);
        assertThatThrownBy(() -> TestCluster.get().install(login, "libjvm=/nowhere/lib/server/libjvm.so"))
                .hasMessageContaining("cannot read /nowhere/lib/server/libjvm.so");
        assertThat(SqlClient.once(login, "SELECT FROM pg_namespace WHERE nspname = 'ontograph'"))
                .isEmpty();
    }

    @OnPlJava
    void refusesToRunOnASmallStack(TestServer server) {
        try (SqlClient client = new SqlClient(server.superuser().login())) {
            client.sql(
                    "SELECT set_config('pljava.vmoptions', replace(current_setting('pljava.vmoptions'), '-Xss', '-Dno='), false)");
            assertThatThrownBy(() -> client.sql("SELECT og_cypher_check('RETURN 1')"))
                    .hasMessageContaining("Run install.sql again");
        }
    }

    @OnPlJava
    void runsInASessionThatIsOlderThanTheInstall(TestHost host) {
        Login login = TestCluster.get().newDatabase(host);
        SqlClient.once(login, "ALTER DATABASE " + login.database() + " RESET ALL");
        try (SqlClient older = new SqlClient(login)) {
            TestCluster.get().install(login);
            assertThat(older.value("SELECT og_cypher_check('RETURN 1') -> 'ok'"))
                    .isEqualTo("true");
        }
    }

    @OnBothHosts
    void givesUpOnAnOpenTransactionWithoutHoldingUpOtherGraphs(TestHost host) throws Exception {
        try (TestServer server = TestServer.create(host);
                SqlClient open = new SqlClient(server.owner().login());
                SqlClient other = new SqlClient(server.owner().login())) {
            String insert = "INSERT INTO %s DEFAULT VALUES";
            String elsewhere = insert.formatted(server.newGraph().table("node"));
            open.sql("BEGIN; " + insert.formatted(server.newGraph("held").table("node")));
            CompletableFuture<String> install = CompletableFuture.supplyAsync(
                    () -> TestCluster.get().install(server.superuser().login(), "host=" + host.id(), "wait_seconds=1"));
            other.sql("SET lock_timeout = '20s'");
            while (!install.isDone()) {
                other.sql(elsewhere + "; SELECT pg_sleep(0.05)");
            }
            assertThatThrownBy(install::get)
                    .hasMessageContaining("still use graph_held.")
                    .hasMessageContaining(open.value("SELECT pg_backend_pid()"));
        }
    }

    @Test
    void doesWithoutAPgvectorThatIsForbiddenOrTooOld() {
        TestCluster cluster = TestCluster.get();
        Login login = cluster.newDatabase(TestHost.LISTENER);
        Assumptions.assumeFalse(
                SqlClient.once(login, "SELECT FROM pg_available_extensions WHERE name = 'vector'")
                        .isEmpty(),
                "the server has no pgvector");
        SqlClient.once(
                login,
                """
                CREATE FUNCTION forbid() RETURNS event_trigger LANGUAGE plpgsql AS 'BEGIN RAISE feature_not_supported; END';
                CREATE EVENT TRIGGER forbid ON ddl_command_start WHEN TAG IN ('CREATE EXTENSION') EXECUTE FUNCTION forbid()""");
        assertThat(cluster.install(login, "host=listener")).contains("could not be enabled", "exact scans");
        SqlClient.once(
                login,
                """
                DROP EVENT TRIGGER forbid;
                CREATE EXTENSION vector;
                UPDATE pg_extension SET extversion = '0.7.4' WHERE extname = 'vector'""");
        assertThat(cluster.install(login, "host=listener")).contains("exact scans, since pgvector 0.7.4 is older");
    }

    /** PostgreSQL on Windows rejects some others. */
    @OnBothHosts
    void setsNothingForTheDatabaseButPlJava(TestServer server) {
        assertThat(
                        server.superuser()
                                .sql(
                                        """
                        SELECT setting FROM pg_db_role_setting JOIN pg_database ON oid = setdatabase, unnest(setconfig) setting
                        WHERE datname = current_database() AND setting NOT LIKE 'pljava.%' AND setrole = 0"""))
                .isEmpty();
    }
}
