package org.ontograph.packstream;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import org.ontograph.cypher.error.Status;

/** Writes PackStream's own types, and framed messages of them, to a buffer that grows. */
public final class PackWriter {
    /** The most that one writer holds, which bounds the size of a row. */
    public static final int MAX_BYTES = 128 << 20;

    private static final int INITIAL_BYTES = 256;

    private ByteBuffer buffer = ByteBuffer.allocate(INITIAL_BYTES);
    private int messageStart;

    public int size() {
        return buffer.position();
    }

    public byte[] toByteArray() {
        return Arrays.copyOf(buffer.array(), size());
    }

    public PackWriter writeNull() {
        return marker(Marker.NULL);
    }

    public PackWriter writeBoolean(boolean value) {
        return marker(value ? Marker.TRUE : Marker.FALSE);
    }

    public PackWriter writeInteger(long value) {
        ByteBuffer out = room(1 + Long.BYTES);
        if (value >= Marker.MIN_TINY_INT && value <= Byte.MAX_VALUE) {
            out.put((byte) value);
        } else if (value == (byte) value) {
            out.put((byte) Marker.INT_8).put((byte) value);
        } else if (value == (short) value) {
            out.put((byte) Marker.INT_16).putShort((short) value);
        } else if (value == (int) value) {
            out.put((byte) Marker.INT_32).putInt((int) value);
        } else {
            out.put((byte) Marker.INT_64).putLong(value);
        }
        return this;
    }

    public PackWriter writeFloat(double value) {
        room(1 + Double.BYTES).put((byte) Marker.FLOAT).putDouble(value);
        return this;
    }

    public PackWriter writeUuid(UUID value) {
        room(1 + 2 * Long.BYTES)
                .put((byte) Marker.UUID)
                .putLong(value.getMostSignificantBits())
                .putLong(value.getLeastSignificantBits());
        return this;
    }

    public PackWriter writeString(String value) {
        byte[] encoded = value.getBytes(UTF_8);
        return header(Marker.TINY_STRING, Marker.STRING_8, encoded.length).writeEncoded(encoded, 0, encoded.length);
    }

    public PackWriter writeStrings(List<String> values) {
        beginList(values.size());
        for (String value : values) {
            writeString(value);
        }
        return this;
    }

    public PackWriter writeBytes(byte[] value) {
        return sized(Marker.BYTES_8, value.length).writeEncoded(value, 0, value.length);
    }

    /** Appends bytes that are encoded already. */
    public PackWriter writeEncoded(byte[] bytes, int from, int to) {
        room(to - from).put(bytes, from, to - from);
        return this;
    }

    public PackWriter beginList(int size) {
        return header(Marker.TINY_LIST, Marker.LIST_8, size);
    }

    public PackWriter beginMap(int size) {
        return header(Marker.TINY_MAP, Marker.MAP_8, size);
    }

    public PackWriter beginStructure(int tag, int fields) {
        return marker(Marker.TINY_STRUCTURE | fields).marker(tag);
    }

    /** Starts a structure that {@link #endMessage} will frame. */
    public PackWriter beginMessage(int tag, int fields) {
        messageStart = size();
        room(Frames.HEADER_BYTES).putShort((short) 0);
        return beginStructure(tag, fields);
    }

    public PackWriter endMessage() {
        int body = messageStart + Frames.HEADER_BYTES;
        int length = size() - body;
        int frames = (length + Frames.MAX_BYTES - 1) / Frames.MAX_BYTES;
        ByteBuffer out = room(frames * Frames.HEADER_BYTES);
        // From the last frame back, so that each moves once to make room for the headers before it.
        for (int frame = frames - 1; frame >= 0; frame--) {
            int from = body + frame * Frames.MAX_BYTES;
            int to = from + frame * Frames.HEADER_BYTES;
            int frameSize = Math.min(Frames.MAX_BYTES, length - frame * Frames.MAX_BYTES);
            if (to != from) {
                System.arraycopy(buffer.array(), from, buffer.array(), to, frameSize);
            }
            out.putShort(to - Frames.HEADER_BYTES, (short) frameSize);
        }
        out.position(messageStart + length + frames * Frames.HEADER_BYTES).putShort((short) 0);
        return this;
    }

    private PackWriter header(int tinyMarker, int sizedMarker, int size) {
        return size <= Marker.TINY_SIZE ? marker(tinyMarker | size) : sized(sizedMarker, size);
    }

    private PackWriter sized(int marker, int size) {
        ByteBuffer out = room(1 + Integer.BYTES);
        if (size <= 0xFF) {
            out.put((byte) marker).put((byte) size);
        } else if (size <= 0xFFFF) {
            out.put((byte) (marker + 1)).putShort((short) size);
        } else {
            out.put((byte) (marker + 2)).putInt(size);
        }
        return this;
    }

    private PackWriter marker(int marker) {
        room(1).put((byte) marker);
        return this;
    }

    private ByteBuffer room(int bytes) {
        if (buffer.remaining() < bytes) {
            long needed = (long) size() + bytes;
            if (needed > MAX_BYTES) {
                throw Status.MEMORY_LIMIT_EXCEEDED.exception(
                        "A row is larger than " + (MAX_BYTES >> 20) + " MB. Return its data as several rows.");
            }
            long capacity = Math.max(needed + INITIAL_BYTES, 2L * buffer.capacity());
            buffer = ByteBuffer.allocate((int) Math.min(MAX_BYTES, capacity)).put(buffer.flip());
        }
        return buffer;
    }
}
