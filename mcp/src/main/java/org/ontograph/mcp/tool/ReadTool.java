package org.ontograph.mcp.tool;

import com.fasterxml.jackson.databind.JsonNode;
import org.neo4j.driver.Query;
import org.neo4j.driver.exceptions.Neo4jException;

/** Runs a statement in a read-only transaction, so that it is the server that refuses a write. */
record ReadTool(BoltGraph graph, Hints hints, ToolSettings settings) implements GraphTool {
    static final String NAME = "read_neo4j_cypher";

    @Override
    public Listing listing() {
        return new Listing(
                NAME,
                "Read the graph",
                "Runs one Cypher statement that only reads, and gives its rows as a JSON array."
                        + " Look at the schema first, and pass values as parameters. Large results are cut, and embeddings"
                        + " left out, with a note. Errors and empty results come with hints.",
                CypherArguments.SCHEMA);
    }

    @Override
    public Answer call(JsonNode arguments) {
        Query query = CypherArguments.query(arguments);
        try {
            Answer rows = graph.read(
                    query, result -> RowsJson.of(result, settings.tokenLimit()).with(Hints.from(result.consume())));
            return rows.text().equals("[]") ? rows.with(hints.forEmptyResult(query)) : rows;
        } catch (Neo4jException error) {
            if (error.code().equals("Neo.ClientError.Statement.AccessMode")) {
                return Answer.failure("Only read queries are allowed here, and this one writes. "
                        + (settings.readOnly()
                                ? "This server is read-only."
                                : "Send it to " + settings.toolName(WriteTool.NAME) + "."));
            }
            return Answer.failure(Failures.describe(error)).with(hints.forError(query, error));
        }
    }
}
