package org.ontograph.packstream;

/** The ways in which Bolt versions differ in writing values. */
public enum Dialect {
    /** Bolt 4.4: no element ids, and date-times count seconds on the local clock. */
    BOLT_4,
    /** Bolt 4.4 with the {@code utc} patch: no element ids. */
    BOLT_4_UTC,
    BOLT_5,
    /** Has vectors, and a structure that stands for a value of a newer type. */
    BOLT_6,
    /** Has UUIDs. */
    BOLT_6_1;

    boolean hasElementIds() {
        return compareTo(BOLT_5) >= 0;
    }

    boolean hasVectors() {
        return compareTo(BOLT_6) >= 0;
    }

    boolean hasUuids() {
        return compareTo(BOLT_6_1) >= 0;
    }

    boolean hasUtcDateTimes() {
        return this != BOLT_4;
    }
}
