package org.ontograph.engine;

import java.util.Map;
import org.ontograph.commands.server.ServerIdentity;
import org.ontograph.cypher.value.Value;

/**
 * One statement to run.
 *
 * @param readOnly whether a statement that writes is refused
 * @param ownsTransaction whether the statement is alone in its transaction, so that the caller can commit midway
 * @param timeoutMillis how long the statement may take; 0 for no limit of the caller's own
 */
public record Request(
        String graph,
        String statement,
        Map<String, Value> parameters,
        boolean readOnly,
        boolean ownsTransaction,
        long timeoutMillis,
        ServerIdentity server) {
    /** For a caller that no listener stands before. */
    public Request(
            String graph,
            String statement,
            Map<String, Value> parameters,
            boolean readOnly,
            boolean ownsTransaction,
            long timeoutMillis) {
        this(graph, statement, parameters, readOnly, ownsTransaction, timeoutMillis, ServerIdentity.DEFAULT);
    }
}
