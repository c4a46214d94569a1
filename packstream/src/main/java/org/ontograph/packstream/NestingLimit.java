package org.ontograph.packstream;

import org.ontograph.cypher.error.Status;

/** Counts the lists and maps around a value, so that no recursion over one exhausts the stack. */
final class NestingLimit {
    static final int MAX_DEPTH = 500;

    private int depth;

    void enter() {
        if (++depth > MAX_DEPTH) {
            throw Status.ARGUMENT_ERROR.exception("Lists and maps may nest at most " + MAX_DEPTH + " deep.");
        }
    }

    void leave() {
        depth--;
    }
}
