package org.ontograph.bench.server;

import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.neo4j.driver.AuthToken;
import org.neo4j.driver.Config;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.Result;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;
import org.neo4j.driver.TransactionConfig;

/** One server and graph, reached through the official driver. */
public final class Side implements AutoCloseable {
    public static final List<String> NAMES = List.of("Neo4j", "PL/Java", "Listener");

    private final int index;
    private final URI uri;
    private final AuthToken login;
    private final SessionConfig database;
    private final Driver driver;
    private final Session session;

    /** @param index its place in {@link #NAMES} */
    public Side(int index, URI uri, AuthToken login, String graph) {
        this.index = index;
        this.uri = uri;
        this.login = login;
        this.database = SessionConfig.forDatabase(graph);
        this.driver = newDriver();
        this.session = newSession(driver);
    }

    public String name() {
        return NAMES.get(index);
    }

    public URI uri() {
        return uri;
    }

    /** The same server and graph, for another user. */
    public Side as(AuthToken otherLogin) {
        return new Side(index, uri, otherLogin, database.database().orElseThrow());
    }

    /** The same, on a new connection. */
    public Side again() {
        return as(login);
    }

    public int index() {
        return index;
    }

    public Driver newDriver() {
        return GraphDatabase.driver(
                uri, login, Config.builder().withEventLoopThreads(1).build());
    }

    public Session newSession(Driver of) {
        return of.session(database);
    }

    public Session newSession() {
        return newSession(driver);
    }

    public Result start(String query, Map<String, Object> parameters) {
        return session.run(query, parameters);
    }

    public Answer run(String query, Map<String, Object> parameters) {
        return Answer.of(start(query, parameters));
    }

    public Answer run(String query, Map<String, Object> parameters, Duration timeout) {
        return Answer.of(session.run(
                query,
                parameters,
                TransactionConfig.builder().withTimeout(timeout).build()));
    }

    public Answer run(String query) {
        return run(query, Map.of());
    }

    @Override
    public void close() {
        session.close();
        driver.close();
    }
}
