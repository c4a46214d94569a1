package org.ontograph.bolt.message;

import org.jspecify.annotations.Nullable;
import org.ontograph.bolt.support.Secret;

/** What a client sends. */
public sealed interface Message {
    /** Before Bolt 5.1 it carries the logon. */
    record Hello(boolean utcPatch, NotificationFilter notifications, @Nullable Logon logon) implements Message {}

    record Logon(String scheme, String principal, Secret credentials) implements Message {}

    record Begin(TransactionOptions options) implements Message {}

    /** The parameters stay encoded, for the engine to read. */
    @SuppressWarnings("ArrayRecordComponent")
    record Run(String statement, byte[] parameters, TransactionOptions options) implements Message {}

    /** PULL or DISCARD. */
    record Fetch(boolean discard, long count, long queryId) implements Message {
        /** As a count, all records; as a query id, the latest statement. */
        public static final long DEFAULT = -1;
    }

    /** The address is the one by which the client reached us. */
    record Route(@Nullable String address, @Nullable String database) implements Message {}

    enum Signal implements Message {
        COMMIT,
        ROLLBACK,
        RESET,
        LOGOFF,
        TELEMETRY,
        GOODBYE
    }
}
