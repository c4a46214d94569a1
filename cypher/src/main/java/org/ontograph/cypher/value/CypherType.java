package org.ontograph.cypher.value;

import java.util.List;

/** A type of the language, as written after {@code IS ::} and in signatures. */
public sealed interface CypherType {
    /** A type without parameters. It includes null. */
    enum Simple implements CypherType {
        NOTHING,
        NULL,
        BOOLEAN,
        STRING,
        INTEGER,
        FLOAT,
        DATE,
        LOCAL_TIME,
        ZONED_TIME,
        LOCAL_DATETIME,
        ZONED_DATETIME,
        DURATION,
        POINT,
        NODE,
        RELATIONSHIP,
        MAP,
        PATH,
        PROPERTY_VALUE,
        ANY
    }

    record ListOf(CypherType element) implements CypherType {}

    record Union(List<CypherType> members) implements CypherType {}

    record NotNull(CypherType type) implements CypherType {}
}
