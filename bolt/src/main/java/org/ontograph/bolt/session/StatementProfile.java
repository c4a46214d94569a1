package org.ontograph.bolt.session;

import java.util.Locale;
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

    private static final Pattern ADMINISTRATIVE =
            Pattern.compile("\\b(SHOW|TERMINATE)\\s+TRANSACTION", Pattern.CASE_INSENSITIVE);
    private static final Pattern TRANSACTION_CLOCK = Pattern.compile("\\.[\\s`]*+transaction");
    private static final Pattern CHANGE_OF_PROJECTIONS =
            Pattern.compile("gds[\\s`]*+\\.[\\s`]*+graph|\\.[\\s`]*+mutate");

    private final String label;
    private final boolean administrative;
    private final boolean readsTransactionClock;
    private final boolean changesProjections;
    private volatile boolean writes;
    private volatile boolean brief;
    private volatile boolean misjudged;

    StatementProfile(String statement) {
        String start = statement.substring(0, Math.min(statement.length(), 8 * LABEL_CHARS));
        label = labelOf(start);
        // Nearly every statement is spared the patterns.
        String words = statement.toLowerCase(Locale.ROOT);
        boolean namesTransaction = words.contains("transaction");
        administrative = namesTransaction
                && ADMINISTRATIVE
                        .matcher(Redaction.withoutValues(start, start.length()))
                        .find();
        readsTransactionClock =
                namesTransaction && TRANSACTION_CLOCK.matcher(words).find();
        changesProjections = (words.contains("gds") || words.contains("mutate"))
                && CHANGE_OF_PROJECTIONS.matcher(words).find();
    }

    /** One line of printable ASCII. */
    private static String labelOf(String statement) {
        StringBuilder line = new StringBuilder("cypher: ");
        String shape = Redaction.withoutValues(statement, 2 * LABEL_CHARS);
        for (int i = 0; i < shape.length() && line.length() < LABEL_CHARS; i++) {
            char next = shape.charAt(i);
            if (!Character.isWhitespace(next)) {
                line.append(next > ' ' && next <= '~' ? next : '?');
            } else if (line.charAt(line.length() - 1) != ' ') {
                line.append(' ');
            }
        }
        return line.toString().stripTrailing();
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
