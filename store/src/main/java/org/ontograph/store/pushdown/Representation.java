package org.ontograph.store.pushdown;

/** How SQL holds a Cypher value. */
enum Representation {
    /** Its id. */
    NODE,
    RELATIONSHIP,
    /** As jsonb, in the form that properties are stored in. */
    STORED,
    BOOLEAN,
    INTEGER
}
