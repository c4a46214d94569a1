package org.ontograph.tests.mcp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ontograph.cli.example.ExampleCommand;
import org.ontograph.examples.AgentTools;
import org.ontograph.examples.McpProcess;
import org.ontograph.examples.MeetingRoomChecks;
import org.ontograph.examples.MeetingRooms;
import org.ontograph.examples.Movies;
import org.ontograph.tests.embedding.EmbeddingStandIn;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.Project;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;
import org.ontograph.tests.harness.TestServer;

/**
 * The examples, through {@code ontograph mcp} as a child process, or through the command that
 * {@code -Dontograph.mcpServer} names, with commas between its words. Embeddings come from the loopback stand-in.
 */
class ExamplesTest {
    private static final @Nullable String OTHER_SERVER = System.getProperty("ontograph.mcpServer");
    private static final String ANSWER =
            """
            Answer: yesterday Lilac was booked by
              Seo-yeon Han at 10:00 (Design review)
              Min-jun Bae at 15:00 (Incident follow-up)
            """;

    @OnBothHosts
    void theMeetingRoomIsFoundByWordsAndThenByMeaning(TestServer server) throws IOException {
        TestRole owner = server.owner();
        owner.sql(read("meeting-rooms/schema.sql"));
        owner.sql(read("meeting-rooms/schema.sql"));
        try (TestGraph graph = new TestGraph(server, "meeting");
                McpProcess tools = start(owner, graph);
                EmbeddingStandIn endpoint = new EmbeddingStandIn(128).synonym("라일락", "lilac")) {
            assertThat(meetingRooms(tools))
                    .contains("10 passed, 0 failed, 1 skipped", "by full text")
                    .endsWith(ANSWER);

            Map<String, String> settings = endpoint.settings(EmbeddingStandIn.Api.OLLAMA);
            try {
                settings.forEach((key, value) -> server.installer().sql("SELECT og_set_setting(?, ?)", key, value));
                for (AgentTools each : List.of(tools, new ReplayedMcpNeo4jCypher(graph.driver(), graph.name()))) {
                    assertThat(meetingRooms(each))
                            .contains("11 passed, 0 failed", "nearest in meaning")
                            .endsWith(ANSWER);
                }
                try (LocalMcp mcp = new LocalMcp(graph)) {
                    List<String> found = mcp.call("search_graph", Map.of("text", "라일락", "limit", 2));
                    assertThat(new ObjectMapper().readTree(found.get(0)).findValuesAsText("name"))
                            .hasSize(2)
                            .startsWith("Lilac");
                }
            } finally {
                settings.keySet().forEach(key -> server.installer().sql("SELECT og_set_setting(?, NULL)", key));
            }
        }
    }

    @OnBothHosts
    void theFilmConversationRefusesTheRatingOfARoleThatMayOnlyRead(TestGraph graph) throws IOException {
        String sample = read("movies/data.cypher");
        try (TestRole reader = graph.server().newRole()) {
            graph.sql("SELECT og_grant(?, ?, 'read')", graph.name(), reader.name());
            AgentTools readerTools = new ReplayedMcpNeo4jCypher(reader.driver(), graph.name());
            StringWriter printed = new StringWriter();
            Movies movies =
                    new Movies(new ReplayedMcpNeo4jCypher(graph.driver(), graph.name()), new PrintWriter(printed));

            movies.load(sample, sample);
            movies.scenario(readerTools);
            assertThat(printed.toString())
                    .containsSubsequence(
                            "Ilse Varnhagen",
                            "Second Moon Rising",
                            "\"ratings\":1",
                            "Security.Forbidden",
                            "\"ratings\":2",
                            "IS NOT NULL",
                            "Copper Meridian");

            movies.load(Files.readString(Project.shared("cases").resolve("films.cypher")), sample);
            movies.scenario(readerTools);
            assertThat(printed.toString())
                    .containsSubsequence("Loaded 30 films", "Orsolya Quenneville", "Security.Forbidden");
            assertThatThrownBy(() -> movies.load(sample, sample)).hasMessageContaining("nothing was replaced");
        }
    }

    private static String meetingRooms(AgentTools tools) throws IOException {
        StringWriter printed = new StringWriter();
        PrintWriter out = new PrintWriter(printed);
        MeetingRooms rooms = new MeetingRooms(tools, out);
        rooms.load(read("meeting-rooms/data.cypher"));
        new MeetingRoomChecks(tools, out).run();
        rooms.scenario();
        return printed.toString();
    }

    private static McpProcess start(TestRole role, TestGraph graph) {
        return new McpProcess(
                OTHER_SERVER == null ? ExampleCommand.bundledServer() : List.of(OTHER_SERVER.split(",")),
                variables(role, graph),
                System.err::println);
    }

    static Map<String, String> variables(TestRole role, TestGraph graph) {
        return Map.of(
                "NEO4J_URL", graph.server().boltUri().toString(),
                "NEO4J_USERNAME", role.name(),
                "NEO4J_PASSWORD", role.password(),
                "NEO4J_DATABASE", graph.name());
    }

    private static String read(String file) throws IOException {
        return Files.readString(Project.root().resolve("examples").resolve(file));
    }
}
