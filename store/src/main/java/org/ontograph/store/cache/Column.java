package org.ontograph.store.cache;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/** The values of one property for the entities of a page. Numbers are kept unboxed. */
@SuppressWarnings("ArrayRecordComponent")
sealed interface Column {
    /** The value at an offset: Cypher's null if there is none, and a map if it is kept in the database only. */
    Value get(int offset);

    long bytes();

    /** The most compact column for some values, which it takes over. Null if there are none. */
    static @Nullable Column of(Value[] values) {
        long least = Long.MAX_VALUE;
        long most = Long.MIN_VALUE;
        int integers = 0;
        int floats = 0;
        int present = 0;
        for (Value value : values) {
            if (value instanceof IntegerValue integer) {
                least = Math.min(least, integer.value());
                most = Math.max(most, integer.value());
                integers++;
            } else if (value instanceof FloatValue real && !Double.isNaN(real.value())) {
                floats++;
            }
            present += value == NullValue.NULL ? 0 : 1;
        }
        if (present == 0) {
            return null;
        }
        if (integers == present && most - least >= 0 && most - least <= Integer.MAX_VALUE) {
            return Integers.of(values, least);
        }
        return floats == present ? Floats.of(values) : Values.of(values);
    }

    /** @param excesses how much greater than the least each is; negative for none */
    record Integers(long least, int[] excesses) implements Column {
        static Integers of(Value[] values, long least) {
            int[] excesses = new int[values.length];
            for (int i = 0; i < values.length; i++) {
                excesses[i] = values[i] instanceof IntegerValue integer ? (int) (integer.value() - least) : -1;
            }
            return new Integers(least, excesses);
        }

        @Override
        public Value get(int offset) {
            int excess = excesses[offset];
            return excess < 0 ? NullValue.NULL : new IntegerValue(least + excess);
        }

        @Override
        public long bytes() {
            return (long) Integer.BYTES * excesses.length;
        }
    }

    /** @param floats NaN for none */
    record Floats(double[] floats) implements Column {
        static Floats of(Value[] values) {
            double[] floats = new double[values.length];
            for (int i = 0; i < values.length; i++) {
                floats[i] = values[i] instanceof FloatValue real ? real.value() : Double.NaN;
            }
            return new Floats(floats);
        }

        @Override
        public Value get(int offset) {
            double value = floats[offset];
            return Double.isNaN(value) ? NullValue.NULL : new FloatValue(value);
        }

        @Override
        public long bytes() {
            return (long) Double.BYTES * floats.length;
        }
    }

    /** Equal strings are kept once. */
    record Values(Value[] values, long bytes) implements Column {
        static Values of(Value[] values) {
            Map<Value, Value> strings = new HashMap<>();
            long bytes = (long) Integer.BYTES * values.length;
            for (int i = 0; i < values.length; i++) {
                Value same = values[i] instanceof StringValue ? strings.putIfAbsent(values[i], values[i]) : null;
                if (same != null) {
                    values[i] = same;
                } else if (values[i] != NullValue.NULL) {
                    bytes += Footprint.of(values[i]);
                }
            }
            return new Values(values, bytes);
        }

        @Override
        public Value get(int offset) {
            return values[offset];
        }
    }
}
