package org.ontograph.store.sql;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.Guard;

/**
 * Runs prepared statements and reads their whole results. A parameter is null, a String, Long, Integer, Double or
 * Boolean, a primitive array, or a collection of strings, which the statement casts: {@code ?::text[]}.
 *
 * <p>PL/Java takes every {@code ?} for a parameter and joins lines, so use neither jsonb's question-mark operators nor
 * {@code --} comments. Text that a user chose goes through {@link SqlText#literal}, or is a parameter.
 */
public final class Sql {
    /** A larger value could exhaust the heap while the driver copies it, which ends a PL/Java backend. */
    private static final int MAX_PACKED_BYTES = 64 << 20;

    /** Reads the current row of a result. */
    @FunctionalInterface
    public interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    /** How often a packed result is on the heap while it is read. */
    private static final long COPIES_OF_A_RESULT = 3;

    private final StatementCache statements;
    private final Guard guard;
    private final Runnable beforeEach;

    public Sql(StatementCache statements, Guard guard, Runnable beforeEach) {
        this.statements = statements;
        this.guard = guard;
        this.beforeEach = beforeEach;
    }

    public <T> List<T> list(String query, RowReader<T> reader, @Nullable Object... parameters) {
        long started = System.nanoTime();
        try (ResultSet rows = bind(query, parameters).executeQuery()) {
            List<T> all = new ArrayList<>();
            while (rows.next()) {
                all.add(reader.read(rows));
            }
            // PL/Java runs a query only as its rows are read.
            statements.addBusy(System.nanoTime() - started);
            return all;
        } catch (SQLException e) {
            throw SqlErrors.translate(e);
        }
    }

    /** The row of a query that always has one. */
    public <T> T one(String query, RowReader<T> reader, @Nullable Object... parameters) {
        return list(query, reader, parameters).get(0);
    }

    /** The first column of each row; none may be null. */
    public List<String> strings(String query, @Nullable Object... parameters) {
        return list(query, row -> row.getString(1), parameters);
    }

    /** Runs a query for its effect. */
    public void call(String query, @Nullable Object... parameters) {
        list(query, row -> true, parameters);
    }

    /** Runs a statement that returns no rows, and tells how many it changed. */
    public long update(String statement, @Nullable Object... parameters) {
        try {
            return bind(statement, parameters).executeUpdate();
        } catch (SQLException e) {
            throw SqlErrors.translate(e);
        }
    }

    /**
     * Runs a statement that may well break a constraint, and tells how many rows it changed or gave. Such a failure is
     * thrown as usual, but the transaction outlives it, and the values that it quotes stay out of the server's log. The
     * statement is planned anew each time, and must cast each parameter from text.
     */
    public long updateDiscreetly(String statement, Object... parameters) {
        String[] texts = new String[1 + parameters.length];
        texts[0] = statement;
        for (int i = 1; i <= parameters.length; i++) {
            // A subquery keeps the planner from parsing the value for an estimate.
            texts[0] = texts[0].replaceFirst("\\?", "(SELECT \\$1[" + i + "])");
            texts[i] = text(parameters[i - 1]);
        }
        return one(
                "SELECT * FROM ontograph.attempt(?::text" + ", ?::text".repeat(parameters.length) + ")",
                row -> {
                    String state = row.getString("state");
                    if (state != null) {
                        throw new SQLException(row.getString("message"), state);
                    }
                    return row.getLong("row_count");
                },
                (Object[]) texts);
    }

    /** How many bytes a {@link #packed} result may have if the statement holds nothing else. */
    public long largestResult() {
        return guard.memoryLimit() / COPIES_OF_A_RESULT;
    }

    /**
     * Runs a query whose one column is made by {@link PackedRows#record}, and fetches all rows as a single value: a row
     * of its own costs PL/Java ten times as much.
     */
    public PackedRows packed(String query, @Nullable Object... parameters) {
        return aggregated(packing(query), parameters);
    }

    /** The same for a result that is bounded, and read for all statements, so that it does not count against this one. */
    public PackedRows packedUncharged(String query, @Nullable Object... parameters) {
        return new PackedRows(fetch(packing(query), parameters));
    }

    /** The same for a query without parameters, which is planned for this one run and may have parallel workers. */
    public PackedRows packedWithOwnPlan(String query) {
        return aggregated("SELECT ontograph.run_planned(?)", new Object[] {packing(query)});
    }

    /** A query for {@link #packed} that gives no more records once they are too large, where a single one may be large. */
    public static String bounded(String query) {
        return "SELECT record FROM (SELECT record, sum(length(record)) OVER (ROWS UNBOUNDED PRECEDING) - length(record) AS earlier"
                + " FROM (" + query + ") records (record)) counted WHERE earlier <= " + MAX_PACKED_BYTES;
    }

    /** The values of a query's one int8 column. It may be a DELETE or an UPDATE with RETURNING. */
    public long[] longs(String query, @Nullable Object... parameters) {
        return aggregated(
                        "WITH numbers (number) AS (" + query + ") SELECT " + concatenation("int8send(number)")
                                + " FROM numbers",
                        parameters)
                .remainingLongs();
    }

    /** Runs work in a savepoint, so that the transaction outlives its failure. The failure is thrown on. */
    public void attempt(Runnable work) {
        Subtransaction subtransaction = beginSubtransaction();
        try {
            work.run();
        } catch (RuntimeException | Error e) {
            subtransaction.rollBack();
            throw e;
        }
        subtransaction.keep();
    }

    /** As {@link #attempt}, for work that a value may make fail, as by an overflow or a cast. Then it gives false. */
    public boolean attemptOnData(Runnable work) {
        try {
            attempt(work);
            return true;
        } catch (CypherException e) {
            if (e.getCause() instanceof SQLException cause
                    && String.valueOf(cause.getSQLState()).startsWith("22")) {
                return false;
            }
            throw e;
        }
    }

    /** Whether a read gave up because its result was too large, which leaves the transaction as it was. */
    public static boolean isTooLarge(CypherException failure) {
        return failure.status() == Status.MEMORY_LIMIT_EXCEEDED && failure.getCause() == null;
    }

    /** Sets a savepoint, which the caller must end before the engine returns. */
    public Subtransaction beginSubtransaction() {
        return new Subtransaction(statements.connection());
    }

    private static String text(Object parameter) {
        if (parameter instanceof long[] numbers) {
            return Arrays.stream(numbers).mapToObj(Long::toString).collect(Collectors.joining(",", "{", "}"));
        }
        return parameter instanceof Collection<?> strings ? SqlText.arrayText(strings) : parameter.toString();
    }

    private static String packing(String query) {
        return "SELECT " + concatenation("record") + " FROM (" + query + ") records (record)";
    }

    private static String concatenation(String bytes) {
        return "substring(coalesce(string_agg(" + bytes + ", ''), '') FOR " + (MAX_PACKED_BYTES + 1) + ")";
    }

    private PackedRows aggregated(String query, @Nullable Object[] parameters) {
        byte[] bytes = fetch(query, parameters);
        guard.require(COPIES_OF_A_RESULT * bytes.length);
        return new PackedRows(bytes);
    }

    private byte[] fetch(String query, @Nullable Object[] parameters) {
        byte[] bytes = one(query, row -> row.getBytes(1), parameters);
        if (bytes.length > MAX_PACKED_BYTES) {
            throw Status.MEMORY_LIMIT_EXCEEDED.exception("One step of the query reads more than "
                    + (MAX_PACKED_BYTES >> 20) + " MB of the graph at once. Narrow the pattern.");
        }
        return bytes;
    }

    private PreparedStatement bind(String sql, @Nullable Object[] parameters) throws SQLException {
        beforeEach.run();
        guard.poll();
        PreparedStatement statement = statements.prepare(sql);
        for (int i = 0; i < parameters.length; i++) {
            Object parameter = parameters[i];
            if (parameter == null) {
                statement.setNull(i + 1, Types.VARCHAR);
            } else if (parameter instanceof String text) {
                statement.setString(i + 1, text);
            } else if (parameter instanceof byte[] bytes) {
                statement.setBytes(i + 1, bytes);
            } else if (parameter instanceof Collection<?> strings) {
                statement.setString(i + 1, SqlText.arrayText(strings));
            } else {
                statement.setObject(i + 1, parameter);
            }
        }
        return statement;
    }
}
