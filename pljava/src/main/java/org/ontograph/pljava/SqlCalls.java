package org.ontograph.pljava;

import java.sql.Connection;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.Notification;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.result.QueryType;
import org.ontograph.cypher.result.Result;
import org.ontograph.cypher.routine.Counters;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.engine.Engine;
import org.ontograph.engine.Request;
import org.ontograph.engine.json.JsonReader;
import org.ontograph.engine.json.JsonWriter;
import org.ontograph.engine.json.SqlValues;

/**
 * Answers og_cypher and its kin, in JSON. A statement takes several calls when its rows are many, or when it needs
 * commits, which only the PL/pgSQL around this can do.
 */
final class SqlCalls {
    enum Step {
        /** Starts a statement, and gives its first rows. */
        RUN,
        /** The same for typed columns: their keys are {@code c1} and so on, and their values {@link SqlValues#plain}. */
        TYPED,
        /** Gives the next rows. Like {@link #ADVANCE}, it takes the statement's handle in place of its text. */
        MORE,
        /** Starts a statement that may commit midway. */
        BEGIN,
        /** Runs that statement up to its next commit, and gives {@code {commit: handle}}; at last, gives its first rows. */
        ADVANCE,
        EXPLAIN,
        ANALYZE,
        VIEW,
        CHECK,
        STATS
    }

    /** @param snapshot of a statement that only reads */
    private record RunningStatement(Result result, @Nullable PinnedSnapshot snapshot, boolean typed) {}

    private static final int CHUNK_CHARS = 256 << 10;

    private final Engine engine;
    private final Connection connection;
    private final SuspendedStatement streaming = new SuspendedStatement();
    private final SuspendedStatement committing = new SuspendedStatement();
    private Counters lastCounters = new Counters();

    SqlCalls(Engine engine, Connection connection) {
        this.engine = engine;
        this.connection = connection;
    }

    String answer(Step step, String graph, String statement, String parameters) {
        return switch (step) {
            case RUN, TYPED, BEGIN ->
                start(request(graph, statement, parameters, step == Step.BEGIN), step == Step.TYPED);
            case MORE -> {
                RunningStatement open = streaming.take(statement);
                yield within(open.snapshot(), () -> nextRows(open));
            }
            case ADVANCE -> advance(committing.take(statement));
            case EXPLAIN, ANALYZE ->
                JsonReports.explanation(
                        engine.explain(request(graph, statement, parameters, false), step == Step.ANALYZE));
            case VIEW -> JsonReports.view(engine.defineView(request(graph, statement, parameters, false)));
            case CHECK -> JsonReports.check(() -> engine.check(statement));
            case STATS -> JsonReports.statistics(lastCounters);
        };
    }

    private static Request request(String graph, String statement, String parameters, boolean ownsTransaction) {
        return new Request(graph, statement, JsonReader.readParameters(parameters), false, ownsTransaction, 0);
    }

    private String start(Request request, boolean typed) {
        streaming.discard();
        lastCounters = new Counters();
        boolean reads = engine.check(request.statement()).type() == QueryType.READ && !request.ownsTransaction();
        PinnedSnapshot snapshot = reads ? new PinnedSnapshot(connection) : null;
        return within(snapshot, () -> advance(new RunningStatement(engine.run(request), snapshot, typed)));
    }

    /** Lets go of the snapshot, unless the statement has more rows. */
    private String within(@Nullable PinnedSnapshot snapshot, Supplier<String> work) {
        if (snapshot == null) {
            return work.get();
        }
        try {
            return snapshot.call(work);
        } finally {
            if (!streaming.holds(snapshot)) {
                snapshot.close();
            }
        }
    }

    private String advance(RunningStatement open) {
        if (closingOnFailure(open.result(), open.result()::advance)) {
            return "{\"commit\":\"" + committing.put(open) + "\"}";
        }
        return nextRows(open);
    }

    /** The answer is {@code {rows, more: handle}}, or at the end {@code {rows, notices}}. */
    private String nextRows(RunningStatement open) {
        Result result = open.result();
        StringBuilder json = new StringBuilder("{\"rows\":[");
        if (closingOnFailure(result, () -> appendRows(open, json))) {
            return json.append("],\"more\":\"")
                    .append(streaming.put(open))
                    .append("\"}")
                    .toString();
        }
        try (result) {
            Result.Summary summary = result.summary();
            lastCounters = summary.counters();
            if (summary.plan() != null && !summary.profiled() && !open.typed()) {
                new JsonWriter(json).writeRow(List.of("plan"), new Value[] {summary.plan()});
            }
            new JsonWriter(json.append("],\"notices\":"))
                    .write(ListValue.ofStrings(summary.notifications().stream()
                            .map(Notification::description)
                            .toList()));
            return json.append('}').toString();
        }
    }

    private static boolean appendRows(RunningStatement open, StringBuilder json) {
        Result result = open.result();
        List<String> keys = open.typed()
                ? IntStream.rangeClosed(1, result.columns().size())
                        .mapToObj(place -> "c" + place)
                        .toList()
                : result.columns();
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
                writer.writeRow(
                        keys,
                        open.typed() ? Arrays.stream(row).map(SqlValues::plain).toArray(Value[]::new) : row);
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
    private static final class SuspendedStatement {
        private @Nullable RunningStatement open;
        private String handle = "";

        String put(RunningStatement parked) {
            discard();
            open = parked;
            handle = UUID.randomUUID().toString();
            return handle;
        }

        RunningStatement take(String given) {
            RunningStatement taken = open;
            if (taken == null || !handle.equals(given)) {
                discard();
                throw Status.REQUEST_INVALID.exception("No statement is open.");
            }
            open = null;
            return taken;
        }

        boolean holds(PinnedSnapshot snapshot) {
            return open != null && snapshot.equals(open.snapshot());
        }

        void discard() {
            RunningStatement abandoned = open;
            open = null;
            if (abandoned != null) {
                abandoned.result().close();
                Optional.ofNullable(abandoned.snapshot()).ifPresent(PinnedSnapshot::close);
            }
        }
    }
}
