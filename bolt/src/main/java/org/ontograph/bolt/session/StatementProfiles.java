package org.ontograph.bolt.session;

import org.ontograph.store.cache.LruCache;

/** The profiles of recent statements, by their text. */
final class StatementProfiles {
    private static final int MAX_STATEMENTS = 2048;
    private static final int MAX_STATEMENT_CHARS = 8192;

    private final LruCache<String, StatementProfile> known = new LruCache<>(MAX_STATEMENTS);

    StatementProfile of(String statement) {
        return statement.length() > MAX_STATEMENT_CHARS
                ? new StatementProfile(statement)
                : known.computeIfAbsent(statement, StatementProfile::new);
    }
}
