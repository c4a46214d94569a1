package org.ontograph.store.cache;

import java.lang.ref.SoftReference;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.store.catalog.GraphCatalog;
import org.ontograph.store.sql.Sql;

/**
 * The newest image of one graph in this JVM, and the decision when to make one. Loading starts once reading through SQL
 * has cost a share of what loading will, and goes on a little with each statement.
 */
public final class GraphCache {
    /** What the setting {@code ontograph.cache} allows. */
    public enum Mode {
        OFF,
        /** Load when it is likely to pay. */
        ON,
        /** Load at once, and all of it. */
        EAGER
    }

    /** Why an image was given up, and how many times longer the next one waits for that. */
    private enum Loss {
        /** More was written than the change log lists. */
        OUTRUN(2),
        NO_MEMORY(4),
        UNFIT(64);

        private final int penalty;

        Loss(int penalty) {
            this.penalty = penalty;
        }
    }

    private record Key(String server, String schema, UUID graph) {}

    /** Soft, so that the caches of dropped graphs and restarted servers go in time. */
    private static final Map<Key, SoftReference<GraphCache>> ALL = new HashMap<>();

    private static final long MOST_RELUCTANCE = 1 << 12;
    static final long MOST_BYTES = Runtime.getRuntime().maxMemory() / 5 * 2;
    private static final long SLICE_NANOS = TimeUnit.MILLISECONDS.toNanos(250);
    private static final long LEAST_PRICE_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    /** So much of a statement's time in SQL would not be saved. */
    private static final long UNAVOIDABLE_NANOS = TimeUnit.MICROSECONDS.toNanos(150);

    /** An image that is lost before it served so many statements makes the next one wait longer. */
    private static final int USES_THAT_PAY = 16;

    private final AtomicBoolean loading = new AtomicBoolean();

    /** Soft, so that a statement that needs the memory gets it. */
    private SoftReference<@Nullable Image> newest = new SoftReference<>(null);

    private long spentNanos;
    private long reluctance = 1;
    private long uses;

    private GraphCache() {}

    /** Transaction ids mean something only on one server, and only until it restarts or recovers from a crash. */
    public static GraphCache of(GraphCatalog catalog, Sql sql) {
        String server = sql.one(
                "SELECT concat_ws(' ', extract(epoch FROM pg_postmaster_start_time()),"
                        + " extract(epoch FROM pg_stat_get_bgwriter_stat_reset_time()), current_database())",
                row -> row.getString(1));
        return of(
                new Key(server, catalog.tables().schema(), catalog.elementIds().graph()));
    }

    private static synchronized GraphCache of(Key key) {
        ALL.values().removeIf(held -> held.refersTo(null));
        GraphCache cache =
                Optional.ofNullable(ALL.get(key)).map(SoftReference::get).orElseGet(GraphCache::new);
        ALL.put(key, new SoftReference<>(cache));
        return cache;
    }

    /** The image to ask for a sighting about, if there is a complete one. Take it before the snapshot. */
    public @Nullable Image complete() {
        Image image = newest();
        return image != null && image.progress().isComplete() ? image : null;
    }

    /** The image for the snapshot that a sighting came from; null if the statement must read through SQL. */
    public @Nullable Image follow(Image known, byte[] sighted, ChangeFeed feed, Sql sql, Guard guard) {
        Sighting sighting = Sighting.read(sighted);
        if (!sighting.canReach(known.mark())) {
            return null;
        }
        countUse();
        if (!sighting.xids().equals(known.mark().xids())) {
            return advance(known, feed, sql, guard);
        }
        if (!sighting.xids().isEmpty()) {
            publish(known.at(sighting.mark()));
        }
        return known;
    }

    /** Loads some more if that is due, and gives the image if it is then complete. */
    public @Nullable Image load(Mode mode, long tableBytes, ChangeFeed feed, Sql sql, Guard guard) {
        if (!(mode == Mode.EAGER || isDue(tableBytes)) || !loading.compareAndSet(false, true)) {
            return null;
        }
        try {
            long started = System.nanoTime();
            Image image = Objects.requireNonNullElseGet(newest(), Image::new);
            do {
                image = advance(image, feed, sql, guard);
            } while (image != null
                    && !image.progress().isComplete()
                    && (mode == Mode.EAGER || System.nanoTime() - started < SLICE_NANOS));
            return image != null && image.progress().isComplete() ? image : null;
        } finally {
            loading.set(false);
        }
    }

    /** Notes the time that a statement spent reading through SQL. */
    public synchronized void charge(long sqlNanos) {
        spentNanos += Math.max(0, sqlNanos - UNAVOIDABLE_NANOS);
    }

    private @Nullable Image advance(Image image, ChangeFeed feed, Sql sql, Guard guard) {
        try {
            Delta delta = feed.read(image, sql);
            if (!delta.sighting().canReach(image.mark())) {
                postpone();
                return null;
            }
            if (delta.lost()) {
                discard(image, Loss.OUTRUN);
                return null;
            }
            Image next = image.with(delta, guard);
            if (delta.relationships().size() + delta.nodes().size() > 0 && next.bytes() > MOST_BYTES) {
                throw new Unfit("too large");
            }
            publish(next);
            return next;
        } catch (Unfit e) {
            discard(image, Loss.UNFIT);
            return null;
        } catch (CypherException e) {
            if (e.status() != Status.MEMORY_LIMIT_EXCEEDED || e.getCause() != null) {
                throw e;
            }
            discard(image, Loss.NO_MEMORY);
            return null;
        }
    }

    private synchronized @Nullable Image newest() {
        return newest.get();
    }

    /** A nanosecond for each byte of the tables is about a tenth of the time that loading takes. */
    private synchronized boolean isDue(long tableBytes) {
        return spentNanos / reluctance >= Math.max(LEAST_PRICE_NANOS, tableBytes);
    }

    /** Keeps statements that cannot use memory from each trying to load it. */
    private synchronized void postpone() {
        spentNanos = 0;
    }

    private synchronized void countUse() {
        uses++;
    }

    private synchronized void publish(Image image) {
        Image current = newest.get();
        if (current == null || image.mark().includes(current.mark())) {
            newest = new SoftReference<>(image);
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private synchronized void discard(Image image, Loss loss) {
        if (newest.get() == image || newest.get() == null) {
            newest.clear();
            reluctance = loss == Loss.OUTRUN && uses >= USES_THAT_PAY
                    ? 1
                    : Math.min(reluctance * loss.penalty, MOST_RELUCTANCE);
            spentNanos = 0;
            uses = 0;
        }
    }
}
