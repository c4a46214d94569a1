package org.ontograph.cypher.value;

import java.util.Arrays;

/** A byte array. The array is shared, not copied, and must not be changed. */
@SuppressWarnings("ArrayRecordComponent")
public record BytesValue(byte[] value) implements Value {

    @Override
    public Kind kind() {
        return Kind.BYTES;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BytesValue bytes && Arrays.equals(value, bytes.value);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(value);
    }
}
