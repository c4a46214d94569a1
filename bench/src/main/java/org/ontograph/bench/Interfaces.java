package org.ontograph.bench;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.net.URI;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntBiFunction;
import java.util.regex.Pattern;
import org.ontograph.bench.server.ServerProcess;
import org.ontograph.bench.server.Side;
import org.ontograph.cli.postgres.Login;
import org.ontograph.examples.McpProcess;

/** The same reads on the PL/Java host through Bolt, through SQL and through the bundled MCP server. */
final class Interfaces implements AutoCloseable {
    static final List<String> NAMES = List.of("Bolt", "og_cypher", "MCP");

    private static final Pattern COMPARED = Pattern.compile("Point lookup|[123] hops?, .*|Group by");
    private static final ObjectMapper JSON = new ObjectMapper();

    private final String graph;
    private final Connection connection;
    private final McpProcess mcp;

    Interfaces(Login login, URI bolt, String graph) {
        this.graph = graph;
        try {
            connection = login.connect();
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
        mcp = new McpProcess(
                ServerProcess.ontograph("mcp", "--db-url=" + bolt, "--database=" + graph),
                Map.of("NEO4J_USERNAME", login.role(), "NEO4J_PASSWORD", login.password()),
                line -> {});
    }

    /** Rows agree here when there are as many of them. */
    List<Timing> time(List<Read> reads, Side bolt, double seconds, double warmUp) {
        List<ToIntBiFunction<Read, Integer>> ways =
                List.of((read, round) -> read.run(bolt, round).rows().size(), this::throughSql, this::throughMcp);
        List<Read> small = reads.stream()
                .filter(read -> COMPARED.matcher(read.name()).matches())
                .toList();
        small.forEach(read -> measure(read, ways, warmUp / small.size()));
        return small.stream().map(read -> measure(read, ways, seconds)).toList();
    }

    @Override
    public void close() {
        mcp.close();
        try {
            connection.close();
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Timing measure(Read read, List<ToIntBiFunction<Read, Integer>> ways, double seconds) {
        List<List<Double>> times =
                ways.stream().<List<Double>>map(way -> new ArrayList<>()).toList();
        List<Integer> differing = new ArrayList<>();
        Stopwatch.repeat(seconds, 3, () -> {
            int round = Stopwatch.nextRound();
            Set<Integer> sizes = new HashSet<>();
            for (int way = 0; way < ways.size(); way++) {
                long started = System.nanoTime();
                sizes.add(ways.get(way).applyAsInt(read, round));
                times.get(way).add((System.nanoTime() - started) / 1e6);
            }
            if (sizes.size() > 1) {
                differing.add(round);
            }
        });
        return new Timing(read.name(), times.stream().map(Stopwatch::median).toList(), differing.isEmpty());
    }

    private int throughSql(Read read, int round) {
        try (PreparedStatement statement = connection.prepareStatement("SELECT og_cypher(?, ?, ?::jsonb)")) {
            statement.setString(1, graph);
            statement.setString(2, read.query(round));
            statement.setString(3, JSON.valueToTree(read.parameters(round)).toString());
            int rows = 0;
            for (ResultSet result = statement.executeQuery(); result.next(); ) {
                rows++;
            }
            return rows;
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    private int throughMcp(Read read, int round) {
        try {
            return JSON.readTree(mcp.call(
                                    "read_neo4j_cypher",
                                    Map.of("query", read.query(round), "params", read.parameters(round)))
                            .text())
                    .size();
        } catch (JsonProcessingException e) {
            throw new IllegalStateException(e);
        }
    }
}
