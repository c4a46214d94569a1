package org.ontograph.commands.transaction;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.ontograph.store.sql.Sql;

/**
 * A transaction that runs Cypher, as {@code pg_stat_activity} shows it to the caller.
 *
 * @param number made of the process id and the start time, so that it never names a later transaction of the backend
 */
record RunningTransaction(
        long number,
        int processId,
        String role,
        String statement,
        boolean overBolt,
        boolean blocked,
        Instant start,
        Duration elapsed) {
    private static final String NUMBER =
            "pid * 1000000::bigint + extract(microseconds FROM xact_start)::bigint % 1000000";
    private static final String LISTENER_LABEL = "'^(cypher: |ontograph$)'";
    private static final String OVER_BOLT = "application_name ~ " + LISTENER_LABEL;
    private static final String FROM_SQL = "query ~* '[[:<:]]og_(cypher|query|search|algorithm)'";
    private static final String SOURCE =
            " FROM pg_catalog.pg_stat_activity WHERE datname = current_database() AND xact_start IS NOT NULL"
                    + " AND backend_type = 'client backend' AND (" + OVER_BOLT + " OR " + FROM_SQL + ")";
    private static final String ALL = "SELECT " + NUMBER + ", pid, usename::text,"
            + " CASE WHEN " + OVER_BOLT + " THEN regexp_replace(application_name, " + LISTENER_LABEL
            + ", '') ELSE query END, "
            + OVER_BOLT + ","
            + " coalesce(wait_event_type = 'Lock', false), (extract(epoch FROM xact_start) * 1000)::bigint,"
            + " (extract(epoch FROM clock_timestamp() - xact_start) * 1000)::bigint" + SOURCE + " ORDER BY xact_start";

    static List<RunningTransaction> all(Sql sql) {
        lookAgain(sql);
        return sql.list(
                ALL,
                row -> new RunningTransaction(
                        row.getLong(1),
                        row.getInt(2),
                        Objects.requireNonNullElse(row.getString(3), ""),
                        row.getString(4),
                        row.getBoolean(5),
                        row.getBoolean(6),
                        Instant.ofEpochMilli(row.getLong(7)),
                        Duration.ofMillis(row.getLong(8))));
    }

    /** Ends the transaction's backend, and gives its role; empty if the transaction is over. */
    static Optional<String> terminate(long number, Sql sql) {
        lookAgain(sql);
        return sql
                .strings(
                        "SELECT coalesce(usename::text, ''), ontograph.terminate_backend(pid)" + SOURCE + " AND "
                                + NUMBER + " = ?",
                        number)
                .stream()
                .findFirst();
    }

    /** PostgreSQL keeps its first view of the backends for the rest of a transaction. */
    private static void lookAgain(Sql sql) {
        sql.call("SELECT pg_stat_clear_snapshot()");
    }
}
