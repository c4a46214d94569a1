package org.ontograph.tests.conformance;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.neo4j.driver.Session;
import org.ontograph.tests.harness.Project;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestHost;
import org.ontograph.tests.harness.TestServer;

class TckTest {
    @TestFactory
    Stream<DynamicContainer> passesEveryScenario() throws IOException {
        Path tck = Project.tck();
        List<Scenario> scenarios = Scenario.load(tck.resolve("features")).stream()
                .filter(scenario -> Selection.includes(scenario.id()))
                .toList();
        return TestHost.available().stream().map(host -> on(host, scenarios, tck.resolve("graphs")));
    }

    private static DynamicContainer on(TestHost host, List<Scenario> scenarios, Path graphs) {
        TestGraph graph = TestServer.of(host).newGraph();
        Session session = graph.session();
        TckPlayer player = new TckPlayer(session, graphs);
        return DynamicContainer.dynamicContainer(
                host.id(),
                scenarios.stream()
                        .map(scenario -> DynamicTest.dynamicTest(
                                scenario.id() + " " + scenario.title(), () -> player.play(scenario)))
                        .onClose(session::close)
                        .onClose(graph::close));
    }
}
