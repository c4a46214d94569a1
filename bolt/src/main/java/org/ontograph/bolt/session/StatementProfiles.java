package org.ontograph.bolt.session;

import java.util.Map;

/** The profiles of recent statements, by their text. */
final class StatementProfiles {
    private static final int MAX_STATEMENTS = 2048;
    private static final int MAX_STATEMENT_CHARS = 8192;

    private final Map<String, StatementProfile> known = new RecentlyUsed<>(MAX_STATEMENTS);

    synchronized StatementProfile of(String statement) {
        return statement.length() > MAX_STATEMENT_CHARS
                ? new StatementProfile(statement)
                : known.computeIfAbsent(statement, StatementProfile::new);
    }
}
