package org.ontograph.bench;

import java.net.URI;
import java.util.List;
import java.util.Map;
import org.neo4j.driver.AuthToken;
import org.neo4j.driver.Config;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.Result;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;

/** One server and graph, reached through the official driver. */
final class Side implements AutoCloseable {
    static final List<String> NAMES = List.of("Neo4j", "PL/Java", "Listener");

    private final int index;
    private final URI uri;
    private final AuthToken login;
    private final SessionConfig database;
    private final Driver driver;
    private final Session session;

    /** @param index its place in {@link #NAMES} */
    Side(int index, URI uri, AuthToken login, String graph) {
        this.index = index;
        this.uri = uri;
        this.login = login;
        this.database = SessionConfig.forDatabase(graph);
        this.driver = newDriver();
        this.session = newSession(driver);
    }

    int index() {
        return index;
    }

    Driver newDriver() {
        return GraphDatabase.driver(
                uri, login, Config.builder().withEventLoopThreads(1).build());
    }

    Session newSession(Driver of) {
        return of.session(database);
    }

    Session newSession() {
        return newSession(driver);
    }

    Result start(String query, Map<String, Object> parameters) {
        return session.run(query, parameters);
    }

    Answer run(String query, Map<String, Object> parameters) {
        return Answer.of(start(query, parameters));
    }

    Answer run(String query) {
        return run(query, Map.of());
    }

    @Override
    public void close() {
        session.close();
        driver.close();
    }
}
