package org.ontograph.store.codec;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Writes the fields of a derived file, in the byte order of this machine. {@link BinaryReader} reads them. */
public final class BinaryWriter {
    private ByteBuffer buffer = ByteBuffer.allocate(1024).order(ByteOrder.nativeOrder());

    public int position() {
        return buffer.position();
    }

    public BinaryWriter putBoolean(boolean value) {
        room(1).put((byte) (value ? 1 : 0));
        return this;
    }

    public BinaryWriter putInt(int value) {
        room(Integer.BYTES).putInt(value);
        return this;
    }

    public BinaryWriter putLong(long value) {
        room(Long.BYTES).putLong(value);
        return this;
    }

    /** With their number before them, as for the other arrays. */
    public BinaryWriter putLongs(long[] values) {
        putInt(values.length);
        for (long value : values) {
            putLong(value);
        }
        return this;
    }

    public BinaryWriter putDoubles(double[] values) {
        putInt(values.length);
        room(Double.BYTES * values.length).asDoubleBuffer().put(values);
        skip(Double.BYTES * values.length);
        return this;
    }

    public BinaryWriter putBytes(byte[] bytes) {
        putInt(bytes.length).room(bytes.length).put(bytes);
        return this;
    }

    public BinaryWriter putText(String text) {
        return putBytes(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Leaves zeros, to be filled in through {@link #written}, and tells where they start. */
    public int skip(int bytes) {
        int start = position();
        room(bytes).position(start + bytes);
        return start;
    }

    /** For changes at absolute positions, until the next field is written. */
    public ByteBuffer written() {
        return buffer;
    }

    public ByteBuffer finish() {
        return buffer.slice(0, position()).order(ByteOrder.nativeOrder());
    }

    private ByteBuffer room(int bytes) {
        if (buffer.remaining() < bytes) {
            buffer = ByteBuffer.allocate(Math.addExact(bytes, buffer.capacity() / 2 * 3))
                    .order(ByteOrder.nativeOrder())
                    .put(buffer.flip());
        }
        return buffer;
    }
}
