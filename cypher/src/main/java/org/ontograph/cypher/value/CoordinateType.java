package org.ontograph.cypher.value;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** What the coordinates of a vector are, in the order in which vectors of different types sort. */
public enum CoordinateType {
    INTEGER8(Byte.BYTES),
    INTEGER16(Short.BYTES),
    INTEGER32(Integer.BYTES),
    INTEGER64(Long.BYTES),
    FLOAT32(Float.BYTES),
    FLOAT64(Double.BYTES);

    private final int bytes;

    CoordinateType(int bytes) {
        this.bytes = bytes;
    }

    /** The type with this name, or with a synonym such as {@code INT8}, {@code SIGNED INTEGER} or {@code FLOAT}. */
    public static Optional<CoordinateType> named(String name) {
        String spelled = name.toUpperCase(Locale.ROOT).replaceFirst("^(SIGNED ?)?INT(EGER)?", "INTEGER");
        return Arrays.stream(values())
                .filter(type -> type.name().equals(spelled) || type.name().equals(spelled + Long.SIZE))
                .findFirst();
    }

    public int bytes() {
        return bytes;
    }

    public boolean isInteger() {
        return this != FLOAT32 && this != FLOAT64;
    }
}
