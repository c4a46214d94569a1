package org.ontograph.tests.clients;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.io.TempDir;
import org.ontograph.cli.postgres.Program;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.Project;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;
import org.ontograph.tests.transfer.TransferCommands;

/** Runs the cypher-shell that the module tests/cypher-shell fetches. */
class CypherShellTest {
    private static final Path JARS = Project.root().resolve("tests/cypher-shell/target/lib");

    @OnBothHosts
    void itRunsTransactionsParametersAndAnExportedScript(TestGraph graph, @TempDir Path folder) throws IOException {
        Assumptions.assumeTrue(Files.isDirectory(JARS), "mvn verify fetches cypher-shell");
        Path script = folder.resolve("script.cypher");
        try (TestGraph exported = graph.server().newGraph()) {
            exported.run("CREATE (:Room {name: 'a;b'})-[:NEXT_TO]->(:Room {name: 'Rose'})");
            TransferCommands.succeed(exported, "export", script.toString());
        }
        Files.writeString(
                script,
                """
                :begin
                MATCH (n) DETACH DELETE n;
                :rollback
                :param name => 'a;b'
                MATCH (:Room {name: $name})-->(next) RETURN next;
                """,
                StandardOpenOption.APPEND);

        TestRole owner = graph.server().owner();
        String printed = Program.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString())
                .with("-XX:TieredStopAtLevel=1", "-Duser.home=" + folder, "-cp", JARS + File.separator + "*")
                .with("org.neo4j.shell.Main", "--format", "plain", "--file", script.toString())
                .with("--address", "neo4j://" + graph.server().boltUri().getAuthority(), "--database", graph.name())
                .withVariable("NEO4J_USERNAME", owner.name())
                .withVariable("NEO4J_PASSWORD", owner.password())
                .run();
        assertThat(printed.lines()).containsSubsequence("next", "(:Room {name: \"Rose\"})");
    }
}
