package org.ontograph.pljava;

import java.util.List;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.Notification;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.result.Result;
import org.ontograph.cypher.routine.Counters;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.engine.Engine;
import org.ontograph.engine.Request;
import org.ontograph.engine.json.JsonReader;
import org.ontograph.engine.json.JsonWriter;

/**
 * Answers og_cypher and its kin, in JSON. A statement takes several calls when its rows are many, or when it needs
 * commits, which only the PL/pgSQL around this can do.
 */
final class SqlCalls {
    enum Step {
        /** Starts a statement, and gives its first rows. */
        RUN,
        /** Gives the next rows. Like {@link #ADVANCE}, it takes the statement's handle in place of its text. */
        MORE,
        /** Starts a statement that may commit midway. */
        BEGIN,
        /** Runs that statement up to its next commit, and gives {@code {commit: handle}}; at last, gives its first rows. */
        ADVANCE,
        EXPLAIN,
        ANALYZE,
        CHECK,
        STATS
    }

    private static final int CHUNK_CHARS = 256 << 10;

    private final Engine engine;
    private final Parked streaming = new Parked();
    private final Parked committing = new Parked();
    private Counters lastCounters = new Counters();

    SqlCalls(Engine engine) {
        this.engine = engine;
    }

    String answer(Step step, String graph, String statement, String parameters) {
        return switch (step) {
            case RUN -> advance(start(request(graph, statement, parameters, false)));
            case MORE -> nextRows(streaming.take(statement));
            case BEGIN -> advance(start(request(graph, statement, parameters, true)));
            case ADVANCE -> advance(committing.take(statement));
            case EXPLAIN, ANALYZE ->
                Reports.explanation(engine.explain(request(graph, statement, parameters, false), step == Step.ANALYZE));
            case CHECK -> Reports.check(() -> engine.check(statement));
            case STATS -> Reports.statistics(lastCounters);
        };
    }

    private static Request request(String graph, String statement, String parameters, boolean ownsTransaction) {
        return new Request(graph, statement, JsonReader.readParameters(parameters), false, ownsTransaction, 0);
    }

    private Result start(Request request) {
        streaming.discard();
        lastCounters = new Counters();
        return engine.run(request);
    }

    private String advance(Result result) {
        if (closingOnFailure(result, result::advance)) {
            return "{\"commit\":\"" + committing.put(result) + "\"}";
        }
        return nextRows(result);
    }

    /** The answer is {@code {rows, more: handle}}, or at the end {@code {rows, notices}}. */
    private String nextRows(Result result) {
        StringBuilder json = new StringBuilder("{\"rows\":[");
        if (closingOnFailure(result, () -> appendRows(result, json))) {
            return json.append("],\"more\":\"")
                    .append(streaming.put(result))
                    .append("\"}")
                    .toString();
        }
        try (result) {
            Result.Summary summary = result.summary();
            lastCounters = summary.counters();
            new JsonWriter(json.append("],\"notices\":"))
                    .write(ListValue.ofStrings(summary.notifications().stream()
                            .map(Notification::description)
                            .toList()));
            return json.append('}').toString();
        }
    }

    private static boolean appendRows(Result result, StringBuilder json) {
        JsonWriter writer = new JsonWriter(json);
        int start = json.length();
        while (json.length() < CHUNK_CHARS) {
            List<Value[]> rows = result.nextRows();
            if (rows.isEmpty()) {
                return false;
            }
            for (Value[] row : rows) {
                if (json.length() > start) {
                    json.append(',');
                }
                writer.writeRow(result.columns(), row);
            }
        }
        return true;
    }

    private static boolean closingOnFailure(Result result, BooleanSupplier work) {
        try {
            return work.getAsBoolean();
        } catch (RuntimeException | Error e) {
            try (result) {
                throw e;
            }
        }
    }

    /**
     * A statement between two of its calls. It is taken out while it works, so that a trigger can run another. One that
     * is still here when the next arrives was abandoned by a caller that failed. That caller may have had more rights than
     * the next, so only the handle that it was given takes the statement out.
     */
    private static final class Parked {
        private @Nullable Result result;
        private String handle = "";

        String put(Result parked) {
            discard();
            result = parked;
            handle = UUID.randomUUID().toString();
            return handle;
        }

        Result take(String given) {
            Result taken = result;
            if (taken == null || !handle.equals(given)) {
                discard();
                throw Status.REQUEST_INVALID.exception("No statement is open.");
            }
            result = null;
            return taken;
        }

        void discard() {
            Result abandoned = result;
            result = null;
            if (abandoned != null) {
                abandoned.close();
            }
        }
    }
}
