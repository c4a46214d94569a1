package org.ontograph.store.catalog;

import java.util.Map;
import java.util.stream.Collectors;
import org.ontograph.store.sql.Sql;
import org.ontograph.store.sql.SqlText;

/**
 * Has PostgreSQL plan again whenever a graph's tables have doubled. It would otherwise keep the plan that suited an
 * empty table until the next ANALYZE, and scan all of it for every row of a bulk load.
 */
public final class GrowthWatch {
    private static final long INTERVAL_NANOS = 100_000_000;
    private static final double BYTES_PER_NODE = 150;

    private record Sizes(long nodeBytes, long relationshipBytes, double nodesPerByte) {}

    private final Tables tables;
    private Sizes planned = new Sizes(-1, -1, 0);
    private NodeEstimates estimates = new NodeEstimates(0, Map.of());
    private long dueAt = System.nanoTime();

    public GrowthWatch(Tables tables) {
        this.tables = tables;
    }

    public NodeEstimates estimates() {
        return estimates;
    }

    /** The size of both tables, to within a factor of two. */
    public long tableBytes() {
        return planned.nodeBytes() + planned.relationshipBytes();
    }

    /** Makes the next check look, however recent the last one. */
    public void expectGrowth() {
        dueAt = System.nanoTime();
    }

    /** Looks at most ten times a second, and tells whether the estimates changed. */
    public boolean check(Sql sql) {
        long now = System.nanoTime();
        if (now - dueAt < 0) {
            return false;
        }
        dueAt = now + INTERVAL_NANOS;
        Sizes sizes = measure(sql);
        boolean resized = differs(planned.nodeBytes(), sizes.nodeBytes())
                || differs(planned.relationshipBytes(), sizes.relationshipBytes());
        if (resized && planned.nodeBytes() >= 0) {
            sql.update("DISCARD PLANS");
        }
        if (resized || sizes.nodesPerByte() != planned.nodesPerByte()) {
            estimates = sizes.nodesPerByte() > 0
                    ? new NodeEstimates(sizes.nodesPerByte() * (double) sizes.nodeBytes(), labelShares(sql))
                    : new NodeEstimates((double) sizes.nodeBytes() / BYTES_PER_NODE, Map.of());
            planned =
                    resized ? sizes : new Sizes(planned.nodeBytes(), planned.relationshipBytes(), sizes.nodesPerByte());
            return true;
        }
        return false;
    }

    /** Tables of a page or two are read fastest by any plan. */
    private static boolean differs(long before, long now) {
        long slack = 16 << 10;
        return before < 0 || now > 2 * before + slack || before > 2 * now + slack;
    }

    private Sizes measure(Sql sql) {
        return sql.one(
                "SELECT pg_relation_size(oid), pg_relation_size(" + SqlText.literal(tables.relationship()) + "),"
                        + " reltuples::float8 / greatest(relpages, 1) / current_setting('block_size')::int4"
                        + " FROM pg_class WHERE oid = " + SqlText.literal(tables.node()) + "::regclass",
                row -> new Sizes(row.getLong(1), row.getLong(2), row.getDouble(3)));
    }

    private Map<String, Double> labelShares(Sql sql) {
        return sql
                .list(
                        """
                        SELECT label, share::float8
                        FROM pg_stats, unnest(most_common_elems::text::text[], most_common_elem_freqs) AS c (label, share)
                        WHERE schemaname = ?::name AND tablename = 'node' AND attname = 'labels' AND label IS NOT NULL""",
                        row -> Map.entry(row.getString(1), row.getDouble(2)),
                        tables.schema())
                .stream()
                .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
