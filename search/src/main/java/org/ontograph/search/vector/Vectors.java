package org.ontograph.search.vector;

import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.value.FloatList;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.NumberLists;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.VectorValue;
import org.ontograph.search.index.SearchArguments;

/** Reads vectors from Cypher values. */
public final class Vectors {
    private Vectors() {}

    /** A vector, a list of numbers, or text such as {@code '[1, 2]'}. The caller must not change the array. */
    public static double[] ofQuery(Value value, String name) {
        return of(
                value instanceof StringValue text
                        ? NumberLists.parse(text.value())
                                .<Value>map(ListValue::new)
                                .orElse(value)
                        : value,
                name);
    }

    static double[] of(Value value, String name) {
        if (value instanceof VectorValue vector) {
            return vector.toDoubles();
        }
        if (!(value instanceof ListValue list) || list.size() == 0) {
            throw notAVector(value, name);
        }
        if (list.elements() instanceof FloatList floats) {
            return floats.floats();
        }
        double[] numbers = new double[list.size()];
        for (int i = 0; i < numbers.length; i++) {
            if (!(list.get(i) instanceof NumberValue number)) {
                throw notAVector(value, name);
            }
            numbers[i] = number.asDouble();
        }
        return numbers;
    }

    private static CypherException notAVector(Value value, String name) {
        return SearchArguments.wrong(name, "a vector or a list of one or more numbers", value);
    }
}
