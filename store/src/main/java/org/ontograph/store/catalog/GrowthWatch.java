package org.ontograph.store.catalog;

import java.util.concurrent.TimeUnit;
import org.ontograph.store.sql.Sql;
import org.ontograph.store.sql.SqlText;

/** Follows how large a graph is, with at most ten statements a second, and fewer for a large one. */
public final class GrowthWatch {
    private static final long INTERVAL_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final long LONGEST_INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(5);

    /** Hardly any load makes a graph grow by a quarter in less time. */
    private static final long NANOS_PER_BYTE = 10;

    private static final long LONGEST_DRIFT_NANOS = TimeUnit.MINUTES.toNanos(1);
    private static final double TELLING_GROWTH = 1.25;

    /** @param analyzed the rows that the last ANALYZE counted, which also tells of deletions */
    private record Sizes(long nodeBytes, long relationshipBytes, double analyzed) {}

    private final Tables tables;
    private Sizes sizes = new Sizes(0, 0, 0);
    private Sizes reported = sizes;
    private long reportedAt = System.nanoTime();
    private long dueAt = reportedAt;

    public GrowthWatch(Tables tables) {
        this.tables = tables;
    }

    /** Tells whether statistics are out of date: at once after a large change, and within a minute of a small one. */
    public boolean check(Sql sql) {
        long now = System.nanoTime();
        if (now - dueAt < 0) {
            return false;
        }
        sizes = measure(sql);
        dueAt = now + Math.max(INTERVAL_NANOS, Math.min(LONGEST_INTERVAL_NANOS, bytes() * NANOS_PER_BYTE));
        boolean outdated = differsMuch((double) sizes.nodeBytes(), (double) reported.nodeBytes())
                || differsMuch((double) sizes.relationshipBytes(), (double) reported.relationshipBytes())
                || differsMuch(sizes.analyzed(), reported.analyzed())
                || (now - reportedAt > LONGEST_DRIFT_NANOS && !sizes.equals(reported));
        if (outdated) {
            reported = sizes;
            reportedAt = now;
        }
        return outdated;
    }

    /** Of the nodes and relationships, as last measured. */
    public long bytes() {
        return sizes.nodeBytes() + sizes.relationshipBytes();
    }

    private static boolean differsMuch(double one, double other) {
        return Math.max(one, other) > TELLING_GROWTH * Math.min(one, other);
    }

    private Sizes measure(Sql sql) {
        String node = SqlText.literal(tables.node()) + "::regclass";
        String relationship = SqlText.literal(tables.relationship()) + "::regclass";
        return sql.one(
                "SELECT pg_relation_size(" + node + "), pg_relation_size(" + relationship + "),"
                        + " sum(greatest(reltuples, 0))::float8 FROM pg_class WHERE oid IN (" + node + ", "
                        + relationship + ")",
                row -> new Sizes(row.getLong(1), row.getLong(2), row.getDouble(3)));
    }
}
