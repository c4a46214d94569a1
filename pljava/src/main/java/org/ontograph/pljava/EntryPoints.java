package org.ontograph.pljava;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import org.ontograph.algorithms.catalog.OwnerFolders;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.engine.Engine;
import org.ontograph.engine.Failures;
import org.ontograph.engine.wire.Wire;
import org.ontograph.genai.EmbeddingCall;
import org.ontograph.store.packed.PackedGraphs;

/** The bodies of the Java functions in sql/functions/pljava.sql. A backend calls them from its one thread. */
public final class EntryPoints {
    private static @Nullable Backend backend;

    private EntryPoints() {}

    private record Backend(BackendHost host, Wire wire, SqlCalls sqlCalls) {}

    public static byte[] bolt(byte[] call) throws SQLException {
        return answer(() -> backend().wire().call(call));
    }

    public static String call(String step, String graph, String statement, String parameters) throws SQLException {
        return answer(() -> backend().sqlCalls().answer(SqlCalls.Step.valueOf(step), graph, statement, parameters));
    }

    public static int readOn(int step) {
        PinnedSnapshot.runPending();
        return step;
    }

    public static void deletePackedFiles(long database, long table) throws SQLException {
        new PackedGraphs(backend().host()::scratchFolder).remove(database, table);
    }

    public static void deleteProjections(long database, long schema) throws SQLException {
        OwnerFolders.remove(backend().host().scratchFolder(), database, schema);
    }

    public static byte[] embed(String request) throws SQLException {
        BackendHost host = backend().host();
        return answer(() -> EmbeddingCall.serve(request, host.embeddingSettings(), host::checkCancelled));
    }

    public static void startAlarmClock() throws SQLException {
        backend().host().startAlarmClock();
    }

    private static <T> T answer(SafeExit.Call<T> call) throws SQLException {
        try {
            return SafeExit.guard(call);
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            throw forCaller(Failures.describe(e));
        } catch (LinkageError e) {
            if (SafeExit.isInstalled()) {
                throw e;
            }
            throw forCaller(Status.EXECUTION_FAILED.exception(
                    "This session started Java before the Java policy was in the data directory. Run this in a new one.",
                    e));
        }
    }

    /** PL/Java can pass on only a message and a SQLSTATE, so ontograph.call_engine takes this message apart again. */
    private static SQLException forCaller(CypherException failure) {
        Status status = failure.status();
        return new SQLException(
                status.code() + " " + failure.getMessage().replace("\0", "\\u0000"), failure.sqlState());
    }

    private static Backend backend() throws SQLException {
        if (backend == null) {
            Connection connection = DriverManager.getConnection("jdbc:default:connection");
            BackendHost host = new BackendHost(connection);
            Engine engine = new Engine(connection, host);
            backend = new Backend(host, new Wire(engine), new SqlCalls(engine, connection));
        }
        return backend;
    }
}
