package org.ontograph.bolt.backend;

import java.sql.SQLException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** How far in the write-ahead log a backend has committed, or its standby has replayed. Bookmarks are made of these. */
public final class WalPositions {
    /** The position of a commit that the server could not locate. No standby ever reaches it. */
    public static final long UNKNOWN = 999_999_999_999_999_999L;

    private static final Logger LOG = LoggerFactory.getLogger(WalPositions.class);
    private static final String COMMIT_AND_LOCATE = "COMMIT; SELECT (pg_current_wal_insert_lsn() - '0/0')::bigint";
    private static final String REPLAYED = "SELECT coalesce(pg_last_wal_replay_lsn() - '0/0', 0)::bigint";

    private final BackendConnection connection;
    private long committed;
    private long replayed;

    /** False once the server has refused to tell a position, as one with storage of its own may. */
    private boolean areKnown = true;

    WalPositions(BackendConnection connection) {
        this.connection = connection;
    }

    String commitStatements() {
        return areKnown ? COMMIT_AND_LOCATE : "COMMIT";
    }

    /** @param results those of a pipeline that ended with {@link #commitStatements}, and did commit */
    void noteCommit(Pipeline.Results results) throws SQLException {
        SQLException failure = results.getException();
        if (failure != null) {
            noteRefusal(failure);
        }
        committed = failure == null && areKnown ? results.lastQuery().getLong(1) : UNKNOWN;
    }

    void forgetCommit() {
        committed = UNKNOWN;
    }

    long committed() {
        return committed;
    }

    boolean hasReplayed(long wanted) {
        if (replayed < wanted && wanted != UNKNOWN && areKnown) {
            try {
                connection.ask(REPLAYED).ifPresent(found -> replayed = Long.parseLong(found));
            } catch (SQLException e) {
                noteRefusal(e);
            }
        }
        return replayed >= wanted;
    }

    private void noteRefusal(SQLException failure) {
        LOG.debug("A log position is unknown: SQLSTATE {}", failure.getSQLState());
        areKnown = SqlFailures.isCancellation(failure);
    }
}
