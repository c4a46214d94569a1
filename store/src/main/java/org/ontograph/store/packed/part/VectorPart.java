package org.ontograph.store.packed.part;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.codec.BinaryReader;
import org.ontograph.store.sql.PackedRows;
import org.ontograph.store.sql.Sql;

/** The embeddings, and other long lists of floats, that some rows have under one key. */
public final class VectorPart {
    /** They are large, so a part has few. */
    public static final int BITS = 9;

    private static final int MOST_DIMENSIONS = 4096;

    public record Kind(Entity entity, String key) implements PartKind<VectorPart> {
        @Override
        public Aspect aspect() {
            return new Aspect(Aspect.Family.VECTORS, 1, entity, key);
        }

        @Override
        public ByteBuffer build(IdSpan span, Sql sql, Tables tables) {
            PackedRows lists = sql.packed(
                    "SELECT " + PackedRows.record(PackedRows.int8("id"), PackedRows.floats("value")) + " FROM "
                            + tables.floatList() + " WHERE id BETWEEN ?::int8 AND ?::int8 AND entity = ? AND key = ?"
                            + " AND cardinality(value) <= " + MOST_DIMENSIONS,
                    span.first(),
                    span.last(),
                    Tables.nameOf(entity),
                    key);
            SparseIndex.Writer index = new SparseIndex.Writer();
            while (lists.hasNext()) {
                index.at(span.offset(lists.readLong())).putDoubles(lists.readFloats());
            }
            return index.finish();
        }

        @Override
        public VectorPart open(ByteBuffer bytes) {
            return new VectorPart(bytes);
        }
    }

    private final ByteBuffer bytes;
    private final SparseIndex index;

    private VectorPart(ByteBuffer bytes) {
        this.bytes = bytes;
        index = new SparseIndex(bytes);
    }

    /** Null if the list is in the tables only. */
    public @Nullable ListValue get(long id) {
        int position = index.position((int) id & ((1 << BITS) - 1));
        return position == SparseIndex.NONE ? null : ListValue.ofFloats(BinaryReader.doublesAt(bytes, position));
    }
}
