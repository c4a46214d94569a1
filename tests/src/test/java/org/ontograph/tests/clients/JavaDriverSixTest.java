package org.ontograph.tests.clients;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;
import org.ontograph.cli.postgres.Program;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.Project;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;

/** Runs the driver that the module tests/java-driver fetches. It needs another Netty than ours, and so its own process. */
class JavaDriverSixTest {
    private static final Path MODULE = Project.root().resolve("tests/java-driver");

    @OnBothHosts
    void itExchangesVectorsAndUuids(TestGraph graph) {
        Path jars = MODULE.resolve("target/lib");
        Assumptions.assumeTrue(Files.isDirectory(jars), "mvn verify fetches the driver");
        TestRole owner = graph.server().owner();
        String printed = Program.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString())
                .with(
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        jars + File.separator + "*",
                        MODULE.resolve("Exchange.java").toString())
                .with("neo4j://" + graph.server().boltUri().getAuthority(), graph.name())
                .withVariable("NEO4J_USERNAME", owner.name())
                .withVariable("NEO4J_PASSWORD", owner.password())
                .run();
        assertThat(printed.lines())
                .containsSubsequence(
                        "6.1",
                        "true VECTOR<INTEGER8 NOT NULL>(2) NOT NULL",
                        "true VECTOR<INTEGER16 NOT NULL>(2) NOT NULL",
                        "true VECTOR<INTEGER32 NOT NULL>(2) NOT NULL",
                        "true VECTOR<INTEGER NOT NULL>(2) NOT NULL",
                        "true VECTOR<FLOAT32 NOT NULL>(2) NOT NULL",
                        "true VECTOR<FLOAT NOT NULL>(2) NOT NULL",
                        "true VECTOR<FLOAT32 NOT NULL>(1536) NOT NULL",
                        "true UUID NOT NULL",
                        "22012");
    }
}
