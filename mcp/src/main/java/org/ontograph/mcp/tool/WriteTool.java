package org.ontograph.mcp.tool;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Query;
import org.neo4j.driver.Result;
import org.neo4j.driver.exceptions.Neo4jException;
import org.neo4j.driver.summary.Plan;
import org.neo4j.driver.summary.QueryType;
import org.neo4j.driver.summary.ResultSummary;
import org.neo4j.driver.summary.SummaryCounters;

/** Runs a statement that writes, and tells what it changed. */
record WriteTool(BoltGraph graph, RepairHints hints, ToolSettings settings) implements GraphTool {
    static final String NAME = "write_neo4j_cypher";

    @Override
    public Listing listing() {
        return new Listing(
                NAME,
                "Write to the graph",
                "Runs and commits one Cypher statement that changes data, indexes or constraints."
                        + " Gives the counts of what changed, not rows.",
                CypherArguments.SCHEMA);
    }

    @Override
    public boolean writes() {
        return true;
    }

    @Override
    public ToolResult call(JsonNode arguments) {
        Query query = CypherArguments.query(arguments);
        try {
            // Only the graph as it is before the write can show that the statement does not fit it.
            ResultSummary explained = graph.write(query.withText("EXPLAIN " + query.text()), Result::consume);
            if (explained.queryType() == QueryType.READ_ONLY) {
                return ToolResult.failure("Only write queries are allowed here, and this one only reads. Send it to "
                        + settings.toolName(ReadTool.NAME) + ".");
            }
            if (callsProcedure(explained.plan())) {
                return withRows(query).with(RepairHints.from(explained));
            }
            ResultSummary summary = graph.write(query, Result::consume);
            ToolResult answer = ToolResult.of(changes(summary.counters()))
                    .with(RepairHints.from(explained))
                    .with(RepairHints.from(summary));
            return summary.counters().containsUpdates() || summary.counters().containsSystemUpdates()
                    ? answer
                    : answer.with(List.of("Nothing was changed."))
                            .with(answer.notes().isEmpty() ? hints.forEmptyResult(query) : List.of());
        } catch (Neo4jException error) {
            return ToolResult.failure(Failures.describe(error)).with(hints.forError(query, error));
        }
    }

    /** What a procedure changes is not counted, and only its rows tell whether it did all its work. */
    private ToolResult withRows(Query query) {
        record Outcome(Supplier<ToolResult> rows, ResultSummary summary) {}
        Outcome outcome = graph.write(
                query, result -> new Outcome(RowsJson.of(result, graph, settings.tokenLimit()), result.consume()));
        ToolResult rows = outcome.rows().get();
        return ToolResult.of(changes(outcome.summary().counters()))
                .with(List.of("The counts leave out what procedures changed. The statement returned: " + rows.text()))
                .with(rows.notes())
                .with(RepairHints.from(outcome.summary()));
    }

    private static boolean callsProcedure(@Nullable Plan plan) {
        return plan != null
                && (plan.operatorType().equals("Call")
                        || plan.children().stream().anyMatch(WriteTool::callsProcedure));
    }

    /** Under the Python driver's names, and without the zeros. */
    private static JsonNode changes(SummaryCounters counters) {
        ObjectNode changes = JsonNodeFactory.instance
                .objectNode()
                .put("nodes_created", counters.nodesCreated())
                .put("nodes_deleted", counters.nodesDeleted())
                .put("relationships_created", counters.relationshipsCreated())
                .put("relationships_deleted", counters.relationshipsDeleted())
                .put("properties_set", counters.propertiesSet())
                .put("labels_added", counters.labelsAdded())
                .put("labels_removed", counters.labelsRemoved())
                .put("indexes_added", counters.indexesAdded())
                .put("indexes_removed", counters.indexesRemoved())
                .put("constraints_added", counters.constraintsAdded())
                .put("constraints_removed", counters.constraintsRemoved())
                .put("system_updates", counters.systemUpdates());
        changes.removeIf(count -> count.asInt() == 0);
        return counters.containsUpdates() ? changes.put("_contains_updates", true) : changes;
    }
}
