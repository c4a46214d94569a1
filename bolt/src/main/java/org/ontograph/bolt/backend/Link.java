package org.ontograph.bolt.backend;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import org.ontograph.bolt.support.Address;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A new connection to PostgreSQL, and what it found there. No JVM has started in its backend.
 *
 * @param pooled whether it goes through a pooler, which may give each transaction a session that others use too
 * @param readOnly whether the server is a standby, or an administrator made the role's transactions read-only
 * @param freeSlots how many more connections the server would take
 */
record Link(
        Connection connection,
        Address server,
        boolean pooled,
        long roleId,
        boolean hasConnectionLimit,
        boolean standby,
        boolean readOnly,
        Duration idleTransactionTimeout,
        Duration statementTimeout,
        boolean hasLockTimeout,
        int freeSlots,
        EngineHost host) {
    private static final Logger LOG = LoggerFactory.getLogger(Link.class);

    static void close(Connection connection) {
        try {
            connection.close();
        } catch (SQLException e) {
            LOG.debug("A connection to PostgreSQL did not close cleanly: {}", e.getMessage());
        }
    }

    void close() {
        close(connection);
    }
}
