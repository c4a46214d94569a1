package org.ontograph.store.sql;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.function.Consumer;
import org.ontograph.store.cache.LruCache;

/** A connection's most recently used prepared statements. */
public final class StatementCache {
    private static final int CAPACITY = 256;

    private final Connection connection;
    private final LruCache<String, PreparedStatement> statements = new LruCache<>(CAPACITY);
    private final Consumer<PreparedStatement> beforeRunning;
    private long busyNanos;

    public StatementCache(Connection connection, Consumer<PreparedStatement> beforeRunning) {
        this.connection = connection;
        this.beforeRunning = beforeRunning;
    }

    /** How long this connection's queries have taken so far. */
    public long busyNanos() {
        return busyNanos;
    }

    void addBusy(long nanos) {
        busyNanos += nanos;
    }

    Connection connection() {
        return connection;
    }

    PreparedStatement prepare(String sql) throws SQLException {
        PreparedStatement statement = statements.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            for (PreparedStatement evicted : statements.put(sql, statement)) {
                evicted.close();
            }
        }
        beforeRunning.accept(statement);
        return statement;
    }
}
