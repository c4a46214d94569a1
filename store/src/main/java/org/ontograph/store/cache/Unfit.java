package org.ontograph.store.cache;

/** A graph is too large, or too oddly shaped, to keep in memory. */
final class Unfit extends RuntimeException {
    private static final long serialVersionUID = 1;

    Unfit(String reason) {
        super(reason, null, false, false);
    }
}
