package org.ontograph.cypher.value;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ontograph.cypher.error.GqlStatus;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.semantic.GraphName.Kind;

/** From 1 to 4,096 finite coordinates of one type. It is no list, and equals only a vector of the same type. */
public final class VectorValue implements Value {
    public static final int MOST_DIMENSIONS = 4096;

    private final CoordinateType type;
    private final ByteBuffer coordinates;

    private VectorValue(CoordinateType type, ByteBuffer coordinates) {
        this.type = type;
        this.coordinates = coordinates;
        requireDimension(dimension());
        for (int i = 0; !type.isInteger() && i < dimension(); i++) {
            if (!Double.isFinite(asDouble(i))) {
                throw Status.ARGUMENT_ERROR
                        .exception("Invalid vector coordinates. The vector coordinates must be finite, but one is "
                                + asDouble(i) + ".")
                        .as(GqlStatus.INVALID_COORDINATES);
            }
        }
    }

    /** Takes big-endian coordinates. The array is shared, not copied, and must not be changed. */
    public static VectorValue ofBytes(CoordinateType type, byte[] bytes) {
        if (bytes.length % type.bytes() != 0) {
            throw Status.ARGUMENT_ERROR.exception("A vector of " + type + " cannot have " + bytes.length + " bytes.");
        }
        return new VectorValue(type, ByteBuffer.wrap(bytes));
    }

    /** Takes numbers. For a type of integers, a float loses its fraction. */
    public static VectorValue of(CoordinateType type, List<Value> numbers) {
        requireDimension(numbers.size());
        ByteBuffer bytes = ByteBuffer.allocate(numbers.size() * type.bytes());
        for (Value element : numbers) {
            if (!(element instanceof NumberValue number)) {
                throw Types.mismatch("a number as a vector's coordinate", element);
            }
            switch (type) {
                case INTEGER8 -> bytes.put((byte) whole(number, type));
                case INTEGER16 -> bytes.putShort((short) whole(number, type));
                case INTEGER32 -> bytes.putInt((int) whole(number, type));
                case INTEGER64 -> bytes.putLong(whole(number, type));
                case FLOAT32 -> bytes.putFloat((float) number.asDouble());
                case FLOAT64 -> bytes.putDouble(number.asDouble());
            }
        }
        return new VectorValue(type, bytes);
    }

    public static void requireDimension(long dimension) {
        if (dimension < 1 || dimension > MOST_DIMENSIONS) {
            throw Status.ARGUMENT_ERROR
                    .exception("Invalid vector dimensions. The number of vector dimensions must be between 1 and "
                            + MOST_DIMENSIONS + ", but is " + dimension + ".")
                    .as(GqlStatus.INVALID_DIMENSIONS);
        }
    }

    private static long whole(NumberValue number, CoordinateType type) {
        long whole = number instanceof IntegerValue integer ? integer.value() : (long) number.asDouble();
        int unused = Long.SIZE - Byte.SIZE * type.bytes();
        if (whole << unused >> unused != whole || !(Math.abs(number.asDouble()) <= 0x1p63)) {
            throw Status.ARITHMETIC_ERROR.exception(
                    "numeric value out of range: " + ValueText.brief(number) + " is no " + type);
        }
        return whole;
    }

    public CoordinateType type() {
        return type;
    }

    public int dimension() {
        return coordinates.capacity() / type.bytes();
    }

    /** The big-endian coordinates, which must not be changed. */
    @SuppressWarnings("ByteBufferBackingArray") // The buffer always wraps a whole array.
    public byte[] bytes() {
        return coordinates.array();
    }

    public double asDouble(int index) {
        return switch (type) {
            case FLOAT32 -> coordinates.getFloat(index * Float.BYTES);
            case FLOAT64 -> coordinates.getDouble(index * Double.BYTES);
            default -> (double) asLong(index);
        };
    }

    private long asLong(int index) {
        return switch (type) {
            case INTEGER8 -> coordinates.get(index);
            case INTEGER16 -> coordinates.getShort(index * Short.BYTES);
            case INTEGER32 -> coordinates.getInt(index * Integer.BYTES);
            default -> coordinates.getLong(index * Long.BYTES);
        };
    }

    public double[] toDoubles() {
        double[] all = new double[dimension()];
        Arrays.setAll(all, this::asDouble);
        return all;
    }

    /** The coordinates as integers or floats. */
    public ListValue toList() {
        return type.isInteger()
                ? new ListValue(IntStream.range(0, dimension())
                        .<Value>mapToObj(i -> new IntegerValue(asLong(i)))
                        .toList())
                : ListValue.ofFloats(toDoubles());
    }

    /** By type, then dimension, then coordinates. */
    int compareWith(VectorValue other) {
        int order = type != other.type ? type.compareTo(other.type) : Integer.compare(dimension(), other.dimension());
        for (int i = 0; order == 0 && i < dimension(); i++) {
            order = type.isInteger()
                    ? Long.compare(asLong(i), other.asLong(i))
                    : Double.compare(asDouble(i) + 0.0, other.asDouble(i) + 0.0);
        }
        return order;
    }

    @Override
    public Kind kind() {
        return Kind.VECTOR;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof VectorValue vector && compareWith(vector) == 0;
    }

    @Override
    public int hashCode() {
        int hash = type.ordinal();
        for (int i = 0; i < dimension(); i++) {
            hash = 31 * hash + Double.hashCode(asDouble(i) + 0.0);
        }
        return hash;
    }

    /** The call that makes it, such as {@code vector([1.5, 2.0], 2, FLOAT32)}. */
    @Override
    public String toString() {
        return IntStream.range(0, dimension())
                .mapToObj(i -> switch (type) {
                    case FLOAT32 -> Float.toString((float) asDouble(i));
                    case FLOAT64 -> Double.toString(asDouble(i));
                    default -> Long.toString(asLong(i));
                })
                .collect(Collectors.joining(", ", "vector([", "], " + dimension() + ", " + type + ")"));
    }
}
