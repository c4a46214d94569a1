package org.ontograph.tests.harness;

import java.sql.Connection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.AuthTokens;
import org.neo4j.driver.Config;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.Logging;
import org.neo4j.driver.Record;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;
import org.ontograph.cli.postgres.Login;

/** A role that can log in, with a driver and an SQL connection that are opened on first use. */
public final class TestRole implements AutoCloseable {
    private final TestServer server;
    private final Login login;
    private @Nullable Driver driver;
    private @Nullable SqlClient client;

    TestRole(TestServer server, Login login) {
        this.server = server;
        this.login = login;
    }

    public String name() {
        return login.role();
    }

    public String password() {
        return login.password();
    }

    public Login login() {
        return login;
    }

    /** The role's shared driver, which a test does not close. */
    public synchronized Driver driver() {
        if (driver == null) {
            driver = GraphDatabase.driver(
                    server.boltUri(),
                    AuthTokens.basic(name(), password()),
                    Config.builder().withLogging(Logging.none()).build());
        }
        return driver;
    }

    public Session session(String graph) {
        return driver().session(SessionConfig.forDatabase(graph));
    }

    /** Runs a statement over Bolt, in a transaction of its own. */
    public List<Record> run(String graph, String cypher, Map<String, ?> parameters) {
        try (Session session = session(graph)) {
            return session.run(cypher, new HashMap<String, Object>(parameters)).list();
        }
    }

    public List<Record> run(String graph, String cypher) {
        return run(graph, cypher, Map.of());
    }

    /** A new connection, which the caller closes. */
    public Connection connect() {
        return Unchecked.get(login::connect);
    }

    /** As {@link SqlClient#sql}, on the role's shared connection: leave no transaction or setting behind. */
    public List<List<String>> sql(String statement, @Nullable Object... arguments) {
        return client().sql(statement, arguments);
    }

    /** As {@link SqlClient#value}. */
    public String value(String statement, @Nullable Object... arguments) {
        return client().value(statement, arguments);
    }

    @Override
    public synchronized void close() {
        if (driver != null) {
            driver.close();
        }
        if (client != null) {
            client.close();
        }
    }

    private synchronized SqlClient client() {
        if (client == null) {
            client = new SqlClient(login);
        }
        return client;
    }
}
