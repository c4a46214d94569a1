package org.ontograph.cypher.runtime.spill;

/** The byte before each value in a block. No file outlives its process, so the numbers are free to change. */
enum Tag {
    UNBOUND,
    /** The very value that the row before has in this slot. */
    REPEATED,
    PINNED,
    NULL,
    FALSE,
    TRUE,
    INTEGER,
    FLOAT,
    STRING,
    BYTES,
    LIST,
    FLOATS,
    MAP,
    NODE,
    RELATIONSHIP,
    /** With its type and its ends, which the store no longer has once the statement has deleted it. */
    WHOLE_RELATIONSHIP,
    PATH,
    POINT,
    DATE,
    LOCAL_TIME,
    TIME,
    LOCAL_DATE_TIME,
    DATE_TIME,
    DURATION,
    VECTOR,
    UUID
}
