package org.ontograph.tests.install;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.ontograph.cli.postgres.Cluster;
import org.ontograph.cli.postgres.Installation;
import org.ontograph.cli.postgres.Installations;
import org.ontograph.cli.postgres.Login;
import org.ontograph.cli.postgres.Program;
import org.ontograph.cli.postgres.ServerAccount;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.SqlClient;
import org.ontograph.tests.harness.TestCluster;
import org.ontograph.tests.harness.TestHost;
import org.ontograph.tests.harness.TestRole;
import org.ontograph.tests.harness.TestServer;

/** A graph comes through a dump and an upgrade of PostgreSQL equal, with working indexes. */
class MovingTest {
    /** As in a dump of an older version, so that the install after the restore has a jar to replace. */
    private static final String OUTDATE_A_JAR =
            """
            UPDATE sqlj.jar_repository SET jarname = 'ontograph_0000000000000000'
            WHERE jarid = (SELECT max(jarid) FROM sqlj.jar_repository)""";

    /** Its owner may only read the graph. */
    private static final String MATERIALIZE =
            """
            SELECT og_grant('sample', '%1$s', 'read');
            CREATE MATERIALIZED VIEW things AS
                SELECT found FROM og_cypher('sample', 'MATCH (n:Thing) WHERE size(n.embedding) > 0 RETURN n.name AS name') found;
            ALTER MATERIALIZED VIEW things OWNER TO %1$s""";

    private final TestCluster shared = TestCluster.get();
    private final Installation newest = shared.cluster().installation();
    private Path folder;

    @BeforeEach
    void makeFolder() throws IOException {
        folder = TestCluster.temporaryFolder();
    }

    @AfterEach
    void deleteFolder() {
        TestCluster.delete(folder);
    }

    @OnBothHosts
    void restoresADumpIntoANewCluster(TestHost host) throws IOException {
        Path dump = folder.resolve("dump");
        List<String> contents;
        String database;
        String roles;
        try (TestServer source = TestServer.create(host)) {
            database = source.database();
            Sample.load(source);
            contents = Sample.contents(source.owner());
            if (host == TestHost.PLJAVA) {
                source.superuser().sql(OUTDATE_A_JAR);
                source.superuser().sql("SELECT og_set_setting('genai.token', 'hush-hush')");
                source.superuser().sql(MATERIALIZE.formatted(source.newRole().name()));
            }
            TestRole backup = source.newRole();
            source.superuser().sql("GRANT pg_read_all_data TO " + backup.name());
            roles = source.superuser()
                    .value(
                            "SELECT string_agg(format('CREATE ROLE %I', rolname), ';') FROM pg_roles WHERE rolname ~ '^role'");
            backup.login()
                    .usedBy(newest.program("pg_dump"))
                    .with("--format=custom", "--compress=0", "--file=" + dump)
                    .run();
        }
        assertThat(Files.readString(dump, ISO_8859_1)).doesNotContain("genai.token\thush");
        try (Cluster cluster = start(newest, "new")) {
            SqlClient.once(cluster.superuser(), roles);
            cluster.superuser()
                    .usedBy(newest.program("pg_restore"))
                    .with("--create", "--exit-on-error", "--dbname=postgres", dump.toString())
                    .run();
            Login restored = cluster.superuser().toDatabase(database);
            if (host == TestHost.PLJAVA) {
                assertThat(SqlClient.once(restored, "SELECT found ->> 'name' FROM things ORDER BY 1"))
                        .containsExactly(List.of("first"), List.of("second"));
            }
            assertUnharmed(restored, host, contents);
        }
    }

    @Test
    void survivesPgUpgrade() throws IOException {
        Optional<Installation> older = Installations.installed().stream()
                .filter(installation -> installation.majorVersion() < newest.majorVersion())
                .reduce((newer, oldest) -> oldest);
        Assumptions.assumeTrue(older.isPresent(), "pg_upgrade needs an older PostgreSQL to be installed too");
        List<String> contents;
        String password;
        try (Cluster cluster = start(older.get(), "old");
                TestServer server = TestServer.in(cluster.superuser(), TestHost.LISTENER, "pgvector=off")) {
            Sample.load(server);
            contents = Sample.contents(server.owner());
            password = cluster.superuser().password();
        }
        Path upgraded = folder.resolve("new");
        Cluster.create(newest, upgraded, "--no-sync");
        Program pgUpgrade = Program.of("sh", "-c", "cd \"$0\" && exec \"$@\"", folder.toString())
                .with(newest.program("pg_upgrade").command())
                .with("--old-bindir=" + older.get().programs(), "--username=postgres", "--no-sync")
                .with("--old-datadir=old/data", "--new-datadir=new/data");
        // It logs in to both clusters, on sockets in a folder that is closed to everyone else.
        for (String cluster : List.of("old", "new")) {
            Files.writeString(
                    folder.resolve(cluster).resolve("data/pg_hba.conf"),
                    "local all all trust\nhost all all 127.0.0.1/32 scram-sha-256\n");
        }
        ServerAccount.running(pgUpgrade, folder).run();
        try (Cluster cluster = Cluster.start(newest, upgraded, Cluster.freePort(), TestCluster.SETTINGS)) {
            assertUnharmed(
                    cluster.superuser().as("postgres", password),
                    TestHost.available().get(0),
                    contents);
        }
    }

    private Cluster start(Installation installation, String name) throws IOException {
        Cluster.create(installation, folder.resolve(name), "--no-sync");
        return Cluster.start(installation, folder.resolve(name), Cluster.freePort(), TestCluster.SETTINGS);
    }

    private static void assertUnharmed(Login superuser, TestHost host, List<String> contents) {
        assertThat(SqlClient.once(superuser, "SELECT * FROM og_check_integrity(?)", Sample.GRAPH))
                .as("the triggers still vouch for what they derived")
                .isEmpty();
        try (TestServer server = TestServer.restored(superuser, host)) {
            assertThat(Sample.contents(server.superuser())).isEqualTo(contents);
            Sample.assertWritable(server.superuser());
        }
    }
}
