package org.ontograph.store.sql;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Rows that arrived as one value. Fields are read in the order in which {@link #record} joined them. */
public final class PackedRows {
    private final ByteBuffer buffer;

    PackedRows(byte[] bytes) {
        buffer = ByteBuffer.wrap(bytes);
    }

    /** SQL for one row, of fields made by the methods below. No field may be null. */
    public static String record(String... fields) {
        return String.join(" || ", fields);
    }

    public static String int4(String expression) {
        return "int4send((" + expression + ")::int4)";
    }

    public static String int8(String expression) {
        return "int8send(" + expression + ")";
    }

    public static String float8(String expression) {
        return "float8send(" + expression + ")";
    }

    public static String bool(String expression) {
        return "boolsend(" + expression + ")";
    }

    /** Text in UTF-8, whatever the client's encoding, up to a zero byte. */
    public static String text(String expression) {
        return "convert_to((" + expression + ")::text, 'UTF8') || boolsend(false)";
    }

    /** A float8[] of one dimension, without nulls. */
    public static String floats(String expression) {
        return "array_send(" + expression + ")";
    }

    /** A bytea, after its length. The expression is evaluated twice. */
    public static String bytes(String expression) {
        return record(int4("length(" + expression + ")"), expression);
    }

    public boolean hasNext() {
        return buffer.hasRemaining();
    }

    public int readInt() {
        return buffer.getInt();
    }

    public long readLong() {
        return buffer.getLong();
    }

    public double readDouble() {
        return buffer.getDouble();
    }

    public boolean readBoolean() {
        return buffer.get() != 0;
    }

    public String readText() {
        int start = buffer.position();
        return new String(buffer.array(), start, skipText() - start, StandardCharsets.UTF_8);
    }

    public byte[] readUtf8() {
        int start = buffer.position();
        return Arrays.copyOfRange(buffer.array(), start, skipText());
    }

    public byte[] readBytes() {
        return readBytes(readInt());
    }

    public byte[] readBytes(int length) {
        byte[] bytes = new byte[length];
        buffer.get(bytes);
        return bytes;
    }

    public double[] readFloats() {
        int dimensions = buffer.getInt();
        skip(2 * Integer.BYTES);
        if (dimensions == 0) {
            return new double[0];
        }
        double[] floats = new double[buffer.getInt()];
        skip(Integer.BYTES);
        for (int i = 0; i < floats.length; i++) {
            skip(Integer.BYTES);
            floats[i] = buffer.getDouble();
        }
        return floats;
    }

    long[] remainingLongs() {
        long[] longs = new long[buffer.remaining() / Long.BYTES];
        buffer.asLongBuffer().get(longs);
        return longs;
    }

    private void skip(int bytes) {
        buffer.position(buffer.position() + bytes);
    }

    private int skipText() {
        byte[] bytes = buffer.array();
        int end = buffer.position();
        while (bytes[end] != 0) {
            end++;
        }
        buffer.position(end + 1);
        return end;
    }
}
