package org.ontograph.pljava;

import java.lang.reflect.Method;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.engine.Failures;
import org.ontograph.store.sql.SqlErrors;

/**
 * One snapshot for all the SQL of a read, however many calls it takes, as one {@code SELECT} has. The read runs inside a
 * STABLE function that a cursor calls at each fetch, and its SQL is marked read-only, so that it takes the cursor's snapshot.
 */
final class PinnedSnapshot implements AutoCloseable {
    private static @Nullable Runnable pending;
    private static boolean active;
    private static @Nullable Control control;

    /** PL/Java 1.6 ignores STABLE unless it is told by these, whose package install.sql has its module export. */
    private record Control(Method force, Method clear) {}

    private final PreparedStatement cursor;
    private @Nullable ResultSet steps;
    private String answer = "";
    private @Nullable CypherException failure;

    PinnedSnapshot(Connection connection) {
        try {
            cursor = connection.prepareStatement("SELECT ontograph.read_on(step)"
                    + " FROM (SELECT pg_catalog.generate_series(1, 2147483647)) steps (step)");
            cursor.setFetchSize(1);
        } catch (SQLException e) {
            throw SqlErrors.translate(e);
        }
    }

    /** To be called before each run of one of the engine's statements. */
    static void apply(PreparedStatement statement) {
        try {
            if (control == null) {
                if (!active) {
                    return;
                }
                Class<?> type = statement.getClass();
                control = new Control(type.getMethod("forceReadOnly"), type.getMethod("clearReadOnly"));
            }
            (active ? control.force() : control.clear()).invoke(statement);
        } catch (ReflectiveOperationException e) {
            throw Status.EXECUTION_FAILED.exception(
                    "The JVM lacks an option that install.sql sets. Run that again, and reconnect.", e);
        }
    }

    /** The body of ontograph.read_on. */
    static void runPending() {
        Runnable work = pending;
        pending = null;
        if (work == null) {
            throw Status.REQUEST_INVALID.exception("No statement is open.");
        }
        boolean before = active;
        active = true;
        try {
            work.run();
        } finally {
            active = before;
        }
    }

    /** A failure is also carried past PostgreSQL, which has to unwind for it but would keep only its text. */
    String call(Supplier<String> work) {
        pending = () -> {
            try {
                answer = work.get();
            } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
                failure = Failures.describe(e);
                throw failure;
            }
        };
        try {
            steps = steps == null ? cursor.executeQuery() : steps;
            steps.next();
            return answer;
        } catch (SQLException e) {
            throw failure != null ? failure : SqlErrors.translate(e);
        } finally {
            pending = null;
        }
    }

    @Override
    public void close() {
        try {
            cursor.close();
        } catch (SQLException e) {
            // After a failure PL/Java does nothing more, and the cursor goes with the transaction.
            steps = null;
        }
    }
}
