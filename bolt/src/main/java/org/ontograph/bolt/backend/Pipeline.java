package org.ontograph.bolt.backend;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.postgresql.core.BaseConnection;
import org.postgresql.core.BaseStatement;
import org.postgresql.core.Field;
import org.postgresql.core.Oid;
import org.postgresql.core.ParameterList;
import org.postgresql.core.Query;
import org.postgresql.core.QueryExecutor;
import org.postgresql.core.ResultCursor;
import org.postgresql.core.ResultHandlerBase;
import org.postgresql.core.Tuple;

/**
 * Sends several statements in one round trip. It goes below JDBC, which would not tell how many of them succeeded
 * before one failed, and so whether a COMMIT among them did.
 */
final class Pipeline {
    private final QueryExecutor executor;
    private final BaseStatement resultSets;
    private final int flags;
    private final Map<String, Query> queries = new HashMap<>();

    Pipeline(BaseConnection connection) throws SQLException {
        executor = connection.getQueryExecutor();
        resultSets = connection.createStatement().unwrap(BaseStatement.class);
        flags = QueryExecutor.QUERY_SUPPRESS_BEGIN
                | (connection.getPrepareThreshold() == 0 ? QueryExecutor.QUERY_ONESHOT : 0);
    }

    /** Fails if any of the statements does. */
    Results run(String sql, String... parameters) throws SQLException {
        return send(sql, List.of(parameters), null).requireSuccess();
    }

    /** @param payload a last parameter, of type bytea */
    Results send(String sql, List<String> parameters, byte @Nullable [] payload) throws SQLException {
        Query query = queries.get(sql);
        if (query == null) {
            query = executor.createQuery(sql, false, true).query;
            queries.put(sql, query);
        }
        ParameterList values = query.createParameterList();
        for (int i = 0; i < parameters.size(); i++) {
            values.setStringParameter(i + 1, parameters.get(i), Oid.TEXT);
        }
        if (payload != null) {
            values.setBytea(parameters.size() + 1, payload, 0, payload.length);
        }
        Results results = new Results();
        executor.execute(query, values, results, 0, 0, flags);
        return results;
    }

    /** What the statements gave, up to the first that failed. */
    final class Results extends ResultHandlerBase {
        private final List<ResultSet> rows = new ArrayList<>();
        private final List<String> commands = new ArrayList<>();

        Results requireSuccess() throws SQLException {
            super.handleCompletion();
            return this;
        }

        /** Whether a command without rows, such as COMMIT, succeeded. */
        boolean completed(String command) {
            return commands.contains(command);
        }

        boolean hasRows() {
            return !rows.isEmpty();
        }

        ResultSet firstQuery() {
            return rows.get(0);
        }

        ResultSet lastQuery() {
            return rows.get(rows.size() - 1);
        }

        /** Each query gives one row, on which its result is placed. */
        @Override
        public void handleResultRows(Query query, Field[] fields, List<Tuple> tuples, @Nullable ResultCursor cursor) {
            try {
                ResultSet result = resultSets.createResultSet(query, fields, tuples, cursor);
                result.next();
                rows.add(result);
            } catch (SQLException e) {
                handleError(e);
            }
        }

        @Override
        public void handleCommandStatus(String command, long updateCount, long insertedOid) {
            commands.add(command);
        }

        @Override
        public void handleWarning(SQLWarning warning) {}

        /** A failure is kept for {@link #requireSuccess}. */
        @Override
        public void handleCompletion() {}
    }
}
