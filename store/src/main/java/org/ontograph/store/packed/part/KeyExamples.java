package org.ontograph.store.packed.part;

import java.nio.ByteBuffer;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.codec.BinaryReader;
import org.ontograph.store.codec.BinaryWriter;
import org.ontograph.store.sql.Sql;

/** For each set of labels and each property key, the first node of a segment that has both. */
public record KeyExamples() implements PartKind<long[]> {
    @Override
    public Aspect aspect() {
        return new Aspect(Aspect.Family.KEY_EXAMPLES, 1, Entity.NODE, "");
    }

    @Override
    public ByteBuffer build(IdSpan span, Sql sql, Tables tables) {
        long[] ids = sql.longs(
                "SELECT DISTINCT min(id) FROM " + tables.node() + ", jsonb_object_keys(properties) key"
                        + " WHERE id BETWEEN ?::int8 AND ?::int8 AND properties -> key <> 'null' GROUP BY labels, key",
                span.first(),
                span.last());
        return new BinaryWriter().putLongs(ids).finish();
    }

    @Override
    public long[] open(ByteBuffer bytes) {
        return new BinaryReader(bytes).readLongs();
    }
}
