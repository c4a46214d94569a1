package org.ontograph.compat.call;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.Value;

/** Short ways to write a procedure's result. */
public final class Rows {
    private Rows() {}

    public static Value[] row(Value... values) {
        return values;
    }

    public static List<Value[]> one(Value... values) {
        return Collections.singletonList(values);
    }

    /** A row of one column for each value. */
    public static List<Value[]> each(Collection<? extends Value> values) {
        return values.stream().map(value -> row(value)).toList();
    }

    public static List<Value[]> eachString(Collection<String> strings) {
        return each(ListValue.ofStrings(strings).elements());
    }
}
