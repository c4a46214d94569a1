package org.ontograph.store.packed.part;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.store.catalog.Predicates;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.codec.BinaryReader;
import org.ontograph.store.codec.BinaryWriter;
import org.ontograph.store.codec.StoredText;
import org.ontograph.store.log.Segments;
import org.ontograph.store.sql.Sql;

/**
 * The segments in which a label or type occurs, ascending.
 *
 * @param labelOrType empty for any
 */
public record Extent(Entity entity, String labelOrType) implements PartKind<long[]> {
    @Override
    public Aspect aspect() {
        return new Aspect(Aspect.Family.EXTENT, 1, entity, labelOrType);
    }

    @Override
    public ByteBuffer build(IdSpan span, Sql sql, Tables tables) {
        long[] segments = sql.longs(query(tables.of(entity)), StoredText.escape(labelOrType));
        Arrays.sort(segments);
        return new BinaryWriter().putLongs(segments).finish();
    }

    @Override
    public long[] open(ByteBuffer bytes) {
        return new BinaryReader(bytes).readLongs();
    }

    /** Where a B-tree has the ids in order, it is asked once for each segment. */
    private String query(String table) {
        String segment = "id >> " + Segments.BITS;
        if (entity == Entity.NODE && !labelOrType.isEmpty()) {
            return "SELECT DISTINCT " + segment + " FROM " + table + " WHERE labels @> ARRAY[?::text]";
        }
        String type = "e.type COLLATE \"POSIX\"";
        String next = labelOrType.isEmpty()
                ? "e.id > passed ORDER BY e.id"
                : "(%1$s, %2$s) > (name, %3$s) AND %1$s <= name ORDER BY %1$s, %2$s"
                        .formatted(type, Predicates.block("e.id"), Predicates.block("passed"));
        return "WITH RECURSIVE hops (name, id, passed) AS (SELECT ?::text, NULL::int8, '" + Long.MIN_VALUE + "'::int8"
                + " UNION ALL SELECT name, found.id, found.id | " + (Segments.SIZE - 1)
                + " FROM hops, LATERAL (SELECT e.id FROM " + table + " e WHERE " + next + " LIMIT 1) found)"
                + " SELECT " + segment + " FROM hops WHERE id IS NOT NULL";
    }
}
