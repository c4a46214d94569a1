package org.ontograph.cypher.value;

import java.util.Arrays;

/** A byte array, which equals the list of its numbers. The array is shared, not copied, and must not be changed. */
@SuppressWarnings("ArrayRecordComponent")
public record BytesValue(byte[] value) implements Value {

    @Override
    public Kind kind() {
        return Kind.BYTES;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BytesValue bytes
                ? Arrays.equals(value, bytes.value)
                : other instanceof ListValue list && Lists.elements(this).equals(list.elements());
    }

    @Override
    public int hashCode() {
        return Lists.elements(this).hashCode();
    }
}
