package org.ontograph.tests.harness;

import java.sql.Connection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Driver;
import org.neo4j.driver.Record;
import org.neo4j.driver.Session;

/** A graph of one test's own, used as its owner. Closing it drops it. */
public record TestGraph(TestServer server, String name) implements AutoCloseable {
    /** Runs a statement over Bolt, in a transaction of its own. */
    public List<Record> run(String cypher, Map<String, ?> parameters) {
        return server.owner().run(name, cypher, parameters);
    }

    public List<Record> run(String cypher) {
        return run(cypher, Map.of());
    }

    public Session session() {
        return server.owner().session(name);
    }

    /** The shared driver, which a test does not close. */
    public Driver driver() {
        return server.owner().driver();
    }

    /** A new connection, which the caller closes. */
    public Connection connect() {
        return server.owner().connect();
    }

    /** As {@link TestRole#sql}. */
    public List<List<String>> sql(String statement, @Nullable Object... arguments) {
        return server.owner().sql(statement, arguments);
    }

    /** As {@link TestRole#value}. */
    public String value(String statement, @Nullable Object... arguments) {
        return server.owner().value(statement, arguments);
    }

    /** The name of the graph's schema in PostgreSQL. */
    public String schema() {
        return value("SELECT ontograph.schema_of(?)", name);
    }

    /** One of the graph's tables, as SQL names it. */
    public String table(String table) {
        return value("SELECT quote_ident(ontograph.schema_of(?))", name) + "." + table;
    }

    @Override
    public void close() {
        // A transaction that a test left open fails this, rather than hanging the run.
        sql("SELECT set_config('lock_timeout', '20s', true), og_drop_graph(?, cascade => true)", name);
    }
}
