package org.ontograph.tests.harness;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cli.postgres.Login;
import org.postgresql.util.PSQLException;

/** One JDBC connection, with results as text. */
public final class SqlClient implements AutoCloseable {
    private final Connection connection;

    public SqlClient(Login login) {
        connection = Unchecked.get(login::connect);
    }

    /** Runs a statement on a connection of its own. */
    public static List<List<String>> once(Login login, String statement, @Nullable Object... arguments) {
        try (SqlClient client = new SqlClient(login)) {
            return client.sql(statement, arguments);
        }
    }

    /** Runs a statement, with {@code ?} for each argument, and gives its rows. Fails with a {@link Failure}. */
    public synchronized List<List<String>> sql(String statement, @Nullable Object... arguments) {
        try (PreparedStatement prepared = connection.prepareStatement(statement)) {
            for (int i = 0; i < arguments.length; i++) {
                prepared.setObject(i + 1, arguments[i]);
            }
            return prepared.execute() ? rows(prepared.getResultSet()) : List.of();
        } catch (SQLException e) {
            throw new Failure(e);
        }
    }

    /** The first column of the first row. */
    public String value(String statement, @Nullable Object... arguments) {
        return sql(statement, arguments).get(0).get(0);
    }

    public Connection connection() {
        return connection;
    }

    @Override
    public void close() {
        Unchecked.run(connection);
    }

    private static List<List<String>> rows(ResultSet result) throws SQLException {
        List<List<String>> rows = new ArrayList<>();
        while (result.next()) {
            List<String> row = new ArrayList<>();
            for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                row.add(result.getString(column));
            }
            rows.add(row);
        }
        return rows;
    }

    /** An error from PostgreSQL. */
    public static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1;

        private Failure(SQLException cause) {
            super(cause.getMessage(), cause);
        }

        public String sqlState() {
            return ((SQLException) getCause()).getSQLState();
        }

        /** The message alone, without detail, hint and context. */
        public String primaryMessage() {
            return ((PSQLException) getCause()).getServerErrorMessage().getMessage();
        }
    }
}
