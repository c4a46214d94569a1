package org.ontograph.compat.path;

/** What a filter says of a path: whether it is a result, and whether the walk goes on from it. */
record Verdict(boolean included, boolean continued) {
    static final Verdict ACCEPT = new Verdict(true, true);
    static final Verdict REJECT = new Verdict(false, false);

    Verdict and(Verdict other) {
        return new Verdict(included && other.included, continued && other.continued);
    }
}
