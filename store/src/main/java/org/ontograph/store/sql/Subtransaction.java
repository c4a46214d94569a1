package org.ontograph.store.sql;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;

/** The work since a savepoint. Either method ends it. */
public final class Subtransaction {
    private final Connection connection;
    private final Savepoint savepoint;

    Subtransaction(Connection connection) {
        this.connection = connection;
        try {
            savepoint = connection.setSavepoint();
        } catch (SQLException e) {
            throw SqlErrors.translate(e);
        }
    }

    public void keep() {
        try {
            connection.releaseSavepoint(savepoint);
        } catch (SQLException e) {
            throw SqlErrors.translate(e);
        }
    }

    public void rollBack() {
        try {
            connection.rollback(savepoint);
            connection.releaseSavepoint(savepoint);
        } catch (SQLException e) {
            throw SqlErrors.translate(e);
        }
    }
}
