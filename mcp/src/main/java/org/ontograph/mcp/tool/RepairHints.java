package org.ontograph.mcp.tool;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.neo4j.driver.Query;
import org.neo4j.driver.Value;
import org.neo4j.driver.Values;
import org.neo4j.driver.exceptions.Neo4jException;
import org.neo4j.driver.summary.ResultSummary;

/** Asks the server how a statement that failed, or found nothing, could be repaired. */
final class RepairHints {
    private static final Duration TIMEOUT = Duration.ofSeconds(3);

    private final BoltGraph graph;

    RepairHints(BoltGraph graph) {
        this.graph = graph;
    }

    /** The server's warnings, such as a misspelt label with the nearest known one. */
    static List<String> from(ResultSummary summary) {
        return summary.notifications().stream()
                .map(warning -> "Warning: " + warning.description())
                .toList();
    }

    List<String> forError(Query failed, Neo4jException error) {
        if (!error.code().startsWith("Neo.ClientError.Statement.")
                && !error.code().endsWith("ProcedureNotFound")) {
            return List.of();
        }
        return ask("CALL ontograph.explainError($query)", failed).stream()
                .flatMap(help -> help.get("suggestions").asList(Value::asString, List.of()).stream())
                .filter(suggestion -> !String.valueOf(error.getMessage()).contains(suggestion))
                .map(suggestion -> "Hint: " + suggestion)
                .toList();
    }

    List<String> forEmptyResult(Query query) {
        return ask("CALL ontograph.diagnoseEmpty($query, $parameters)", query).stream()
                .filter(help -> !help.get("hint").isNull())
                .map(help -> "No rows. " + help.get("verdict").asString() + " Hint: "
                        + help.get("hint").asString())
                .toList();
    }

    private Optional<Value> ask(String call, Query about) {
        Query question = new Query(call, Values.parameters("query", about.text(), "parameters", about.parameters()));
        try {
            return Optional.of(
                    graph.read(question, TIMEOUT, result -> result.single().get("value")));
        } catch (Neo4jException noHelp) {
            // A hint that is slow to find, or a server that gives none, must not cost the agent its answer.
            return Optional.empty();
        }
    }
}
