package org.ontograph.compat.function;

import java.util.List;
import java.util.Objects;
import org.ontograph.compat.call.CallFailures;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.function.declare.FunctionsBuilder;
import org.ontograph.cypher.routine.CypherFunction;

/** The APOC functions, for the engine's library. */
public final class ApocFunctions {
    /** Neo4j gives a category to built-in functions only. */
    private static final String CATEGORY = "";

    private ApocFunctions() {}

    public static List<CypherFunction> all() {
        return new FunctionsBuilder(ApocFunctions::asFailedCall)
                .add(CATEGORY, ApocAggregate.values())
                .add(CATEGORY, ApocCompression.values())
                .add(CATEGORY, ApocConvert.values())
                .add(CATEGORY, ApocDate.values())
                .add(CATEGORY, ApocDegree.values())
                .add(CATEGORY, ApocEncoding.values())
                .add(CATEGORY, ApocEntity.values())
                .add(CATEGORY, ApocListEdit.values())
                .add(CATEGORY, ApocListOrder.values())
                .add(CATEGORY, ApocMap.values())
                .add(CATEGORY, ApocMath.values())
                .add(CATEGORY, ApocNumber.values())
                .add(CATEGORY, ApocPattern.values())
                .add(CATEGORY, ApocSet.values())
                .add(CATEGORY, ApocSimilarity.values())
                .add(CATEGORY, ApocText.values())
                .add(CATEGORY, ApocUtility.values())
                .build();
    }

    private static RuntimeException asFailedCall(String function, RuntimeException failure) {
        if (failure instanceof CypherException known
                && (known.status() == Status.TYPE_ERROR || CallFailures.mustPropagate(known))) {
            return known;
        }
        return Status.PROCEDURE_CALL_FAILED.exception(
                "Failed to invoke function `" + function + "`: Caused by: "
                        + Objects.requireNonNullElse(failure.getMessage(), failure.toString()),
                failure);
    }
}
