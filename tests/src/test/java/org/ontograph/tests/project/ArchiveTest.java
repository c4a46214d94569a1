package org.ontograph.tests.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.neo4j.driver.AuthTokens;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;
import org.ontograph.cli.postgres.Cluster;
import org.ontograph.cli.postgres.Login;
import org.ontograph.cli.postgres.Program;
import org.ontograph.tests.harness.SqlClient;
import org.ontograph.tests.harness.TestCluster;

/** The archive that Maven made, used as a new user would. */
@Timeout(240)
class ArchiveTest {
    private static final String PASSWORD = "it's \"quoted\"";

    @TempDir
    private Path folder;

    private Path home;

    @BeforeEach
    void unpack() {
        String archive = System.getProperty("ontograph.archive");
        Assumptions.assumeTrue(archive != null, "only `mvn verify` has an archive to test");
        Program.of("tar", "-xzf", archive, "-C", folder.toString()).run();
        home = folder.resolve(Path.of(archive).getFileName().toString().replace(".tar.gz", ""));
    }

    @Test
    void devServesTheExamplesAndStopsAllThatItStarted() throws Exception {
        Login dev = new Login(Cluster.freePort(), "og", "dev", PASSWORD);
        ProcessBuilder command =
                new ProcessBuilder(home.resolve("ontograph").toString(), "dev").redirectErrorStream(true);
        command.environment()
                .putAll(Map.of(
                        "OG_DEV_DIR",
                        TestCluster.temporaryFolder().toString(),
                        "OG_DEV_PASSWORD",
                        PASSWORD,
                        "OG_BOLT_LISTEN",
                        Login.HOST + ":0",
                        "OG_BOLT_PGPORT",
                        Integer.toString(dev.port())));
        Process process = command.start();
        try {
            JsonNode client = mcpConfiguration(process).at("/mcpServers/ontograph/env");
            try (Driver driver = GraphDatabase.driver(
                    client.get("NEO4J_URI").asText(),
                    AuthTokens.basic("dev", client.get("NEO4J_PASSWORD").asText()))) {
                assertThat(nodes(driver, "default")).isZero();
                assertThat(nodes(driver, "meeting")).isPositive();
                assertThat(nodes(driver, "movies")).isPositive();
                assertThat(nodes(driver, "shop")).isPositive();
            }
            URI page = URI.create(client.get("NEO4J_URI").asText().replace("bolt:", "http:"));
            try (InputStream library =
                    page.resolve("/lib/d3-force/src/index.js").toURL().openStream()) {
                assertThat(library).asString(UTF_8).contains("forceSimulation");
            }
            assertThat(SqlClient.once(dev, "SHOW is_superuser")).containsExactly(List.of("off"));
            assertThatThrownBy(() -> launcher("dev", "--listen=127.0.0.1:0", "--pgport=" + dev.port()))
                    .hasMessageMatching("ontograph dev: Cannot listen on .*OG_BOLT_PGPORT\\.");
        } finally {
            process.destroy();
            process.waitFor();
            TestCluster.delete(Path.of(command.environment().get("OG_DEV_DIR")));
        }
        assertThatThrownBy(dev::connect).hasMessageContaining("refused");
    }

    @Test
    void aMistakeGetsOneLine() {
        assertThatThrownBy(() -> launcher("bolt", "--colour")).hasMessageMatching(".*--colour.*--help.*");
        assertThatThrownBy(() -> Program.of(home.resolve("ontograph").toString())
                        .withVariable("JAVA_HOME", folder.toString())
                        .run())
                .hasMessageMatching(".*Install Java 17 or later.*");
    }

    @Test
    void listsItsLicences() {
        assertThat(home.resolve("LICENSE")).content().contains("Apache License");
        assertThat(home.resolve("licenses/THIRD-PARTY.txt"))
                .content()
                .contains("org.postgresql:postgresql")
                .doesNotContain("GPL");
    }

    private void launcher(String... arguments) {
        Program.of(home.resolve("ontograph").toString()).with(arguments).run();
    }

    private static JsonNode mcpConfiguration(Process dev) throws IOException {
        String output = dev.inputReader(UTF_8)
                .lines()
                .takeWhile(line -> !line.equals("}"))
                .collect(Collectors.joining("\n", "", "}"));
        assertThat(output).contains("Ontograph is ready", "Browse     http://");
        return new ObjectMapper().readTree(output.substring(output.indexOf("\n{")));
    }

    private static long nodes(Driver driver, String graph) {
        try (Session session = driver.session(SessionConfig.forDatabase(graph))) {
            return session.run("MATCH (n) RETURN count(n)").single().get(0).asLong();
        }
    }
}
