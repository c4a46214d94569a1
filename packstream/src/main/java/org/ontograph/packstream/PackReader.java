package org.ontograph.packstream;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;

/** Reads PackStream's own types from bytes that may be anything: what is malformed is an invalid request. */
public final class PackReader {
    /** What the next value is. */
    public enum Type {
        NULL,
        BOOLEAN,
        INTEGER,
        FLOAT,
        BYTES,
        STRING,
        UUID,
        LIST,
        MAP,
        STRUCTURE
    }

    /** The start of a structure. */
    public record Header(int tag, int fields) {}

    private final byte[] bytes;
    private int position;

    public PackReader(byte[] bytes) {
        this(bytes, 0);
    }

    public PackReader(byte[] bytes, int position) {
        this.bytes = bytes;
        this.position = position;
    }

    public static CypherException malformed(String problem) {
        return Status.REQUEST_INVALID.exception("Malformed message: " + problem);
    }

    public int remaining() {
        return bytes.length - position;
    }

    public Type peek() {
        require(1);
        int marker = bytes[position] & 0xFF;
        return switch (marker & 0xF0) {
            case Marker.TINY_STRING -> Type.STRING;
            case Marker.TINY_LIST -> Type.LIST;
            case Marker.TINY_MAP -> Type.MAP;
            case Marker.TINY_STRUCTURE -> Type.STRUCTURE;
            case 0xC0, 0xD0, 0xE0 -> typeOfFullMarker(marker);
            default -> Type.INTEGER;
        };
    }

    private static Type typeOfFullMarker(int marker) {
        return switch (marker) {
            case Marker.NULL -> Type.NULL;
            case Marker.FLOAT -> Type.FLOAT;
            case Marker.UUID -> Type.UUID;
            case Marker.FALSE, Marker.TRUE -> Type.BOOLEAN;
            case Marker.INT_8, Marker.INT_16, Marker.INT_32, Marker.INT_64 -> Type.INTEGER;
            case Marker.BYTES_8, Marker.BYTES_8 + 1, Marker.BYTES_8 + 2 -> Type.BYTES;
            case Marker.STRING_8, Marker.STRING_8 + 1, Marker.STRING_8 + 2 -> Type.STRING;
            case Marker.LIST_8, Marker.LIST_8 + 1, Marker.LIST_8 + 2 -> Type.LIST;
            case Marker.MAP_8, Marker.MAP_8 + 1, Marker.MAP_8 + 2 -> Type.MAP;
            default -> throw malformed("0x%02X is no PackStream marker".formatted(marker));
        };
    }

    /** Reads the next value if it is null, and says whether it was. */
    public boolean readIfNull() {
        boolean isNull = peek() == Type.NULL;
        if (isNull) {
            position++;
        }
        return isNull;
    }

    public boolean readBoolean() {
        return marker(Type.BOOLEAN) == Marker.TRUE;
    }

    public long readInteger() {
        int marker = marker(Type.INTEGER);
        return switch (marker) {
            case Marker.INT_8 -> (byte) unsigned(Byte.BYTES);
            case Marker.INT_16 -> (short) unsigned(Short.BYTES);
            case Marker.INT_32 -> (int) unsigned(Integer.BYTES);
            case Marker.INT_64 -> unsigned(Long.BYTES);
            default -> (byte) marker;
        };
    }

    public double readFloat() {
        marker(Type.FLOAT);
        return Double.longBitsToDouble(unsigned(Double.BYTES));
    }

    public UUID readUuid() {
        marker(Type.UUID);
        return new UUID(unsigned(Long.BYTES), unsigned(Long.BYTES));
    }

    public String readString() {
        int size = size(Type.STRING);
        return new String(bytes, advance(size), size, UTF_8);
    }

    public List<String> readStrings() {
        List<String> strings = new ArrayList<>();
        for (int left = beginList(); left > 0; left--) {
            strings.add(readString());
        }
        return strings;
    }

    public byte[] readBytes() {
        int start = advance(size(Type.BYTES));
        return Arrays.copyOfRange(bytes, start, position);
    }

    /** The number of elements that the list claims to have. */
    public int beginList() {
        return size(Type.LIST);
    }

    /** The number of entries that the map claims to have. */
    public int beginMap() {
        return size(Type.MAP);
    }

    /** The tag of the structure that comes next. */
    public int peekTag() {
        require(2);
        return bytes[position + 1] & 0xFF;
    }

    public Header beginStructure() {
        int fields = marker(Type.STRUCTURE) & Marker.TINY_SIZE;
        return new Header((int) unsigned(1), fields);
    }

    /** The next value as it is encoded, however deeply it nests. */
    public byte[] readEncoded() {
        int start = position;
        for (long left = 1; left > 0; left--) {
            switch (peek()) {
                case NULL, BOOLEAN -> position++;
                case INTEGER -> readInteger();
                case FLOAT -> advance(1 + Double.BYTES);
                case UUID -> readUuid();
                case BYTES, STRING -> advance(size(peek()));
                case LIST -> left += beginList();
                case MAP -> left += 2L * beginMap();
                case STRUCTURE -> left += beginStructure().fields();
            }
        }
        return Arrays.copyOfRange(bytes, start, position);
    }

    /** Whether the next values are this many floats. */
    boolean hasFloats(int count) {
        int width = 1 + Double.BYTES;
        if (count > remaining() / width) {
            return false;
        }
        for (int i = 0; i < count; i++) {
            if (bytes[position + i * width] != (byte) Marker.FLOAT) {
                return false;
            }
        }
        return true;
    }

    private int size(Type type) {
        int marker = marker(type);
        long size = marker < Marker.NULL ? marker & Marker.TINY_SIZE : unsigned(1 << (marker & 0b11));
        require(size);
        return (int) size;
    }

    private int marker(Type expected) {
        Type found = peek();
        if (found != expected) {
            throw malformed("expected " + expected + " but found " + found);
        }
        return bytes[position++] & 0xFF;
    }

    private long unsigned(int width) {
        long value = 0;
        for (int i = advance(width); i < position; i++) {
            value = value << 8 | (bytes[i] & 0xFF);
        }
        return value;
    }

    /** Moves over some bytes, and gives the position of the first. */
    private int advance(int count) {
        require(count);
        position += count;
        return position - count;
    }

    private void require(long count) {
        if (count > remaining()) {
            throw malformed("it ends in the middle of a value");
        }
    }
}
