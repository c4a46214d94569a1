package org.ontograph.cypher.semantic;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where a query stands.
 *
 * @param repeats whether it is one of several that run, or runs once for each row, so that it cannot commit
 * @param enclosure what takes its columns by name, as messages write it; null if they need no names
 * @param carried the outer variables that each WITH passes on, and so groups by
 */
record QueryPosition(Role role, boolean repeats, @Nullable String enclosure, Set<String> carried) {
    /** What a query is to the statement, which decides what it sees and how it may end. */
    enum Role {
        STATEMENT,
        CALL,
        CALL_IMPORTING_WITH,
        EXPRESSION
    }

    QueryPosition within(String enclosing) {
        return new QueryPosition(role, repeats, enclosing, Set.of());
    }

    QueryPosition repeated() {
        return new QueryPosition(role, true, enclosure, carried);
    }
}
