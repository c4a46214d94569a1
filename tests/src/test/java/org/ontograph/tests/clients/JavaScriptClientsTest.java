package org.ontograph.tests.clients;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.List;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ontograph.bolt.BoltListener;
import org.ontograph.cli.postgres.Program;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.Project;
import org.ontograph.tests.harness.TestCertificate;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestServer;
import org.ontograph.tests.mcp.LocalMcp;

/** Runs the programs in tests/javascript. */
class JavaScriptClientsTest {
    private static final Path FOLDER = Project.root().resolve("tests/javascript");

    @BeforeAll
    static void install() {
        Assumptions.assumeTrue(Program.onPath("npm").isPresent(), "The JavaScript clients need Node.js and npm");
        if (!Files.isDirectory(FOLDER.resolve("node_modules/typescript"))) {
            Program.of("npm", "ci", "--prefix", FOLDER.toString(), "--ignore-scripts", "--no-audit", "--no-fund")
                    .run();
        }
    }

    @OnBothHosts
    void theDriverWorksDirectAndRoutedWithAndWithoutTls(TestGraph graph, @TempDir Path folder)
            throws IOException, GeneralSecurityException {
        TestServer server = graph.server();
        TestCertificate certificate = TestCertificate.in(folder);
        try (BoltListener secure = BoltListener.start(server.listenerConfig()
                .tls(certificate.certificate(), certificate.key())
                .build())) {
            String plain = "://" + server.boltUri().getAuthority();
            String tls = "://localhost:" + secure.port();
            List<String> uris =
                    List.of("bolt" + plain, "neo4j" + plain, "bolt+ssc" + tls, "bolt+s" + tls, "neo4j+s" + tls);
            String worked = node("driver.js")
                    .with(uris)
                    .withVariable(
                            "NODE_EXTRA_CA_CERTS", certificate.certificate().toString())
                    .withVariable("NEO4J_USERNAME", server.owner().name())
                    .withVariable("NEO4J_PASSWORD", server.owner().password())
                    .withVariable("NEO4J_DATABASE", graph.name())
                    .run();
            assertThat(worked.lines()).containsSubsequence(uris);
        }
    }

    @OnBothHosts
    void theMcpClientWorksOverHttp(TestGraph graph) throws IOException {
        graph.run("CREATE (:Room {name: '라일락'})");
        try (LocalMcp mcp = new LocalMcp(graph)) {
            assertThat(node("mcp.js")
                            .with(mcp.uri().toString(), LocalMcp.TOKEN, "MATCH (r:Room) RETURN r")
                            .run()
                            .lines())
                    .contains(
                            "get_neo4j_schema read_neo4j_cypher write_neo4j_cypher search_graph analyze_graph",
                            "[{\"r\":{\"name\":\"라일락\"}}]");
        }
    }

    @Test
    void thePagesScriptsHaveSoundTypes() {
        assertThat(node("node_modules/typescript/bin/tsc")
                        .with("--project", FOLDER.resolve("tsconfig.json").toString(), "--listFiles")
                        .run())
                .contains("workspace.js");
    }

    private static Program node(String script) {
        return Program.of("node", FOLDER.resolve(script).toString());
    }
}
