package org.ontograph.store.packed.part;

import com.carrotsearch.hppc.LongArrayList;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.codec.BinaryReader;
import org.ontograph.store.sql.Sql;

/**
 * The relationships that leave, or enter, the nodes of a span. Each node has a run for each of its types: the neighbours,
 * ascending, and then the relationships' ids. So a degree is one number, and two nodes' link is a binary search. A span
 * with too many relationships is split into narrower ones.
 */
public final class AdjacencyPart {
    private static final int MOST_RELATIONSHIPS = 1 << 18;

    /** Of one node, which cannot be split. */
    private static final int MOST_OF_A_HUB = 1 << 22;

    private static final int SPLIT_BITS = 5;

    /** A type's number and a size. */
    static final int RUN_HEADER_BYTES = 2 * Integer.BYTES;

    /** In place of the bytes that an id takes. */
    private static final int OVERFULL = 0;

    public record Kind(boolean outgoing) implements PartKind<AdjacencyPart> {
        @Override
        public Aspect aspect() {
            return new Aspect(outgoing ? Aspect.Family.OUTGOING : Aspect.Family.INCOMING, 1, Entity.RELATIONSHIP, "");
        }

        @Override
        public ByteBuffer build(IdSpan span, Sql sql, Tables tables) {
            List<String> columns = outgoing ? List.of("source", "target", "id") : List.of("target", "source", "id");
            boolean overfull = sql.one(
                    "SELECT EXISTS (SELECT FROM " + tables.relationship() + " WHERE " + columns.get(0)
                            + " BETWEEN ?::int8 AND ?::int8 ORDER BY " + columns.get(0) + " OFFSET ?::int4)",
                    row -> row.getBoolean(1),
                    span.first(),
                    span.last(),
                    span.bits() == 0 ? MOST_OF_A_HUB : MOST_RELATIONSHIPS);
            if (overfull) {
                SparseIndex.Writer empty = new SparseIndex.Writer();
                empty.header().putInt(OVERFULL).putInt(0);
                return empty.finish();
            }
            return new AdjacencyWriter(span, IdGroups.read(sql, tables.relationship(), span, "type", "type", columns))
                    .finish();
        }

        @Override
        public AdjacencyPart open(ByteBuffer bytes) {
            return new AdjacencyPart(bytes);
        }
    }

    private final ByteBuffer bytes;
    private final int idBytes;
    private final String[] types;
    private final SparseIndex nodes;

    private AdjacencyPart(ByteBuffer bytes) {
        this.bytes = bytes;
        BinaryReader in = new BinaryReader(bytes);
        idBytes = in.readInt();
        types = in.readList(() -> in.readText().intern()).toArray(String[]::new);
        nodes = new SparseIndex(bytes);
    }

    /** The width of the spans that an overfull one is split into. */
    public static int narrower(int bits) {
        return Math.max(0, bits - SPLIT_BITS);
    }

    /** Whether it holds nothing, because its nodes have too many relationships. */
    public boolean isOverfull() {
        return idBytes == OVERFULL;
    }

    /** Puts a node's runs of some types before other runs. */
    public @Nullable Run runs(int offset, TypeFilter wanted, boolean outgoing, @Nullable Run others) {
        int block = nodes.position(offset);
        if (block == SparseIndex.NONE) {
            return others;
        }
        Run runs = others;
        int headers = block + Integer.BYTES;
        int data = headers + RUN_HEADER_BYTES * bytes.getInt(block);
        for (int header = headers, at = data; header < data; header += RUN_HEADER_BYTES) {
            String type = types[bytes.getInt(header)];
            int size = bytes.getInt(header + Integer.BYTES);
            if (wanted.accepts(type)) {
                runs = new Run(this, type, outgoing, at, at + idBytes * size, size, runs);
            }
            at += 2 * idBytes * size;
        }
        return runs;
    }

    /** Adds a node's neighbours by one type, ascending. Unlike {@link #runs}, it allocates nothing. */
    @SuppressWarnings("ReferenceEquality")
    public void addNeighbours(int offset, String internedType, LongArrayList into) {
        int block = nodes.position(offset);
        if (block == SparseIndex.NONE) {
            return;
        }
        int headers = block + Integer.BYTES;
        int data = headers + RUN_HEADER_BYTES * bytes.getInt(block);
        for (int header = headers, at = data; header < data; header += RUN_HEADER_BYTES) {
            int size = bytes.getInt(header + Integer.BYTES);
            if (types[bytes.getInt(header)] == internedType) {
                addIds(at, size, into);
                return;
            }
            at += 2 * idBytes * size;
        }
    }

    void addIds(int start, int count, LongArrayList into) {
        int before = into.size();
        into.ensureCapacity(before + count);
        for (int index = 0; index < count; index++) {
            into.buffer[before + index] = id(start, index);
        }
        into.elementsCount += count;
    }

    int idBytes() {
        return idBytes;
    }

    long id(int start, int index) {
        return idBytes == Integer.BYTES
                ? bytes.getInt(start + Integer.BYTES * index)
                : bytes.getLong(start + Long.BYTES * index);
    }
}
