package org.ontograph.search.vector;

import java.util.Arrays;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.value.FloatList;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.search.index.SearchArguments;

/** Reads vectors from Cypher values. */
public final class Vectors {
    private Vectors() {}

    /** A list of numbers, or text such as {@code '[1, 2]'}. The caller must not change the array. */
    public static double[] ofQuery(Value value, String name) {
        if (!(value instanceof StringValue text)) {
            return of(value, name);
        }
        String list = text.value().strip();
        if (!list.startsWith("[") || !list.endsWith("]")) {
            throw notAVector(value, name);
        }
        try {
            return Arrays.stream(list.substring(1, list.length() - 1).split(",", -1))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
        } catch (NumberFormatException e) {
            throw notAVector(value, name);
        }
    }

    static double[] of(Value value, String name) {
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
        return SearchArguments.wrong(name, "a list of one or more numbers", value);
    }
}
