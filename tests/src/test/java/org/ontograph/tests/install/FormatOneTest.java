package org.ontograph.tests.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Assumptions;
import org.ontograph.cli.postgres.Login;
import org.ontograph.cli.postgres.Program;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.Project;
import org.ontograph.tests.harness.SqlClient;
import org.ontograph.tests.harness.TestCluster;
import org.ontograph.tests.harness.TestHost;
import org.ontograph.tests.harness.TestServer;

/** A dump in storage format 1, with every type of value and index, upgrades to what this version would have made, and
 * loses the rights that default privileges gave. */
class FormatOneTest {
    private static final Path RESOURCES =
            Project.root().resolve("tests/src/test/resources/org/ontograph/tests/install");
    private static final Path DUMP = RESOURCES.resolve("format-1.sql.gz");
    private static final Path CONTENTS = RESOURCES.resolve("format-1.txt");
    private static final String WORDS = "SELECT id FROM graph_sample.index_definition WHERE name = 'words'";
    private static final String UNSPLIT_TEXTS = "SELECT count(*) FROM graph_sample.search_%s WHERE tokens IS NULL";

    private static final String USERS_OBJECTS =
            """
            CREATE VIEW public.things AS SELECT id, properties ->> 'name' AS name FROM graph_sample.node WHERE labels @> '{Thing}';
            CREATE TABLE public.remark (node int8 REFERENCES graph_sample.node);
            INSERT INTO public.remark SELECT id FROM public.things;
            ALTER TABLE graph_sample.node ENABLE ROW LEVEL SECURITY;
            CREATE POLICY only_second ON graph_sample.node USING (properties ->> 'name' = 'second')""";

    /** The migrations' functions are dropped once every graph has been changed. */
    private static final String KILLER =
            """
            CREATE FUNCTION public.kill() RETURNS event_trigger LANGUAGE plpgsql AS $$
            BEGIN
                PERFORM pg_terminate_backend(pg_backend_pid()) FROM pg_event_trigger_dropped_objects()
                WHERE object_identity LIKE 'ontograph.migrate_graph%';
            END $$;
            CREATE EVENT TRIGGER killer ON sql_drop EXECUTE FUNCTION public.kill()""";

    @OnBothHosts
    void isRestoredAndUpgraded(TestHost host) throws IOException {
        Login superuser = TestCluster.get().newDatabase(host);
        String anyone = TestCluster.uniqueName("role");
        SqlClient.once(superuser, "CREATE ROLE " + anyone + ";" + DefaultPrivilegesTest.grantAllByDefault(anyone));
        restore(superuser);

        try (TestServer server = TestServer.restored(superuser, host);
                TestServer fresh = TestServer.create(host)) {
            Sample.load(fresh);
            assertThat(structure(server)).containsExactlyInAnyOrderElementsOf(structure(fresh));
            assertThat(server.superuser().sql(DefaultPrivilegesTest.RIGHTS))
                    .containsExactlyInAnyOrderElementsOf(fresh.superuser().sql(DefaultPrivilegesTest.RIGHTS));
            assertThat(Sample.contents(server.superuser()))
                    .map(FormatOneTest::oneLine)
                    .isEqualTo(Files.readAllLines(CONTENTS));
            assertThat(server.superuser().sql("SELECT * FROM og_check_integrity(?)", Sample.GRAPH))
                    .isEmpty();
            assertThat(server.superuser()
                            .value(UNSPLIT_TEXTS.formatted(server.superuser().value(WORDS))))
                    .isEqualTo("0");
            Sample.assertWritable(server.superuser());
        }
    }

    @OnBothHosts
    void aKilledUpgradeChangesNothingAndTheNextKeepsTheUsersObjects(TestHost host) throws IOException {
        Login superuser = TestCluster.get().newDatabase(host);
        restore(superuser);
        SqlClient.once(superuser, USERS_OBJECTS + ";" + KILLER);
        List<List<String>> things = SqlClient.once(superuser, "SELECT * FROM public.things ORDER BY id");
        List<String> before = dump(superuser).toList();

        assertThatThrownBy(() -> TestCluster.get().install(superuser, "host=" + host.id()))
                .hasMessageContaining("terminating connection");
        assertThat(dump(superuser)).containsExactlyElementsOf(before);

        SqlClient.once(superuser, "DROP EVENT TRIGGER killer");
        try (TestServer server = TestServer.restored(superuser, host)) {
            assertThat(Sample.contents(server.superuser()))
                    .map(FormatOneTest::oneLine)
                    .isEqualTo(Files.readAllLines(CONTENTS));
            assertThat(server.superuser()
                            .sql("SELECT t.* FROM public.things t JOIN public.remark ON node = id ORDER BY id"))
                    .isEqualTo(things);
            server.superuser()
                    .sql(
                            "SELECT og_grant(?, ?::name, 'read')",
                            Sample.GRAPH,
                            server.owner().name());
            assertThat(server.owner().run(Sample.GRAPH, "MATCH (n) RETURN n.name"))
                    .extracting(row -> row.get(0).asString())
                    .containsExactly("second");
        }
    }

    private static void restore(Login superuser) throws IOException {
        Assumptions.assumeFalse(
                SqlClient.once(superuser, "SELECT FROM pg_available_extensions WHERE name = 'vector'")
                        .isEmpty(),
                "the dump has an index of pgvector's");
        Path script = Files.createTempFile("format-1", ".sql");
        try (InputStream dump = new GZIPInputStream(Files.newInputStream(DUMP))) {
            Files.write(script, dump.readAllBytes());
            TestCluster.get()
                    .psql(superuser)
                    .with("--quiet", "--output=/dev/null", "--file=" + script)
                    .run();
        } finally {
            Files.delete(script);
        }
    }

    /** The tables, views, policies, triggers and functions of the sample graph, in an order that its history has no part in. */
    private static List<String> structure(TestServer server) {
        return dump(server.superuser().login(), "--schema-only", "--no-owner", "--schema=graph_" + Sample.GRAPH)
                .map(line -> line.replaceFirst(",$", ""))
                .sorted()
                .toList();
    }

    /** Without comments, nor the positions of sequences, which no rollback restores. */
    private static Stream<String> dump(Login superuser, String... options) {
        Program pgDump = TestCluster.get().cluster().installation().program("pg_dump");
        return superuser
                .usedBy(pgDump)
                .with(options)
                .run()
                .lines()
                .filter(line -> !line.matches("--.*|\\\\.*|SELECT pg_catalog.setval.*|"));
    }

    private static String oneLine(String row) {
        return row.replace("\0", "\\0");
    }
}
