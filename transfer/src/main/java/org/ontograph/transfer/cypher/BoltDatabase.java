package org.ontograph.transfer.cypher;

import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.AuthTokens;
import org.neo4j.driver.Config;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.Logging;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;
import org.neo4j.driver.exceptions.AuthenticationException;
import org.neo4j.driver.exceptions.Neo4jException;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.transfer.TransferException;

/** A database behind a Bolt address. Each statement is its own transaction. */
public final class BoltDatabase implements CypherDatabase, AutoCloseable {
    private static final int FETCH_SIZE = 5_000;

    private final String name;
    private final Driver driver;
    private final Session session;

    /** @param database null for the user's home database */
    public BoltDatabase(URI url, String user, String password, @Nullable String database) {
        name = url.getScheme() + "://" + url.getHost() + (url.getPort() < 0 ? "" : ":" + url.getPort());
        Config config = Config.builder()
                .withLogging(Logging.none())
                .withTelemetryDisabled(true)
                .withFetchSize(FETCH_SIZE)
                .build();
        driver = GraphDatabase.driver(url, AuthTokens.basic(user, password), config);
        session =
                driver.session(database == null ? SessionConfig.defaultConfig() : SessionConfig.forDatabase(database));
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public void query(String statement, Map<String, Value> parameters, Consumer<List<Value>> rows) {
        try {
            session.run(statement, DriverValues.toDriver(new MapValue(parameters)))
                    .forEachRemaining(row -> rows.accept(
                            row.values().stream().map(DriverValues::fromDriver).toList()));
        } catch (AuthenticationException failure) {
            throw new TransferException(name + " refused the login. Check --neo4j-user and NEO4J_PASSWORD.", failure);
        } catch (Neo4jException failure) {
            throw new TransferException(name + ": " + failure.getMessage(), failure);
        }
    }

    @Override
    public void executeForEach(List<Value> rows, String statement) {
        if (rows.stream().anyMatch(VectorsAndUuids::occurIn)) {
            execute(ScriptWriter.withLiteralRows(rows, statement));
        } else {
            CypherDatabase.super.executeForEach(rows, statement);
        }
    }

    /** Drops the connection, since closing the session would wait for the rest of an unread result. */
    @Override
    public void close() {
        driver.close();
    }
}
