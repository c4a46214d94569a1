package org.ontograph.tests.listener;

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
import org.ontograph.tests.harness.TestGraph;
import org.ontograph.tests.harness.TestRole;

/** The official driver, for listeners of a test's own. */
final class Drivers {
    private Drivers() {}

    static Config.ConfigBuilder quiet() {
        return Config.builder().withLogging(Logging.none()).withEventLoopThreads(1);
    }

    static Driver open(URI listener, String role, String password) {
        return GraphDatabase.driver(listener, AuthTokens.basic(role, password), quiet().build());
    }

    static Driver open(URI listener, TestRole role) {
        return open(listener, role.name(), role.password());
    }

    static Session session(Driver driver, TestGraph graph) {
        return driver.session(SessionConfig.forDatabase(graph.name()));
    }

    /** The one number that a statement gives. */
    static long number(Driver driver, TestGraph graph, String statement) {
        try (Session session = session(driver, graph)) {
            return session.run(statement).single().get(0).asLong();
        }
    }

    static String codeOf(ThrowingCallable failing) {
        Throwable thrown = catchThrowable(failing);
        assertThat(thrown).isInstanceOf(Neo4jException.class);
        return ((Neo4jException) thrown).code();
    }
}
