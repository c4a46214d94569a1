package org.ontograph.store.catalog;

import java.util.Map;
import java.util.stream.Collectors;
import org.ontograph.store.sql.Sql;
import org.ontograph.store.sql.SqlText;

/** Follows how large a graph is, with at most ten statements a second. */
public final class GrowthWatch {
    private static final long INTERVAL_NANOS = 100_000_000;
    private static final double BYTES_PER_NODE = 150;

    private record Sizes(long nodeBytes, long relationshipBytes, double nodesPerByte) {}

    private final Tables tables;
    private Sizes sizes = new Sizes(0, 0, 0);
    private NodeEstimates estimates = new NodeEstimates(0, Map.of());
    private long dueAt = System.nanoTime();

    public GrowthWatch(Tables tables) {
        this.tables = tables;
    }

    public NodeEstimates estimates() {
        return estimates;
    }

    /** The size of both tables. */
    public long tableBytes() {
        return sizes.nodeBytes() + sizes.relationshipBytes();
    }

    /** Tells whether the estimates changed: after an ANALYZE, or when the nodes have doubled or halved. */
    public boolean check(Sql sql) {
        long now = System.nanoTime();
        if (now - dueAt < 0) {
            return false;
        }
        dueAt = now + INTERVAL_NANOS;
        Sizes before = sizes;
        sizes = measure(sql);
        boolean analyzed = sizes.nodesPerByte() > 0;
        double total = (double) sizes.nodeBytes() * (analyzed ? sizes.nodesPerByte() : 1 / BYTES_PER_NODE);
        if (sizes.nodesPerByte() == before.nodesPerByte()
                && total <= 2 * estimates.total()
                && estimates.total() <= 2 * total) {
            return false;
        }
        estimates = new NodeEstimates(total, analyzed ? labelShares(sql) : Map.of());
        return true;
    }

    private Sizes measure(Sql sql) {
        return sql.one(
                "SELECT pg_relation_size(oid), pg_relation_size(" + SqlText.literal(tables.relationship()) + "),"
                        + " reltuples::float8 / greatest(relpages, 1) / current_setting('block_size')::int4"
                        + " FROM pg_class WHERE oid = " + SqlText.literal(tables.node()) + "::regclass",
                row -> new Sizes(row.getLong(1), row.getLong(2), row.getDouble(3)));
    }

    private Map<String, Double> labelShares(Sql sql) {
        String query =
                """
                SELECT label, share::float8
                FROM pg_stats, unnest(most_common_elems::text::text[], most_common_elem_freqs) AS c (label, share)
                WHERE schemaname = ?::name AND tablename = 'node' AND attname = 'labels' AND label IS NOT NULL""";
        return sql.list(query, row -> Map.entry(row.getString(1), row.getDouble(2)), tables.schema()).stream()
                .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
