package org.ontograph.algorithms.procedure;

import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;

/** Reports a bad argument of a function as Neo4j does: as a failure of the call. */
public final class FailedCalls {
    private FailedCalls() {}

    public static RuntimeException of(String function, RuntimeException failure) {
        return failure instanceof CypherException known && known.status() == Status.ARGUMENT_ERROR
                ? Status.PROCEDURE_CALL_FAILED.exception(
                        "Failed to invoke function `" + function + "`: Caused by: " + failure.getMessage(), failure)
                : failure;
    }

    static void run(String function, Runnable body) {
        try {
            body.run();
        } catch (CypherException failure) {
            throw of(function, failure);
        }
    }
}
