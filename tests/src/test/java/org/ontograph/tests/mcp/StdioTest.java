package org.ontograph.tests.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import org.junit.jupiter.api.Test;
import org.neo4j.driver.Session;
import org.neo4j.driver.Transaction;
import org.ontograph.cli.example.ExampleCommand;
import org.ontograph.tests.harness.Eventually;
import org.ontograph.tests.harness.OnBothHosts;
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestHost;
import org.ontograph.tests.harness.TestServer;

class StdioTest {
    private static final int CALLS = 400;

    @Test
    void callsThatOverlapAreAllAnsweredAndClosingTheInputEndsTheServer() throws IOException, InterruptedException {
        TestServer server = TestServer.of(TestHost.LISTENER);
        try (TestGraph graph = server.newGraph()) {
            ProcessBuilder command =
                    new ProcessBuilder(ExampleCommand.bundledServer()).redirectError(ProcessBuilder.Redirect.INHERIT);
            command.environment().putAll(ExamplesTest.variables(server.owner(), graph));
            Process mcp = command.start();
            try (BufferedReader answers = mcp.inputReader(UTF_8)) {
                try (PrintWriter requests = new PrintWriter(mcp.outputWriter(UTF_8), true)) {
                    requests.println(
                            """
                            {"jsonrpc": "2.0", "id": 0, "method": "initialize", "params": {"protocolVersion": "2025-06-18", \
                            "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}}""");
                    assertThat(answers.readLine()).contains("ontograph");
                    requests.println("{\"jsonrpc\": \"2.0\", \"method\": \"notifications/initialized\"}");
                    requests.println();
                    requests.println("no JSON");
                    assertThat(answers.readLine()).contains("-32700");
                    for (int id = 1; id <= CALLS; id++) {
                        requests.println(
                                """
                                {"jsonrpc": "2.0", "id": %s, "method": "tools/call", \
                                "params": {"name": "read_neo4j_cypher", "arguments": {"query": "RETURN '라일락'"}}}"""
                                        .formatted(id));
                    }
                    assertThat(answers.lines().limit(CALLS))
                            .hasSize(CALLS)
                            .allMatch(answer -> answer.contains("라일락") && answer.contains("\"isError\":false"));
                }
                assertThat(mcp.waitFor()).isZero();
            } finally {
                mcp.destroy();
            }
        }
    }

    @OnBothHosts
    void aCancelledWriteDoesNotCommit(TestGraph graph) throws IOException {
        graph.run("CREATE (:Counter {n: 0})");
        ProcessBuilder command =
                new ProcessBuilder(ExampleCommand.bundledServer()).redirectError(ProcessBuilder.Redirect.INHERIT);
        command.environment().putAll(ExamplesTest.variables(graph.server().owner(), graph));
        Process mcp = command.start();
        try (Session session = graph.session();
                Transaction holder = session.beginTransaction();
                PrintWriter requests = new PrintWriter(mcp.outputWriter(UTF_8), true)) {
            holder.run("MATCH (c:Counter) SET c.n = 1").consume();
            requests.println(
                    """
                    {"jsonrpc": "2.0", "id": 7, "method": "tools/call", "params": {"name": "write_neo4j_cypher", \
                    "arguments": {"query": "MATCH (c:Counter) SET c.n = 2"}}}""");
            Eventually.holds("the write waits", () -> isBlocked(graph));
            requests.println(
                    """
                    {"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": 7}}""");
            Eventually.holds("the write has ended", () -> !isBlocked(graph));
            holder.rollback();
            requests.println("{\"jsonrpc\": \"2.0\", \"id\": 8, \"method\": \"ping\"}");
            assertThat(mcp.inputReader(UTF_8).readLine()).contains("\"id\":8");
        } finally {
            mcp.destroy();
        }
        assertThat(graph.run("MATCH (c:Counter) RETURN c.n").get(0).get(0).asInt())
                .isZero();
    }

    private static boolean isBlocked(TestGraph graph) {
        return !graph.sql(
                        "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'")
                .isEmpty();
    }
}
