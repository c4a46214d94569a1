package org.ontograph.engine.wire;

/**
 * The transaction in which the listener runs a statement. For an auto-commit statement that is a guess, since only the
 * engine knows what a statement does; where the guess does not fit, the engine asks for a retry.
 */
public enum Setting {
    /** The client's own transaction. */
    EXPLICIT,
    /** A read-only snapshot that stays open for further calls. */
    READ,
    /** A read-only snapshot that ends with the call. */
    BRIEF_READ,
    /** READ COMMITTED, open for further calls. */
    WRITE,
    /** READ COMMITTED, committed at the end of the call. */
    BRIEF_WRITE,
    /** The client's own transaction, on a backend that was lent to it for reading. */
    EXPLICIT_READ;

    public static Setting forAutoCommit(boolean writes, boolean brief) {
        if (writes) {
            return brief ? BRIEF_WRITE : WRITE;
        }
        return brief ? BRIEF_READ : READ;
    }

    public boolean isBrief() {
        return this == BRIEF_READ || this == BRIEF_WRITE;
    }

    boolean isExplicit() {
        return this == EXPLICIT || this == EXPLICIT_READ;
    }

    boolean isForReading() {
        return this == READ || this == BRIEF_READ || this == EXPLICIT_READ;
    }
}
