package org.ontograph.mcp.tool;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.neo4j.driver.AccessMode;
import org.neo4j.driver.Driver;
import org.neo4j.driver.Query;
import org.neo4j.driver.Record;
import org.neo4j.driver.Result;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;
import org.neo4j.driver.TransactionConfig;
import org.neo4j.driver.exceptions.Neo4jException;

/** Runs each statement as its own transaction, in one round trip. Bookmarks make a read see the writes before it. */
final class BoltGraph {
    private final Driver driver;
    private final ToolSettings settings;

    BoltGraph(Driver driver, ToolSettings settings) {
        this.driver = driver;
        this.settings = settings;
    }

    <T> T read(Query query, Function<Result, T> reader) {
        return read(query, settings.readTimeout(), reader);
    }

    <T> T read(Query query, Duration timeout, Function<Result, T> reader) {
        return run(
                AccessMode.READ,
                query,
                TransactionConfig.builder().withTimeout(timeout).build(),
                reader);
    }

    /** Empty if the time runs out. */
    Optional<List<Record>> readBy(Deadline deadline, Query query) {
        try {
            return deadline.nextShare().map(time -> read(query, time, Result::list));
        } catch (Neo4jException error) {
            if (error.code().contains("TransactionTimedOut")) {
                return Optional.empty();
            }
            throw error;
        }
    }

    /** Cypher reads a Unicode escape even between backticks, so a backslash is written as one. */
    static String quoted(String name) {
        return "`" + name.replace("\\", "\\u005C").replace("`", "``") + "`";
    }

    <T> T write(Query query, Function<Result, T> reader) {
        return run(
                AccessMode.WRITE,
                query,
                TransactionConfig.builder().withTimeout(settings.writeTimeout()).build(),
                reader);
    }

    private <T> T run(AccessMode mode, Query query, TransactionConfig transaction, Function<Result, T> reader) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The call was cancelled");
        }
        SessionConfig config = SessionConfig.builder()
                .withDatabase(settings.database())
                .withDefaultAccessMode(mode)
                .withBookmarkManager(driver.executableQueryBookmarkManager())
                .build();
        try (Session session = driver.session(config)) {
            return reader.apply(session.run(query, transaction));
        }
    }
}
