package org.ontograph.cypher.value;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Reads a list of numbers from text such as {@code [1, 2.5]}. */
public final class NumberLists {
    private NumberLists() {}

    /** Empty if the text is no list of one or more numbers. */
    public static Optional<List<Value>> parse(String text) {
        String list = text.strip();
        if (!list.startsWith("[") || !list.endsWith("]")) {
            return Optional.empty();
        }
        try {
            return Optional.of(
                    Arrays.stream(list.substring(1, list.length() - 1).split(",", -1))
                            .map(NumberLists::number)
                            .toList());
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    /** @throws NumberFormatException if it is none */
    public static Value number(String text) {
        String digits = text.strip();
        double real = Double.parseDouble(digits);
        boolean whole = digits.chars().skip(digits.startsWith("-") ? 1 : 0).allMatch(Character::isDigit);
        return whole && Math.abs(real) <= 0x1p63 ? new IntegerValue(Long.parseLong(digits)) : new FloatValue(real);
    }
}
