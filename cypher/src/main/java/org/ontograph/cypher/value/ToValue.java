package org.ontograph.cypher.value;

import java.util.Collections;
import java.util.List;
import java.util.Map;

/** Wraps what Java computed as a Cypher value. */
public final class ToValue {
    private ToValue() {}

    public static Value toValue(boolean value) {
        return BooleanValue.of(value);
    }

    public static Value toValue(long value) {
        return new IntegerValue(value);
    }

    public static Value toValue(double value) {
        return new FloatValue(value);
    }

    public static Value toValue(String value) {
        return new StringValue(value);
    }

    /** Shares the list, which must not change afterwards. */
    public static Value toValue(List<? extends Value> elements) {
        return new ListValue(Collections.unmodifiableList(elements));
    }

    /** Shares the map, which must not change afterwards. */
    public static Value toValue(Map<String, Value> entries) {
        return new MapValue(entries);
    }
}
