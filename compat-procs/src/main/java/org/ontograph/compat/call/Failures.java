package org.ontograph.compat.call;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.Supplier;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.Procedure;

/** Reports what goes wrong inside an APOC procedure as Neo4j does: as a failure of the call. */
public final class Failures {
    private static final Set<Status> NOT_THE_STATEMENTS_FAULT = EnumSet.of(
            Status.TERMINATED,
            Status.TRANSACTION_TIMED_OUT,
            Status.MEMORY_LIMIT_EXCEEDED,
            Status.DEADLOCK_DETECTED,
            Status.OUTDATED,
            Status.LOCK_ACQUISITION_TIMEOUT,
            Status.DATABASE_UNAVAILABLE,
            Status.FORBIDDEN,
            Status.ACCESS_MODE);

    private Failures() {}

    /** Whether a failure is about time, memory, rights or other transactions, and so must reach the client as it is. */
    public static boolean mustPropagate(CypherException failure) {
        return NOT_THE_STATEMENTS_FAULT.contains(failure.status());
    }

    public static Procedure reportedAsFailedCalls(Procedure procedure) {
        return new Procedure(
                procedure.name(),
                procedure.description(),
                procedure.mode(),
                procedure.parameters(),
                procedure.columns(),
                wrap(procedure.name(), procedure.body()));
    }

    private static Procedure.Body wrap(String name, Procedure.Body body) {
        if (body instanceof Procedure.PerRow perRow) {
            return (Procedure.PerRow) (arguments, context) -> invoke(name, () -> perRow.call(arguments, context));
        }
        if (body instanceof Procedure.Batched batched) {
            return (Procedure.Batched) (rows, context) -> invoke(name, () -> batched.callAll(rows, context));
        }
        Procedure.Stepwise stepwise = (Procedure.Stepwise) body;
        return (Procedure.Stepwise) (arguments, context) -> invoke(name, () -> stepwise.start(arguments, context));
    }

    private static <T> T invoke(String name, Supplier<T> call) {
        try {
            return call.get();
        } catch (CypherException failure) {
            if (mustPropagate(failure)) {
                throw failure;
            }
            throw Status.PROCEDURE_CALL_FAILED.exception(
                    "Failed to invoke procedure `" + name + "`: Caused by: " + failure.getMessage(), failure);
        }
    }
}
