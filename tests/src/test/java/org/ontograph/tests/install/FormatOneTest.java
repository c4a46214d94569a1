package org.ontograph.tests.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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

    @OnBothHosts
    void isRestoredAndUpgraded(TestHost host) throws IOException {
        Login superuser = TestCluster.get().newDatabase(host);
        Assumptions.assumeFalse(
                SqlClient.once(superuser, "SELECT FROM pg_available_extensions WHERE name = 'vector'")
                        .isEmpty(),
                "the dump has an index of pgvector's");
        String anyone = TestCluster.uniqueName("role");
        SqlClient.once(superuser, "CREATE ROLE " + anyone + ";" + DefaultPrivilegesTest.grantAllByDefault(anyone));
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

    /** The tables, views, policies, triggers and functions of the sample graph, in an order that its history has no part in. */
    private static List<String> structure(TestServer server) {
        Program pgDump = TestCluster.get().cluster().installation().program("pg_dump");
        return server.superuser()
                .login()
                .usedBy(pgDump)
                .with("--schema-only", "--no-owner", "--schema=graph_" + Sample.GRAPH)
                .run()
                .lines()
                .filter(line -> !line.matches("--.*|\\\\.*|"))
                .map(line -> line.replaceFirst(",$", ""))
                .sorted()
                .toList();
    }

    private static String oneLine(String row) {
        return row.replace("\0", "\\0");
    }
}
