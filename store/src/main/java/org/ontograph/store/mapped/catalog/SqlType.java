package org.ontograph.store.mapped.catalog;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.Value;

/**
 * The type of a column or of an SQL expression.
 *
 * @param kind of an array, that of its elements
 * @param name as a cast spells it
 * @param operatorSchema where its comparison operators are
 * @param enumLabels the values of an enum
 */
public record SqlType(
        ColumnKind kind,
        boolean isArray,
        String name,
        String operatorSchema,
        @Nullable String collation,
        boolean sortsByCodePoint,
        List<String> enumLabels) {
    private static final String BUILT_IN = "pg_catalog";

    public static final SqlType INTEGER = builtIn(ColumnKind.INTEGER, "int8");
    public static final SqlType BIGINT = builtIn(ColumnKind.BIGINT, "int8");
    public static final SqlType DOUBLE = builtIn(ColumnKind.DOUBLE, "float8");
    public static final SqlType NUMERIC = builtIn(ColumnKind.NUMERIC, "numeric");
    public static final SqlType BOOLEAN = builtIn(ColumnKind.BOOLEAN, "bool");
    public static final SqlType TEXT = builtIn(ColumnKind.TEXT, "text");
    public static final SqlType JSONB = builtIn(ColumnKind.JSON, "jsonb");
    public static final SqlType DATE = builtIn(ColumnKind.DATE, "date");
    public static final SqlType TIMESTAMP = builtIn(ColumnKind.TIMESTAMP, "timestamp");
    public static final SqlType TIMESTAMPTZ = builtIn(ColumnKind.TIMESTAMPTZ, "timestamptz");

    private static SqlType builtIn(ColumnKind kind, String name) {
        return new SqlType(kind, false, BUILT_IN + "." + name, BUILT_IN, null, false, List.of());
    }

    /** What its values are in Cypher. */
    public Value.Kind cypherKind() {
        return isArray ? Value.Kind.LIST : kind.cypher();
    }

    public boolean is(ColumnKind other) {
        return kind == other && !isArray;
    }

    public boolean isNumber() {
        return cypherKind() == Value.Kind.INTEGER || cypherKind() == Value.Kind.FLOAT;
    }

    public boolean hasDate() {
        return is(ColumnKind.DATE) || is(ColumnKind.TIMESTAMP) || is(ColumnKind.TIMESTAMPTZ);
    }

    /** Whether a value can be of any size. */
    public boolean isUnbounded() {
        return switch (kind) {
            case TEXT, FOLDED, OTHER, BYTEA, JSON, VECTOR -> true;
            default -> isArray;
        };
    }

    /** The same SQL type, read in another way. */
    public SqlType as(ColumnKind other) {
        return new SqlType(other, isArray, name, operatorSchema, collation, sortsByCodePoint, enumLabels);
    }

    /** An element of this array. Only its kind tells how to treat it, since its name stays the array's. */
    public SqlType element() {
        return new SqlType(kind, false, name, BUILT_IN, collation, false, List.of());
    }

    public SqlType array() {
        return new SqlType(kind, true, name + "[]", BUILT_IN, collation, false, List.of());
    }

    /** One of its operators, as SQL finds it under any search path. */
    public String operator(String symbol) {
        return operatorSchema.equals(BUILT_IN) ? symbol : "OPERATOR(" + operatorSchema + "." + symbol + ")";
    }
}
