package org.ontograph.cypher.value;

/**
 * A Cypher value. {@code equals} and {@code hashCode} are Cypher's <em>equivalence</em>, the relation of grouping and
 * DISTINCT: 1 and 1.0 are the same, and so are two nulls or two NaNs.
 */
public sealed interface Value
        permits NullValue,
                BooleanValue,
                NumberValue,
                StringValue,
                BytesValue,
                ListValue,
                MapValue,
                EntityValue,
                PathValue,
                TemporalValue,
                DurationValue,
                PointValue,
                VectorValue,
                UuidValue {
    Kind kind();

    default boolean isNull() {
        return this == NullValue.NULL;
    }

    enum Kind {
        MAP,
        NODE,
        RELATIONSHIP,
        LIST,
        BYTES,
        PATH,
        VECTOR,
        POINT,
        DATE_TIME,
        LOCAL_DATE_TIME,
        DATE,
        TIME,
        LOCAL_TIME,
        DURATION,
        STRING,
        BOOLEAN,
        UUID,
        INTEGER,
        FLOAT,
        NULL
    }
}
