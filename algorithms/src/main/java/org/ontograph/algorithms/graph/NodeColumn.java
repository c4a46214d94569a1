package org.ontograph.algorithms.graph;

import static java.util.Objects.requireNonNullElse;
import static org.ontograph.cypher.value.CypherType.Simple.FLOAT;
import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;
import static org.ontograph.cypher.value.NullValue.NULL;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import org.ontograph.algorithms.job.Job;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.cypher.value.FloatList;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.Types;
import org.ontograph.cypher.value.Value;

/**
 * One value for each node: all integers, all floats, or all lists of one of those.
 *
 * @param starts for lists, the cell at which each starts, and last where all end; complemented for a missing list
 */
public record NodeColumn(Type type, int size, ByteBuffer cells, IntBuffer starts) {
    public static final long MISSING_INTEGER = Long.MIN_VALUE;

    private static final IntBuffer SCALAR = IntBuffer.allocate(0);

    public enum Type {
        INTEGER(Long.BYTES),
        FLOAT(Double.BYTES),
        INTEGER_LIST(Long.BYTES),
        FLOAT_LIST(Double.BYTES),
        /** Floats in single precision. */
        EMBEDDING(Float.BYTES);

        private final int cellBytes;

        Type(int cellBytes) {
            this.cellBytes = cellBytes;
        }

        public boolean isList() {
            return this != INTEGER && this != FLOAT;
        }

        boolean holdsIntegers() {
            return this == INTEGER || this == INTEGER_LIST;
        }
    }

    public static NodeColumn ofIntegers(int size, IntToLongFunction values, Job job) {
        ByteBuffer cells = job.bytes((long) Long.BYTES * size);
        for (int node = 0; node < size; node++) {
            cells.putLong(node * Long.BYTES, values.applyAsLong(node));
        }
        return new NodeColumn(Type.INTEGER, size, cells, SCALAR);
    }

    public static NodeColumn ofFloats(int size, IntToDoubleFunction values, Job job) {
        return new NodeColumn(
                Type.FLOAT,
                size,
                ofIntegers(size, node -> Double.doubleToRawLongBits(values.applyAsDouble(node)), job).cells,
                SCALAR);
    }

    /** @param table each node's vector in turn */
    public static NodeColumn ofEmbeddings(int size, int dimension, float[] table, Job job) {
        ByteBuffer cells = job.bytes((long) Float.BYTES * table.length);
        cells.asFloatBuffer().put(table);
        int[] starts = job.ints(size + 1L);
        Arrays.setAll(starts, node -> node * dimension);
        return new NodeColumn(Type.EMBEDDING, size, cells, IntBuffer.wrap(starts));
    }

    /** @param values gives a value of the type, or Cypher's null; it is asked twice for each list */
    public static NodeColumn of(Type type, int size, IntFunction<Value> values, Job job) {
        if (type == Type.INTEGER) {
            return ofIntegers(
                    size,
                    node -> values.apply(node) instanceof IntegerValue value ? value.value() : MISSING_INTEGER,
                    job);
        }
        if (type == Type.FLOAT) {
            return ofFloats(
                    size, node -> values.apply(node) instanceof NumberValue value ? value.asDouble() : Double.NaN, job);
        }
        int[] starts = job.ints(size + 1L);
        long total = 0;
        for (int node = 0; node < size; node++) {
            job.poll(node);
            Value value = values.apply(node);
            starts[node] = value.isNull() ? ~(int) total : (int) total;
            total += value instanceof ListValue list ? list.size() : 0;
        }
        starts[size] = (int) total;
        ByteBuffer cells = job.bytes(total * type.cellBytes);
        for (int node = 0; node < size; node++) {
            job.poll(node);
            Settings.elements(values.apply(node)).forEach(element -> put(type, cells, (NumberValue) element));
        }
        return new NodeColumn(type, size, cells.clear(), IntBuffer.wrap(starts));
    }

    /** The narrowest column that holds the values of a property. */
    public static NodeColumn infer(String key, Value[] values, Value defaultValue, Job job) {
        Type type = defaultValue.isNull() ? null : typeOf(key, defaultValue);
        for (Value value : values) {
            if (value != null && !value.isNull()) {
                Type next = typeOf(key, value);
                if (type != null && type.isList() != next.isList()) {
                    throw Settings.invalid("Node property `" + key + "` holds both numbers and lists.");
                }
                type = type == null || type.holdsIntegers() ? next : type;
            }
        }
        return of(
                requireNonNullElse(type, Type.FLOAT),
                values.length,
                node -> values[node] == null || values[node].isNull() ? defaultValue : values[node],
                job);
    }

    /** The values at some places; a missing one for each -1. */
    public NodeColumn select(int[] nodes, Job job) {
        return of(type, nodes.length, place -> nodes[place] < 0 ? NULL : value(nodes[place]), job);
    }

    public boolean isMissing(int node) {
        return switch (type) {
            case INTEGER -> integer(node) == MISSING_INTEGER;
            case FLOAT -> Double.isNaN(number(node));
            case INTEGER_LIST, FLOAT_LIST, EMBEDDING -> starts.get(node) < 0;
        };
    }

    /** A missing number is the smallest integer, or NaN. */
    public Value value(int node) {
        return switch (type) {
            case INTEGER -> toValue(integer(node));
            case FLOAT -> toValue(number(node));
            case INTEGER_LIST ->
                isMissing(node)
                        ? NULL
                        : toValue(Arrays.stream(integers(node))
                                .mapToObj(IntegerValue::new)
                                .toList());
            case FLOAT_LIST, EMBEDDING -> isMissing(node) ? NULL : ListValue.ofFloats(numbers(node));
        };
    }

    /** Of a column of integers. */
    public long integer(int node) {
        return cells.getLong(node * Long.BYTES);
    }

    /** Of a column of numbers; NaN if it is missing. */
    public double number(int node) {
        return type == Type.INTEGER && isMissing(node) ? Double.NaN : cell(node);
    }

    /** Of a column of lists of integers. */
    public long[] integers(int node) {
        int first = start(node);
        long[] list = new long[start(node + 1) - first];
        Arrays.setAll(list, index -> integer(first + index));
        return list;
    }

    /** A list's elements, or a number alone. */
    public double[] numbers(int node) {
        if (!type.isList()) {
            return new double[] {number(node)};
        }
        int first = start(node);
        double[] list = new double[start(node + 1) - first];
        Arrays.setAll(list, index -> cell(first + index));
        return list;
    }

    private double cell(int index) {
        if (type == Type.EMBEDDING) {
            return cells.getFloat(index * Float.BYTES);
        }
        return type.holdsIntegers() ? (double) integer(index) : cells.getDouble(index * Double.BYTES);
    }

    private int start(int node) {
        int start = starts.get(node);
        return start < 0 ? ~start : start;
    }

    private static void put(Type type, ByteBuffer cells, NumberValue number) {
        if (type == Type.EMBEDDING) {
            cells.putFloat((float) number.asDouble());
        } else if (type == Type.INTEGER_LIST) {
            cells.putLong(((IntegerValue) number).value());
        } else {
            cells.putDouble(number.asDouble());
        }
    }

    private static Type typeOf(String key, Value value) {
        if (value instanceof NumberValue) {
            return value instanceof IntegerValue ? Type.INTEGER : Type.FLOAT;
        }
        if (value instanceof ListValue list) {
            if (list.elements().stream().allMatch(IntegerValue.class::isInstance)) {
                return Type.INTEGER_LIST;
            }
            if (list.elements() instanceof FloatList
                    || list.elements().stream().allMatch(NumberValue.class::isInstance)) {
                return Type.FLOAT_LIST;
            }
        }
        throw Settings.invalid("Node property `" + key + "` has a value of type " + Types.name(Types.of(value))
                + ". Only numbers and lists of numbers can be projected.");
    }
}
