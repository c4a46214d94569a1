package org.ontograph.store.cache;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** Numbers each set of labels, or each type. It only grows, so all images of a graph share it. */
final class Names {
    static final char ABSENT = 0;

    private final Map<String, Character> numbers = new HashMap<>();
    private volatile List<List<String>> names = List.of(List.of());

    /** @param decoder gives the names for their stored text */
    synchronized char number(String stored, Function<String, List<String>> decoder) {
        Character known = numbers.get(stored);
        if (known != null) {
            return known;
        }
        if (names.size() > Character.MAX_VALUE / 8) {
            throw new Unfit("too many sets of labels, or types");
        }
        List<List<String>> grown = new ArrayList<>(names);
        grown.add(decoder.apply(stored));
        names = grown;
        numbers.put(stored, (char) (grown.size() - 1));
        return (char) (grown.size() - 1);
    }

    int size() {
        return names.size();
    }

    List<String> of(char number) {
        return names.get(number);
    }

    /** For each number, whether its names pass a test. */
    boolean[] passing(Predicate<List<String>> test) {
        List<List<String>> all = names;
        boolean[] passes = new boolean[all.size()];
        for (int number = ABSENT + 1; number < passes.length; number++) {
            passes[number] = test.test(all.get(number));
        }
        return passes;
    }
}
