package org.ontograph.tests.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.net.URI;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.neo4j.driver.AuthTokens;
import org.neo4j.driver.Config;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.Logging;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;
import org.neo4j.driver.exceptions.Neo4jException;

/** The official driver, for a listener or an address of a test's own, and the status code of its failures. */
public final class Drivers {
    private Drivers() {}

    public static Config.ConfigBuilder quiet() {
        return Config.builder().withLogging(Logging.none()).withEventLoopThreads(1);
    }

    public static Driver open(URI listener, String role, String password) {
        return GraphDatabase.driver(listener, AuthTokens.basic(role, password), quiet().build());
    }

    public static Driver open(URI listener, TestRole role) {
        return open(listener, role.name(), role.password());
    }

    public static Session session(Driver driver, TestGraph graph) {
        return driver.session(SessionConfig.forDatabase(graph.name()));
    }

    /** The one number that a statement gives. */
    public static long number(Driver driver, TestGraph graph, String statement) {
        try (Session session = session(driver, graph)) {
            return session.run(statement).single().get(0).asLong();
        }
    }

    public static String codeOf(ThrowingCallable failing) {
        Throwable thrown = catchThrowable(failing);
        assertThat(thrown).isInstanceOf(Neo4jException.class);
        return ((Neo4jException) thrown).code();
    }
}
