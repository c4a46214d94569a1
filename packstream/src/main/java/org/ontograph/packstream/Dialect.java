package org.ontograph.packstream;

/** The ways in which Bolt versions differ in writing values. */
public enum Dialect {
    /** Bolt 4.4: no element ids, and date-times count seconds on the local clock. */
    BOLT_4,
    /** Bolt 4.4 with the {@code utc} patch: no element ids. */
    BOLT_4_UTC,
    BOLT_5;

    boolean hasElementIds() {
        return this == BOLT_5;
    }

    boolean hasUtcDateTimes() {
        return this != BOLT_4;
    }
}
