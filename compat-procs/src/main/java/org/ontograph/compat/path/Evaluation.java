package org.ontograph.compat.path;

/** What a filter says of a path: whether it is a result, and whether the walk goes on from it. */
record Evaluation(boolean included, boolean continued) {
    static final Evaluation ACCEPT = new Evaluation(true, true);
    static final Evaluation REJECT = new Evaluation(false, false);

    Evaluation and(Evaluation other) {
        return new Evaluation(included && other.included, continued && other.continued);
    }
}
