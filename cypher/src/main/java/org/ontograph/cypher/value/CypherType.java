package org.ontograph.cypher.value;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A type of the language, as written after {@code IS ::} and in signatures. */
public sealed interface CypherType {
    /** A type without parameters. It includes null. */
    enum Simple implements CypherType {
        NOTHING,
        NULL,
        BOOLEAN,
        STRING,
        UUID,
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

    /** Vectors; of any coordinate type or dimension where that is null. */
    record VectorOf(@Nullable CoordinateType coordinates, @Nullable Long dimension) implements CypherType {
        public static final VectorOf ANY = new VectorOf(null, null);

        boolean covers(VectorOf other) {
            return (coordinates == null || coordinates == other.coordinates)
                    && (dimension == null || dimension.equals(other.dimension));
        }
    }

    record ListOf(CypherType element) implements CypherType {}

    record Union(List<CypherType> members) implements CypherType {}

    record NotNull(CypherType type) implements CypherType {}
}
