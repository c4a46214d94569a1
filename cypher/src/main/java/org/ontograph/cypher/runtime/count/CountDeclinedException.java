package org.ontograph.cypher.runtime.count;

/** Tells that the matches must be listed after all. */
final class CountDeclinedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    CountDeclinedException() {
        super(null, null, false, false);
    }
}
