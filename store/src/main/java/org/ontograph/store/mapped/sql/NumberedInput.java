package org.ontograph.store.mapped.sql;

import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A batch of inputs as a source of SQL rows, with the text columns {@code c0} and so on, and each one's {@code place}. */
public final class NumberedInput {
    private NumberedInput() {}

    /** @param arrays SQL for each column's values */
    public static String source(String alias, List<String> arrays) {
        return "unnest(" + String.join(", ", arrays) + ") WITH ORDINALITY " + alias + " ("
                + IntStream.range(0, arrays.size())
                        .mapToObj(i -> "c" + i + ", ")
                        .collect(Collectors.joining()) + "place)";
    }

    /** The source {@code given}, with a parameter for each column. */
    public static String ofParameters(int width) {
        return source("given", Collections.nCopies(width, "?::text::text[]"));
    }

    /** Reads a {@code place}, as an index into the batch. */
    public static int place(RecordReader record) {
        return (int) record.number() - 1;
    }
}
