package org.ontograph.compat.call;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.GraphSession;

/** Reports what goes wrong inside an APOC procedure as Neo4j does: as a failure of the call. */
public final class CallFailures {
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

    private CallFailures() {}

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
                wrap(procedure));
    }

    private static Procedure.Body wrap(Procedure procedure) {
        String name = procedure.name();
        if (procedure.body() instanceof Procedure.Stepwise stepwise) {
            return (Procedure.Stepwise) (arguments, context) -> invoke(name, () -> stepwise.start(arguments, context));
        }
        if (procedure.body() instanceof Procedure.Lazy lazy) {
            return (Procedure.Lazy) (arguments, context) -> invoke(name, () -> lazy.call(arguments, context));
        }
        if (procedure.body() instanceof Procedure.PerRow perRow && procedure.mode() != Procedure.Mode.WRITE) {
            return (Procedure.PerRow) (arguments, context) -> invoke(name, () -> perRow.call(arguments, context));
        }
        return (Procedure.Batched) (rows, context) -> invoke(name, () -> callAll(procedure, rows, context));
    }

    /** Writes are sent at once where they could break a constraint, so that it is this call that fails. */
    private static List<List<Value[]>> callAll(Procedure procedure, List<Value[]> rows, QueryContext context) {
        List<List<Value[]>> results = procedure.body() instanceof Procedure.PerRow perRow
                ? callEach(perRow, rows, context)
                : ((Procedure.Batched) procedure.body()).callAll(rows, context);
        GraphSession session = context.service(GraphSession.class);
        if (procedure.mode() == Procedure.Mode.WRITE
                && !session.catalog().constraints().isEmpty()) {
            session.flush();
        }
        return results;
    }

    private static List<List<Value[]>> callEach(Procedure.PerRow body, List<Value[]> rows, QueryContext context) {
        List<List<Value[]>> results = new ArrayList<>(rows.size());
        long bytes = 0;
        for (Value[] arguments : rows) {
            List<Value[]> result = body.call(arguments, context);
            bytes += Footprint.ofRows(result);
            context.guard().require(bytes);
            results.add(result);
        }
        return results;
    }

    /** Neo4j's GraphQL library finds its own messages by the class of exception that APOC names before them. */
    public static CypherException ofValidation(String message) {
        return Status.ARGUMENT_ERROR.exception("java.lang.RuntimeException: " + message);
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
