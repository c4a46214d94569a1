package org.ontograph.bolt.backend;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.postgresql.core.TransactionState;
import org.postgresql.jdbc.PgConnection;

/**
 * The connection as an engine in the listener sees it. A call's prelude, which is its BEGIN and its label, is held back
 * and sent in one round trip with the engine's first query.
 */
final class EngineConnection {
    private static final String RELABEL = "SELECT " + Backend.LABEL + "; ";

    private final PgConnection driver;
    private final BackendConnection backend;
    private final boolean forcesBinary;
    private final Connection jdbc =
            proxy(Connection.class, (self, method, arguments) -> onConnection(method, arguments));

    /** The call whose prelude has yet to be sent. */
    private Backend.@Nullable Context pending;

    EngineConnection(Link link, BackendConnection backend) throws SQLException {
        this.backend = backend;
        driver = link.connection().unwrap(PgConnection.class);
        // The driver allows savepoints only so.
        driver.setAutoCommit(false);
        // It takes named statements, which a pooler's session would keep.
        forcesBinary = !link.pooled();
        driver.setForceBinary(forcesBinary);
    }

    Connection jdbc() {
        return jdbc;
    }

    void beginCall(Backend.Context context) {
        pending = context;
    }

    private @Nullable Object onConnection(Method method, Object @Nullable [] arguments) throws Throwable {
        if (method.getName().equals("prepareStatement") && arguments != null && arguments.length == 1) {
            return proxy(PreparedStatement.class, new PrefixingStatement((String) arguments[0]));
        }
        sendPrelude();
        return forward(driver, method, arguments);
    }

    /** A read that will be over before anyone looks is spared the label. */
    private String takePrelude(Backend.Context call) throws SQLException {
        pending = null;
        return backend.begin(call.snapshot()) + (call.quickRead() ? "" : RELABEL);
    }

    private void sendPrelude() throws SQLException {
        Backend.Context call = pending;
        if (call != null) {
            String prelude = takePrelude(call);
            if (!prelude.isEmpty()) {
                backend.pipeline()
                        .send(prelude, call.quickRead() ? List.of() : List.of(call.label()), null)
                        .requireSuccess();
            }
        }
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(
                Proxy.newProxyInstance(EngineConnection.class.getClassLoader(), new Class<?>[] {type}, handler));
    }

    private static @Nullable Object forward(Object target, Method method, Object @Nullable [] arguments)
            throws Throwable {
        try {
            return method.invoke(target, arguments);
        } catch (InvocationTargetException e) {
            throw e.getTargetException();
        }
    }

    /** A call of one of {@link PreparedStatement}'s setters, to be repeated with the parameter further back. */
    @FunctionalInterface
    private interface Binding {
        void apply(PreparedStatement statement, int shift) throws Throwable;
    }

    private final class PrefixingStatement implements InvocationHandler {
        private final String sql;
        private final PreparedStatement plain;
        private final Map<String, PreparedStatement> byPrelude = new HashMap<>();
        private final List<Binding> bindings = new ArrayList<>();

        PrefixingStatement(String sql) throws SQLException {
            this.sql = sql;
            plain = driver.prepareStatement(sql);
        }

        @Override
        public @Nullable Object invoke(Object self, Method method, Object @Nullable [] arguments) throws Throwable {
            String name = method.getName();
            Backend.Context call = pending;
            if (name.equals("close")) {
                for (PreparedStatement prefixed : byPrelude.values()) {
                    prefixed.close();
                }
            } else if (call != null && name.startsWith("set") && arguments != null && arguments.length > 1) {
                bindings.add((statement, shift) -> {
                    Object[] shifted = arguments.clone();
                    shifted[0] = (Integer) arguments[0] + shift;
                    forward(statement, method, shifted);
                });
            } else if (name.startsWith("execute")) {
                try {
                    if (call != null && name.equals("executeQuery")) {
                        return queryAfter(takePrelude(call), call);
                    }
                    sendPrelude();
                } finally {
                    bindings.clear();
                }
            }
            return forward(plain, method, arguments);
        }

        private ResultSet queryAfter(String prelude, Backend.Context call) throws Throwable {
            if (prelude.isEmpty()) {
                return plain.executeQuery();
            }
            PreparedStatement statement = prefixed(prelude);
            if (!call.quickRead()) {
                statement.setString(1, call.label());
            }
            for (Binding binding : bindings) {
                binding.apply(statement, call.quickRead() ? 0 : 1);
            }
            // Otherwise the driver would send a BEGIN of its own first.
            driver.setAutoCommit(driver.getTransactionState() == TransactionState.IDLE);
            try {
                statement.execute();
            } finally {
                if (!driver.isClosed()) {
                    driver.setAutoCommit(false);
                }
            }
            for (int end = prelude.indexOf(';'); end >= 0; end = prelude.indexOf(';', end + 1)) {
                statement.getMoreResults();
            }
            return statement.getResultSet();
        }

        /** With binary results forced, the driver would spend a round trip between the prelude and the query. */
        private PreparedStatement prefixed(String prelude) throws SQLException {
            PreparedStatement statement = byPrelude.get(prelude);
            if (statement == null) {
                driver.setForceBinary(false);
                statement = driver.prepareStatement(prelude + sql);
                driver.setForceBinary(forcesBinary);
                byPrelude.put(prelude, statement);
            }
            return statement;
        }
    }
}
