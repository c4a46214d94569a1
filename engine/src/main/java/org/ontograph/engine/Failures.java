package org.ontograph.engine;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;

/** Gives whatever escapes from the engine a status, and a message fit for its caller. */
public final class Failures {
    private Failures() {}

    public static CypherException describe(Throwable cause) {
        if (cause instanceof CypherException known) {
            return known;
        }
        if (cause instanceof OutOfMemoryError) {
            return Status.MEMORY_LIMIT_EXCEEDED.exception("The statement needs more memory than the engine has.");
        }
        if (cause instanceof StackOverflowError) {
            return Status.EXECUTION_FAILED.exception("The statement or its data nests too deeply.");
        }
        String place = Arrays.stream(cause.getStackTrace())
                .limit(3)
                .map(frame -> "\n  at " + frame)
                .collect(Collectors.joining());
        return Status.UNKNOWN_ERROR.exception("Unexpected failure in the engine: " + cause + place);
    }
}
