package org.ontograph.bolt.message;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.MapValue;

/**
 * What BEGIN, or RUN outside a transaction, asks for.
 *
 * @param timeoutMillis 0 for none
 */
public record TransactionOptions(
        @Nullable String database,
        boolean readOnly,
        long timeoutMillis,
        List<String> bookmarks,
        MapValue metadata,
        @Nullable String impersonatedUser,
        NotificationFilter notifications) {
    /** Names a database, and asks for nothing else. */
    public static TransactionOptions on(@Nullable String database) {
        return new TransactionOptions(database, false, 0, List.of(), MapValue.EMPTY, null, NotificationFilter.NONE);
    }
}
