package org.ontograph.tests.generated;

import java.util.Map;
import java.util.Set;
import org.neo4j.driver.Value;

/** A generated statement, and what of its answer is defined. */
record Query(String text, Map<String, Value> parameters, Set<Trait> traits) {
    /** A column whose name starts so holds lists in no defined order. */
    static final String BAG = "bag";

    enum Trait {
        WRITES,
        /** Its rows have a total order. */
        ORDERED,
        /** Either of two equal values, such as 1 and 1.0, may stand for both. */
        BLURS_NUMBERS,
        /** It tells values of any type apart, to group them or to drop repeats. */
        GROUPS_VALUES,
        /** Two clauses may set or remove the same property or label of one entity. */
        OVERWRITES,
        /** It sets a property to a vector. */
        STORES_VECTORS
    }

    boolean has(Trait trait) {
        return traits.contains(trait);
    }

    @Override
    public String toString() {
        return parameters.isEmpty() ? text : text + "\n  with " + parameters;
    }
}
