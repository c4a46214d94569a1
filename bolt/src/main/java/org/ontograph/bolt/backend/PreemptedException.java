package org.ontograph.bolt.backend;

/** A statement that waited for a lock was undone, so that its backend can serve others. It is to be run again. */
public final class PreemptedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String blocker;

    PreemptedException(String blocker) {
        super(null, null, false, false);
        this.blocker = blocker;
    }

    /** The virtual id of the transaction that it waited for. */
    public String blocker() {
        return blocker;
    }
}
