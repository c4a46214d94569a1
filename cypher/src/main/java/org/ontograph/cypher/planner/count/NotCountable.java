package org.ontograph.cypher.planner.count;

/** Tells that some steps are more than a pattern that can be counted. */
final class NotCountable extends RuntimeException {
    private static final long serialVersionUID = 1;

    private NotCountable() {
        super(null, null, false, false);
    }

    static void unless(boolean condition) {
        if (!condition) {
            throw new NotCountable();
        }
    }
}
