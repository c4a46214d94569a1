package org.ontograph.bolt.session;

import java.util.Map;

/** The habits of recent statements, by their text. */
final class Habits {
    private static final int MAX_STATEMENTS = 2048;
    private static final int MAX_STATEMENT_CHARS = 8192;

    private final Map<String, Habit> known = new RecentlyUsed<>(MAX_STATEMENTS);

    synchronized Habit of(String statement) {
        return statement.length() > MAX_STATEMENT_CHARS
                ? new Habit(statement)
                : known.computeIfAbsent(statement, Habit::new);
    }
}
