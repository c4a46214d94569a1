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
        NotificationFilter notifications) {}
