package org.ontograph.store.pushdown;

/** Something has no exact translation to SQL. */
public final class Untranslatable extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Untranslatable() {
        super(null, null, false, false);
    }
}
