package org.ontograph.cypher.plan;

import java.util.ArrayList;
import java.util.List;

/** Joins the lists that the parts of a plan are made of. */
public final class Concatenation {
    private Concatenation() {}

    public static <T> List<T> concat(List<T> first, List<T> second) {
        List<T> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }
}
