package org.ontograph.cypher.planner.join;

import java.util.function.Predicate;

/**
 * The rows that a pattern is matched for.
 *
 * @param isBound whether they have a variable
 * @param isStable whether they have it with hardly more than one value, so that a hash table may depend on it
 * @param stableValues how many values the stable variables have, and so how often such a table is built
 * @param isSingleRow whether there is sure to be just one, as at the start of a statement
 * @param keepsTables whether a hash table serves all of them, rather than a few at a time
 */
public record PatternInput(
        double rows,
        Predicate<String> isBound,
        Predicate<String> isStable,
        double stableValues,
        boolean isSingleRow,
        boolean keepsTables) {

    /** What the build side of a hash join starts from. */
    PatternInput forBuild() {
        return new PatternInput(1, isStable, isStable, 1, true, keepsTables);
    }
}
