package org.ontograph.store.mapped.catalog;

import org.ontograph.cypher.value.Value;

/** The ways in which an SQL value becomes a Cypher value. {@code ontograph.kind_of_type} gives each type its kind. */
public enum ColumnKind {
    /** An integer that any float holds exactly. */
    INTEGER(Value.Kind.INTEGER),
    BIGINT(Value.Kind.INTEGER),
    /** A numeric without a fraction, of at most 18 digits. */
    WHOLE(Value.Kind.INTEGER),
    REAL(Value.Kind.FLOAT),
    DOUBLE(Value.Kind.FLOAT),
    /** A numeric of at most 15 digits, so that no two values are the same float. */
    DECIMAL(Value.Kind.FLOAT),
    NUMERIC(Value.Kind.FLOAT),
    MONEY(Value.Kind.FLOAT),
    BOOLEAN(Value.Kind.BOOLEAN),
    TEXT(Value.Kind.STRING),
    /** Text that SQL finds equal where Cypher does not: citext, char(n), or under a nondeterministic collation. */
    FOLDED(Value.Kind.STRING),
    UUID(Value.Kind.STRING),
    ENUM(Value.Kind.STRING),
    /** Any other type, as the text that PostgreSQL prints. */
    OTHER(Value.Kind.STRING),
    DATE(Value.Kind.DATE),
    TIMESTAMP(Value.Kind.LOCAL_DATE_TIME),
    TIMESTAMPTZ(Value.Kind.DATE_TIME),
    TIME(Value.Kind.LOCAL_TIME),
    TIMETZ(Value.Kind.TIME),
    INTERVAL(Value.Kind.DURATION),
    BYTEA(Value.Kind.BYTES),
    /** Whatever JSON can be, a map above all. */
    JSON(Value.Kind.MAP),
    POINT(Value.Kind.POINT),
    VECTOR(Value.Kind.LIST);

    private final Value.Kind cypher;

    ColumnKind(Value.Kind cypher) {
        this.cypher = cypher;
    }

    Value.Kind cypher() {
        return cypher;
    }
}
