package org.ontograph.bolt.backend;

import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Whether a backend may be used again: it is alive, nothing has spoiled it, and its role and code are as it found them. */
final class BackendHealth {
    private static final Logger LOG = LoggerFactory.getLogger(BackendHealth.class);
    private static final Duration TRUST = Duration.ofSeconds(1);

    /** What a backend took in when it started, and would not notice a change of. */
    private static final String STAMP =
            """
            SELECT concat_ws(' ', r.oid, r.rolconnlimit, pg_is_in_recovery(), to_regprocedure('ontograph.bolt(bytea)')::oid,
                (SELECT array_agg(s.setconfig::text ORDER BY s.setdatabase, s.setrole)
                 FROM pg_catalog.pg_db_role_setting s, pg_catalog.pg_database d
                 WHERE d.datname = current_database() AND s.setrole IN (0, r.oid) AND s.setdatabase IN (0, d.oid)), %s)
            FROM pg_catalog.pg_roles r WHERE r.rolname = session_user""";

    private final BackendConnection connection;
    private final String stampQuery;
    private final String stamp;
    private volatile long checkedAt = System.nanoTime();
    private volatile boolean spoiled;

    /** @param codeVersion an SQL expression that changes when the engine's code does */
    BackendHealth(BackendConnection connection, String codeVersion) throws SQLException {
        this.connection = connection;
        stampQuery = STAMP.formatted(codeVersion);
        stamp = connection.ask(stampQuery).orElseThrow();
    }

    /** Whether the backend is alive and up to date. It asks at most once a second, or again after a given time. */
    boolean isCurrent(long doubtedAt) {
        if (System.nanoTime() - checkedAt >= TRUST.toNanos() || checkedAt - doubtedAt <= 0) {
            checkStamp(() -> connection.ask(stampQuery));
        }
        return isReusable();
    }

    /** Checks now what {@link #isCurrent} would have to check soon, so that no client waits for it. For any thread. */
    void checkAhead() {
        checkStamp(() -> connection.askIfFree(stampQuery));
    }

    /** Empty if the question could not be asked. A backend that fails it is not used again. */
    Optional<String> answerOf(BackendConnection.Work<Optional<String>> question) {
        try {
            return question.run();
        } catch (SQLException e) {
            spoil(e);
            return Optional.empty();
        }
    }

    boolean isReusable() {
        return !spoiled && !connection.isInTransaction() && !connection.isClosed();
    }

    void spoil(SQLException cause) {
        LOG.debug("A backend will not be used again: SQLSTATE {}", cause.getSQLState());
        spoiled = true;
    }

    private void checkStamp(BackendConnection.Work<Optional<String>> question) {
        long askedAt = System.nanoTime();
        answerOf(question).ifPresent(found -> {
            checkedAt = askedAt;
            if (!found.equals(stamp)) {
                spoiled = true;
            }
        });
    }
}
