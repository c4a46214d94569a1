package org.ontograph.algorithms.graph;

/** What becomes of parallel relationships. */
public enum Aggregation {
    DEFAULT,
    NONE,
    SINGLE,
    SUM,
    MIN,
    MAX,
    COUNT;

    public boolean merges() {
        return this != DEFAULT && this != NONE;
    }

    /** What stands for a missing value, when no default is given. */
    public double neutral() {
        return switch (this) {
            case DEFAULT, NONE, SINGLE -> Double.NaN;
            case SUM, COUNT -> 0;
            case MIN -> Double.POSITIVE_INFINITY;
            case MAX -> Double.NEGATIVE_INFINITY;
        };
    }

    double merge(double sofar, double next) {
        return switch (this) {
            case DEFAULT, NONE, SINGLE -> sofar;
            case SUM, COUNT -> sofar + next;
            case MIN -> Math.min(sofar, next);
            case MAX -> Math.max(sofar, next);
        };
    }
}
