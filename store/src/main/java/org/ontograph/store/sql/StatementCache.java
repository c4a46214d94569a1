package org.ontograph.store.sql;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/** A connection's most recently used prepared statements. */
public final class StatementCache {
    private static final int CAPACITY = 256;

    private final Connection connection;
    private final Map<String, PreparedStatement> statements = new LinkedHashMap<>(64, 0.75f, true);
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
            if (statements.size() == CAPACITY) {
                Iterator<PreparedStatement> eldest = statements.values().iterator();
                eldest.next().close();
                eldest.remove();
            }
            statement = connection.prepareStatement(sql);
            statements.put(sql, statement);
        }
        beforeRunning.accept(statement);
        return statement;
    }
}
