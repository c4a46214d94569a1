package org.ontograph.cypher.runtime.count;

/** Tells that the matches must be listed after all. */
final class Declined extends RuntimeException {
    private static final long serialVersionUID = 1;

    Declined() {
        super(null, null, false, false);
    }
}
