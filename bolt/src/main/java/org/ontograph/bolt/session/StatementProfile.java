package org.ontograph.bolt.session;

import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.ontograph.bolt.monitor.Redaction;
import org.ontograph.cypher.result.QueryType;
import org.ontograph.engine.wire.Chunk;
import org.ontograph.engine.wire.Setting;

/**
 * What the engine's answers have shown of a statement, so that its next run gets the cheapest transaction that fits.
 * It is only ever a guess: the engine asks for a retry where it is wrong.
 */
final class StatementProfile {
    /** A read that outgrows a brief call is run again, so only a quick one is risked. */
    private static final long QUICK_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    /** As much as PostgreSQL keeps of an application's name. */
    private static final int LABEL_CHARS = 63;

    private static final Pattern UNPRINTABLE = Pattern.compile("[^!-~\\s]");
    private static final Pattern SPACE = Pattern.compile("\\s+");
    private static final Pattern ADMINISTRATIVE =
            Pattern.compile("\\b(SHOW|TERMINATE)\\s+TRANSACTION", Pattern.CASE_INSENSITIVE);
    private static final Pattern TRANSACTION_CLOCK =
            Pattern.compile("\\.[\\s`]*+transaction", Pattern.CASE_INSENSITIVE);
    private static final Pattern CHANGE_OF_PROJECTIONS =
            Pattern.compile("gds[\\s`]*+\\.[\\s`]*+graph|\\.[\\s`]*+mutate", Pattern.CASE_INSENSITIVE);

    private final String label;
    private final boolean administrative;
    private final boolean readsTransactionClock;
    private final boolean changesProjections;
    private volatile boolean writes;
    private volatile boolean brief;
    private volatile boolean misjudged;

    StatementProfile(String statement) {
        String start = Redaction.withoutValues(statement.substring(0, Math.min(statement.length(), 8 * LABEL_CHARS)));
        String line = "cypher: "
                + SPACE.matcher(UNPRINTABLE.matcher(start).replaceAll("?"))
                        .replaceAll(" ")
                        .strip();
        label = line.substring(0, Math.min(line.length(), LABEL_CHARS));
        administrative = ADMINISTRATIVE.matcher(start).find();
        readsTransactionClock = TRANSACTION_CLOCK.matcher(statement).find();
        changesProjections = CHANGE_OF_PROJECTIONS.matcher(statement).find();
    }

    /** Whether it shows or ends transactions. That decides only its place in the queue for a backend. */
    boolean isAdministrative() {
        return administrative;
    }

    /** Whether it may call datetime.transaction() or the like, whose answer would change if the transaction restarted. */
    boolean readsTransactionClock() {
        return readsTransactionClock;
    }

    /** Whether it may make, change or drop a projection, which no rollback undoes, so that it must not be run again. */
    boolean changesProjections() {
        return changesProjections;
    }

    /** What {@code pg_stat_activity} shows while the statement runs, to every role. */
    String label() {
        return label;
    }

    boolean writes() {
        return writes;
    }

    boolean isBrief() {
        return brief && !misjudged && !changesProjections;
    }

    void learn(Chunk first, Setting setting, long nanos) {
        writes = first.type() != QueryType.READ;
        brief = first.progress() == Chunk.Progress.DONE
                && (writes ? first.columns().isEmpty() : nanos < QUICK_NANOS);
        if (first.progress() == Chunk.Progress.RETRY && setting.isBrief()) {
            misjudged = true;
        }
    }
}
