package org.ontograph.mcp.tool;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.neo4j.driver.Query;
import org.neo4j.driver.exceptions.Neo4jException;

/** Runs a statement in a read-only transaction, so that it is the server that refuses a write. */
record ReadTool(BoltGraph graph, RepairHints hints, ToolSettings settings) implements GraphTool {
    static final String NAME = "read_neo4j_cypher";

    @Override
    public Listing listing() {
        return new Listing(
                NAME,
                "Read the graph",
                "Runs one Cypher statement that only reads, and gives its rows as a JSON array."
                        + " Look at the schema first, and pass values as parameters. Large results are cut, and embeddings"
                        + " left out, with a note. Errors, empty results and queries that do not fit the graph come with hints.",
                CypherArguments.SCHEMA);
    }

    @Override
    public ToolResult call(JsonNode arguments) {
        Query query = CypherArguments.query(arguments);
        try {
            List<String> warnings = new ArrayList<>();
            ToolResult rows = graph.read(query, result -> {
                        Supplier<ToolResult> answer = RowsJson.of(result, graph, settings.tokenLimit());
                        warnings.addAll(RepairHints.from(result.consume()));
                        return answer;
                    })
                    .get();
            return rows.text().equals("[]") && warnings.isEmpty()
                    ? rows.with(hints.forEmptyResult(query))
                    : rows.with(warnings);
        } catch (Neo4jException error) {
            if (error.code().equals("Neo.ClientError.Statement.AccessMode")) {
                return ToolResult.failure("Only read queries are allowed here, and this one writes. "
                        + (settings.readOnly()
                                ? "This server is read-only."
                                : "Send it to " + settings.toolName(WriteTool.NAME) + "."));
            }
            return ToolResult.failure(Failures.describe(error)).with(hints.forError(query, error));
        }
    }
}
