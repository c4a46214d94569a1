package org.ontograph.transfer.cypher;

import java.util.List;
import org.ontograph.cypher.value.Value;

/** Takes statements, to run them or to write them down. */
public interface StatementTarget {
    void execute(String statement);

    /** Takes a statement that works on a variable {@code row}, once for each of the rows. */
    void executeForEach(List<Value> rows, String statement);
}
