package org.ontograph.algorithms.catalog;

import static org.ontograph.cypher.value.ToValue.toValue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.ontograph.algorithms.graph.Doubles;
import org.ontograph.cypher.value.Value;
import org.ontograph.packstream.Dialect;
import org.ontograph.packstream.PackWriter;
import org.ontograph.packstream.ValueWriter;

/** Lays out one file of a projection: a map that describes it, and then arrays, each after its length in bytes. */
final class PartWriter {
    private static final int PIECE_BYTES = 256 << 10;

    /** Puts a range of an array's elements at the start of a buffer. */
    @FunctionalInterface
    private interface Filler {
        void fill(ByteBuffer into, int from, int count);
    }

    /** Made only as they are written, so that no array is held twice. */
    private final List<Supplier<ByteBuffer>> pieces = new ArrayList<>();

    private long size;

    PartWriter(Map<String, Value> header) {
        PackWriter packed = new PackWriter();
        new ValueWriter(packed, Dialect.BOLT_5).write(toValue(header));
        add(ByteBuffer.wrap(packed.toByteArray()));
    }

    long size() {
        return size;
    }

    Iterable<ByteBuffer> pieces() {
        return () -> pieces.stream().map(Supplier::get).iterator();
    }

    PartWriter add(ByteBuffer bytes) {
        return add(bytes.limit(), 1, (into, from, count) -> into.put(0, bytes, from, count));
    }

    PartWriter add(IntBuffer ints, int length) {
        return add(
                length, Integer.BYTES, (into, from, count) -> into.asIntBuffer().put(0, ints, from, count));
    }

    PartWriter add(LongBuffer longs) {
        return add(longs.limit(), Long.BYTES, (into, from, count) -> into.asLongBuffer()
                .put(0, longs, from, count));
    }

    PartWriter add(Doubles doubles, int length) {
        return add(length, Double.BYTES, (into, from, count) -> {
            for (int index = 0; index < count; index++) {
                into.putDouble(index * Double.BYTES, doubles.get(from + index));
            }
        });
    }

    private PartWriter add(int length, int elementBytes, Filler filler) {
        long bytes = (long) length * elementBytes;
        pieces.add(() -> allocate(Long.BYTES).putLong(0, bytes));
        int step = PIECE_BYTES / elementBytes;
        for (long next = 0; next < length; next += step) {
            int from = (int) next;
            int count = Math.min(step, length - from);
            pieces.add(() -> {
                ByteBuffer piece = allocate((int) padded((long) count * elementBytes));
                filler.fill(piece, from, count);
                return piece;
            });
        }
        size += Long.BYTES + padded(bytes);
        return this;
    }

    static long padded(long bytes) {
        return (bytes + Long.BYTES - 1) & -Long.BYTES;
    }

    private static ByteBuffer allocate(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.nativeOrder());
    }
}
