package org.ontograph.agents.help;

import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.Value;

/** Runs the beginning of a query, read-only, to see what rows it has at that point. */
record PrefixProbe(Map<String, Value> parameters, QueryContext context) {
    /** Counting stops here, so that a diagnosis costs little more than the query did. */
    static final int MOST_ROWS = 1000;

    /** Empty when this text cannot run by itself, as when it mentions a variable that comes later. */
    OptionalLong count(String beginning) {
        return run(beginning + "\nWITH 1 AS one LIMIT " + MOST_ROWS + " RETURN count(*)").stream()
                .mapToLong(count -> ((IntegerValue) count).value())
                .findFirst();
    }

    boolean matches(String beginning) {
        return count(beginning).orElse(0) > 0;
    }

    /** Some of the values that an expression has at the end of the text. */
    List<Value> values(String beginning, String expression) {
        return run(beginning + "\nWITH " + expression + " AS value WHERE value IS NOT NULL WITH value LIMIT "
                + MOST_ROWS * 10 + " RETURN DISTINCT value");
    }

    private List<Value> run(String statement) {
        try {
            return context.run(statement, parameters, false).rows().stream()
                    .map(row -> row[0])
                    .toList();
        } catch (CypherException failure) {
            if (failure.status() == Status.SYNTAX_ERROR || failure.status() == Status.ACCESS_MODE) {
                return List.of();
            }
            throw failure;
        }
    }
}
