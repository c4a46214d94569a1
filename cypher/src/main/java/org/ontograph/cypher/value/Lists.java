package org.ontograph.cypher.value;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/** Values seen as lists. A byte array is a list of integers wherever the language takes a list. */
public final class Lists {
    private Lists() {}

    public static boolean isList(Value value) {
        return value instanceof ListValue || value instanceof BytesValue;
    }

    /** The elements of a list; none for null; and any other value as the only element. */
    public static List<Value> elements(Value value) {
        if (value instanceof ListValue list) {
            return list.elements();
        }
        if (value instanceof BytesValue bytes) {
            return new ByteList(bytes.value());
        }
        return value.isNull() ? List.of() : List.of(value);
    }

    private static final class ByteList extends AbstractList<Value> implements RandomAccess {
        private final byte[] bytes;

        ByteList(byte[] bytes) {
            this.bytes = bytes;
        }

        @Override
        public Value get(int index) {
            return new IntegerValue(bytes[index]);
        }

        @Override
        public int size() {
            return bytes.length;
        }
    }
}
