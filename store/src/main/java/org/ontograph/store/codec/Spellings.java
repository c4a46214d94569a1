package org.ontograph.store.codec;

import static java.time.format.DateTimeFormatter.ISO_LOCAL_DATE_TIME;
import static java.time.format.DateTimeFormatter.ISO_LOCAL_TIME;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.BytesValue;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.Lists;
import org.ontograph.cypher.value.LocalDateTimeValue;
import org.ontograph.cypher.value.LocalTimeValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.UuidValue;
import org.ontograph.cypher.value.Value;

/** The ways in which a property that equals a value may be stored, whether Cypher or plain SQL wrote it. */
public final class Spellings {
    private static final int MOST_TUPLES = 1 << 12;

    private Spellings() {}

    /** Texts that differ from each other as jsonb. There are none if no property can equal the value. */
    public static List<String> of(Value value) {
        if (!canEqualStored(value)) {
            return List.of();
        }
        if (value instanceof StringValue || value instanceof NumberValue || value instanceof UuidValue) {
            return List.of(ValueEncoder.encode(value));
        }
        Value plain = value instanceof BytesValue ? new ListValue(Lists.elements(value)) : value;
        return Stream.concat(
                        Stream.of(ValueEncoder.encode(plain), ValueEncoder.encodeInline(plain)),
                        otherForm(plain).map(ValueEncoder::encode))
                .distinct()
                .toList();
    }

    /** Each way to choose one spelling for every value. */
    public static List<List<String>> ofTuple(List<Value> values) {
        List<List<String>> tuples = List.of(List.of());
        for (Value value : values) {
            List<String> spellings = of(value);
            if (tuples.size() * spellings.size() > MOST_TUPLES) {
                throw Status.UNSUPPORTED.exception("A pattern can look up at most 12 properties that are lists of"
                        + " numbers or local times. Compare the others after a WITH.");
            }
            List<List<String>> longer = new ArrayList<>(tuples.size() * spellings.size());
            for (List<String> tuple : tuples) {
                for (String next : spellings) {
                    List<String> extended = new ArrayList<>(values.size());
                    extended.addAll(tuple);
                    extended.add(next);
                    longer.add(extended);
                }
            }
            tuples = longer;
        }
        return tuples;
    }

    private static boolean canEqualStored(Value value) {
        return switch (value.kind()) {
            case NULL, NODE, RELATIONSHIP, PATH -> false;
            case FLOAT -> !Double.isNaN(((FloatValue) value).value());
            case LIST -> ((ListValue) value).elements().stream().allMatch(Spellings::canEqualStored);
            case MAP -> readsAsMap((MapValue) value);
            default -> true;
        };
    }

    private static boolean readsAsMap(MapValue map) {
        return TaggedValues.untag(map) instanceof MapValue
                && !FloatLists.isReference(map)
                && map.entries().keySet().stream().allMatch(key -> key.indexOf(0) < 0)
                && map.entries().values().stream().allMatch(Spellings::canEqualStored);
    }

    /** A list of bytes as a byte array, and a local time as PostgreSQL's {@code to_jsonb} writes it. */
    private static Stream<Value> otherForm(Value value) {
        if (value instanceof LocalDateTimeValue time) {
            return Stream.of(
                    new MapValue(TaggedValues.text("localdatetime", ISO_LOCAL_DATE_TIME.format(time.value()), null)));
        }
        if (value instanceof LocalTimeValue time) {
            return Stream.of(new MapValue(TaggedValues.text("localtime", ISO_LOCAL_TIME.format(time.value()), null)));
        }
        return value instanceof ListValue list ? asBytes(list) : Stream.empty();
    }

    private static Stream<Value> asBytes(ListValue list) {
        byte[] bytes = new byte[list.size()];
        for (int i = 0; i < bytes.length; i++) {
            if (!(list.get(i) instanceof NumberValue number) || number.asDouble() != (byte) number.asDouble()) {
                return Stream.empty();
            }
            bytes[i] = (byte) number.asDouble();
        }
        return Stream.of(new BytesValue(bytes));
    }
}
