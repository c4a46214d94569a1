package org.ontograph.tests.conformance;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.neo4j.driver.summary.ResultSummary;
import org.ontograph.tests.harness.Project;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestHost;
import org.ontograph.tests.harness.TestServer;

class RecordedCasesTest {
    /** Recorded from a Neo4j without Graph Data Science, whose absence it expects. */
    private static final String WITHOUT_GDS = "probing for things that are not installed";

    private static final Map<String, MismatchNotes> NOTES_BY_HOST = new ConcurrentHashMap<>();

    @AfterAll
    static void fewRightQueriesGetANote() {
        if (Selection.isEverything()) {
            NOTES_BY_HOST.forEach((host, notes) -> notes.assertAtMostOnePercent(host));
        }
    }

    @TestFactory
    Stream<DynamicContainer> givesTheRecordedAnswers() throws IOException {
        List<CaseFile> files = files();
        return TestHost.available().stream().flatMap(host -> {
            MismatchNotes notes = NOTES_BY_HOST.computeIfAbsent(host.id(), id -> new MismatchNotes());
            return files.stream().map(file -> on(TestServer.of(host), host.id(), file, notes::count));
        });
    }

    @TestFactory
    Stream<DynamicContainer> searchesAlikeWithoutPgvector() throws IOException {
        List<CaseFile> files = files();
        return TestHost.available().stream().flatMap(host -> files.stream()
                .filter(file -> file.name().startsWith("search"))
                .map(file -> {
                    TestServer server = TestServer.create(host, "pgvector=off");
                    DynamicContainer cases = on(server, host.id(), file, summary -> {});
                    return DynamicContainer.dynamicContainer(
                            cases.getDisplayName(), cases.getChildren().onClose(server::close));
                }));
    }

    private static DynamicContainer on(
            TestServer server, String host, CaseFile file, Consumer<ResultSummary> onAnswer) {
        TestGraph graph = server.newGraph();
        CasePlayer player = new CasePlayer(graph, file.fixture(), onAnswer);
        return DynamicContainer.dynamicContainer(
                host + " " + file.name(),
                file.cases().stream()
                        .map(each -> DynamicTest.dynamicTest(each.name(), () -> player.play(each)))
                        .onClose(graph::close));
    }

    /** With only the cases that were asked for. */
    private static List<CaseFile> files() throws IOException {
        List<CaseFile> files = new ArrayList<>();
        for (Path path : paths()) {
            CaseFile file = CaseFile.read(path);
            List<CaseFile.Case> cases = file.cases().stream()
                    .filter(each -> !each.name().equals(WITHOUT_GDS))
                    .filter(each -> Selection.includes(file.name() + " " + each.name()))
                    .toList();
            if (!cases.isEmpty()) {
                files.add(new CaseFile(file.name(), file.fixture(), cases));
            }
        }
        return files;
    }

    private static Set<Path> paths() throws IOException {
        Set<Path> paths = new TreeSet<>();
        for (Path folder : Project.cases()) {
            try (DirectoryStream<Path> found = Files.newDirectoryStream(folder, "*.yaml")) {
                found.forEach(paths::add);
            }
        }
        return paths;
    }
}
