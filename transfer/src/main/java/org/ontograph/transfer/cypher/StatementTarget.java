package org.ontograph.transfer.cypher;

import java.util.Map;
import org.ontograph.cypher.value.Value;

/** Takes statements, to run them or to write them down. */
public interface StatementTarget {
    void execute(String statement, Map<String, Value> parameters);

    default void execute(String statement) {
        execute(statement, Map.of());
    }
}
