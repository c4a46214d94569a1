package org.ontograph.tests.install;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.ontograph.cli.postgres.Login;
import org.ontograph.cli.postgres.Program;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.Project;
import org.ontograph.tests.harness.SqlClient;
import org.ontograph.tests.harness.TestCluster;
import org.ontograph.tests.harness.TestHost;
import org.ontograph.tests.harness.TestServer;

/** A dump in storage format 1, with every type of value and index, stays usable by every later version. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class FormatOneTest {
    private static final Path RESOURCES =
            Project.root().resolve("tests/src/test/resources/org/ontograph/tests/install");
    private static final Path DUMP = RESOURCES.resolve("format-1.sql.gz");
    private static final Path CONTENTS = RESOURCES.resolve("format-1.txt");

    /** What pg_dump writes that an older psql or server does not know. */
    private static final String TOO_NEW = "(?m)^(\\\\(un)?restrict .*|SET transaction_timeout .*)$";

    @OnBothHosts
    void isRestoredAndUpgraded(TestHost host) throws IOException {
        Login superuser = TestCluster.get().newDatabase(host);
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
        try (TestServer server = TestServer.restored(superuser, host)) {
            assertThat(Sample.contents(server.superuser()))
                    .map(FormatOneTest::oneLine)
                    .isEqualTo(Files.readAllLines(CONTENTS));
            Sample.assertWritable(server.superuser());
        }
    }

    /** Only until format 1 is released. After that, a failure above calls for a migration. */
    @Test
    @Order(1)
    @EnabledIfSystemProperty(named = "ontograph.regenerate", matches = "true")
    void regenerate() throws IOException {
        try (TestServer server = TestServer.create(TestHost.LISTENER);
                OutputStream dump = new GZIPOutputStream(Files.newOutputStream(DUMP))) {
            Sample.load(server);
            Files.write(
                    CONTENTS,
                    Sample.contents(server.owner()).stream()
                            .map(FormatOneTest::oneLine)
                            .toList());
            Program pgDump = TestCluster.get().cluster().installation().program("pg_dump");
            String sql =
                    server.superuser().login().usedBy(pgDump).with("--no-owner").run();
            dump.write(sql.replaceAll(TOO_NEW, "").getBytes(UTF_8));
        }
    }

    private static String oneLine(String row) {
        return row.replace("\0", "\\0");
    }
}
