package org.ontograph.engine;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;
import org.ontograph.store.GraphSession;

/** When a statement and its transaction began. */
final class StatementClock {
    private final GraphSession session;
    private final Instant statementTime = Instant.now();
    private @Nullable Instant transactionTime;

    StatementClock(GraphSession session, boolean ownsTransaction) {
        this.session = session;
        this.transactionTime = ownsTransaction ? statementTime : null;
    }

    Instant statementTime() {
        return statementTime;
    }

    Instant transactionTime() {
        if (transactionTime == null) {
            long micros = session.sql()
                    .one("SELECT (extract(epoch FROM transaction_timestamp()) * 1000000)::int8", row -> row.getLong(1));
            transactionTime = Instant.EPOCH.plus(micros, ChronoUnit.MICROS);
        }
        return transactionTime;
    }
}
