package org.ontograph.mcp.tool;

import java.time.Duration;
import java.util.function.Function;
import org.neo4j.driver.AccessMode;
import org.neo4j.driver.Driver;
import org.neo4j.driver.Query;
import org.neo4j.driver.Result;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;
import org.neo4j.driver.TransactionConfig;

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

    <T> T write(Query query, Function<Result, T> reader) {
        return run(AccessMode.WRITE, query, TransactionConfig.empty(), reader);
    }

    private <T> T run(AccessMode mode, Query query, TransactionConfig transaction, Function<Result, T> reader) {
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
