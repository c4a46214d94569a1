package org.ontograph.store.codec;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.CoordinateType;
import org.ontograph.cypher.value.FloatList;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.VectorValue;

/**
 * Long lists of floats, and the coordinates of long vectors, live in the table {@code float_list}. The property holds a reference, with a digest so that
 * references are equal when the values are. That of a vector names its coordinate type. */
public final class FloatLists {
    private static final int MIN_SIZE = 64;
    private static final int DIGEST_BYTES = 16;
    private static final StringValue TYPE = new StringValue("floats");

    private FloatLists() {}

    public static boolean isReference(Value stored) {
        return isTagged(stored) && size(stored) > 0;
    }

    /** Whether a value has the tag of a reference. If it is a mere map, it may have no sort key in SQL. */
    public static boolean isTagged(Value value) {
        return value instanceof MapValue object && object.get(TaggedValues.TYPE).equals(TYPE);
    }

    /** How many floats a reference stands for. */
    public static int size(Value reference) {
        return ((MapValue) reference).get("size") instanceof IntegerValue size ? (int) size.value() : 0;
    }

    public static boolean isStoredApart(Value value) {
        return storedApart(value) != null;
    }

    /** The floats of a value that is stored apart, else null. Whole numbers stay, since integers may equal them. */
    static double @Nullable [] storedApart(Value value) {
        if (value instanceof VectorValue vector) {
            // Not every integer of 64 bits is a float.
            return vector.dimension() < MIN_SIZE || vector.type() == CoordinateType.INTEGER64
                    ? null
                    : vector.toDoubles();
        }
        if (!(value instanceof ListValue list) || list.size() < MIN_SIZE) {
            return null;
        }
        double[] floats = list.elements() instanceof FloatList unboxed ? unboxed.floats() : unbox(list);
        boolean fraction = false;
        for (double element : floats) {
            if (!Double.isFinite(element)) {
                return null;
            }
            fraction = fraction || element != Math.rint(element);
        }
        return fraction ? floats : null;
    }

    /** The value that a reference stands for, given its floats. */
    public static Value resolve(Value reference, ListValue floats) {
        if (!(((MapValue) reference).get(TaggedValues.COORDINATES) instanceof StringValue name)) {
            return floats;
        }
        return CoordinateType.named(name.value())
                .<Value>map(type -> VectorValue.of(type, floats.elements()))
                .orElse(floats);
    }

    public static boolean isReferenceToList(Value stored) {
        return isReference(stored)
                && ((MapValue) stored).get(TaggedValues.COORDINATES).isNull();
    }

    static Map<String, Value> reference(Value value, double[] floats) {
        Map<String, Value> reference = new HashMap<>(Map.of(
                TaggedValues.TYPE,
                TYPE,
                "size",
                new IntegerValue(floats.length),
                "first",
                new FloatValue(floats[0]),
                "digest",
                new StringValue(digest(floats))));
        if (value instanceof VectorValue vector) {
            reference.put(
                    TaggedValues.COORDINATES, new StringValue(vector.type().name()));
        }
        return reference;
    }

    private static double[] unbox(ListValue list) {
        if (!(list.get(0) instanceof NumberValue)) {
            return new double[0];
        }
        double[] floats = new double[list.size()];
        Arrays.setAll(floats, i -> list.get(i) instanceof NumberValue number ? number.asDouble() : Double.NaN);
        return floats;
    }

    private static String digest(double[] floats) {
        ByteBuffer bytes = ByteBuffer.allocate(floats.length * Double.BYTES);
        for (double element : floats) {
            bytes.putDouble(element + 0.0);
        }
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(bytes.array()), 0, DIGEST_BYTES);
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every JVM has SHA-256", e);
        }
    }
}
