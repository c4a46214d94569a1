package org.ontograph.store.codec;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Reads what a {@link BinaryWriter} wrote: one field after another, or a single one at a position. */
public final class BinaryReader {
    private final ByteBuffer buffer;

    public BinaryReader(ByteBuffer bytes) {
        buffer = bytes.duplicate().order(ByteOrder.nativeOrder());
    }

    public static byte[] bytesAt(ByteBuffer buffer, int position) {
        byte[] bytes = new byte[buffer.getInt(position)];
        buffer.get(position + Integer.BYTES, bytes);
        return bytes;
    }

    public static double[] doublesAt(ByteBuffer buffer, int position) {
        double[] values = new double[buffer.getInt(position)];
        buffer.slice(position + Integer.BYTES, Double.BYTES * values.length)
                .order(ByteOrder.nativeOrder())
                .asDoubleBuffer()
                .get(values);
        return values;
    }

    public boolean readBoolean() {
        return buffer.get() != 0;
    }

    public int readInt() {
        return buffer.getInt();
    }

    public long readLong() {
        return buffer.getLong();
    }

    public long[] readLongs() {
        long[] values = new long[readInt()];
        Arrays.setAll(values, i -> readLong());
        return values;
    }

    public String readText() {
        byte[] bytes = bytesAt(buffer, buffer.position());
        skip(Integer.BYTES + bytes.length);
        return new String(bytes, StandardCharsets.UTF_8);
    }

    /** Reads a number, and so many elements. */
    public <T> List<T> readList(Supplier<T> element) {
        return Stream.generate(element).limit(readInt()).toList();
    }

    /** Passes over some bytes, and tells where they start. */
    public int skip(int bytes) {
        int start = buffer.position();
        buffer.position(start + bytes);
        return start;
    }

    /** All that has not been read, from position 0. */
    public ByteBuffer rest() {
        return buffer.slice().order(ByteOrder.nativeOrder());
    }
}
