package org.ontograph.store.mapped.sql;

import java.util.Optional;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.mapped.catalog.ColumnKind;
import org.ontograph.store.mapped.catalog.SqlType;

/**
 * Cypher's comparisons of typed values, in forms that reach a column's index. They differ from SQL's in that NaN is
 * neither equal to nor greater than anything, -0.0 is less than 0, and text goes by its code points.
 */
public final class TypedComparison {
    /** Gives SQL for the value that a column is compared with. */
    @FunctionalInterface
    public interface Given {
        String as(Comparand comparand);
    }

    private TypedComparison() {}

    /** For a type that is comparable. */
    public static String equal(SqlType type, String sql, Given given) {
        if (isRounded(type)) {
            return "(" + operand(type, sql) + " BETWEEN " + given.as(new Comparand(type, Comparand.Role.CEILING))
                    + " AND " + given.as(new Comparand(type, Comparand.Role.FLOOR)) + ")";
        }
        return matches(type, sql, given);
    }

    /** That a value is among those of an array. Empty for a type whose values cannot be listed. */
    public static Optional<String> among(SqlType type, String sql, Given array) {
        return isRounded(type)
                ? Optional.empty()
                : Optional.of(matches(type, sql, comparand -> "ANY (" + array.as(comparand) + ")"));
    }

    /** That a value of a comparable type is above or below a given one. */
    public static String beyond(SqlType type, String sql, boolean above, boolean orEqual, Given given) {
        SqlType compared = type.cypherKind() == Value.Kind.STRING ? SqlType.TEXT : type;
        String own = type.is(ColumnKind.UUID) ? TypedSql.canonical(type, sql) : orderOperand(type, sql);
        String limit =
                given.as(new Comparand(compared, above == orEqual ? Comparand.Role.CEILING : Comparand.Role.FLOOR));
        if (isBinaryFloat(type)) {
            return above ? floatAbove(own, limit, orEqual) : floatAbove(limit, own, orEqual);
        }
        String test = own + (above ? " >" : " <") + (orEqual ? "= " : " ") + limit;
        return above && mayBeNaN(type) ? unlessNaN(test, own, limit) : "(" + test + ")";
    }

    /** Of two values that SQL has; empty if their types do not go together. */
    public static Optional<String> equal(SqlType type, String sql, SqlType otherType, String other) {
        if (type.equals(otherType)
                && TypedSql.isComparable(type)
                && TypedSql.groupsAsItIs(type)
                && !type.is(ColumnKind.MONEY)) {
            String test = sql + " = " + other;
            return Optional.of(type.cypherKind() == Value.Kind.FLOAT ? unlessNaN(test, sql, other) : "(" + test + ")");
        }
        return inCommon(
                type,
                sql,
                otherType,
                other,
                (common, one, two) -> common == Value.Kind.FLOAT
                        ? unlessNaN(one + " = " + two, one, two)
                        : "(" + one + " = " + two + ")");
    }

    /** That the first of two values that SQL has is the greater; empty if their types do not go together. */
    public static Optional<String> above(SqlType type, String sql, SqlType otherType, String other, boolean orEqual) {
        String operator = orEqual ? " >= " : " > ";
        if (type.is(ColumnKind.DECIMAL) && (otherType.is(ColumnKind.DECIMAL) || otherType.is(ColumnKind.INTEGER))) {
            return Optional.of(unlessNaN(sql + operator + other, sql, other));
        }
        return inCommon(
                type,
                sql,
                otherType,
                other,
                (common, one, two) ->
                        common == Value.Kind.FLOAT ? floatAbove(one, two, orEqual) : "(" + one + operator + two + ")");
    }

    @FunctionalInterface
    private interface Test {
        String of(Value.Kind common, String one, String two);
    }

    private static Optional<String> inCommon(SqlType type, String sql, SqlType otherType, String other, Test test) {
        if (type.cypherKind() == otherType.cypherKind() && TypedSql.isComparable(type)) {
            return Optional.of(test.of(type.cypherKind(), plain(type, sql), plain(otherType, other)));
        }
        return fitsFloat(type) && fitsFloat(otherType)
                ? Optional.of(test.of(
                        Value.Kind.FLOAT,
                        TypedSql.canonical(type, sql) + "::float8",
                        TypedSql.canonical(otherType, other) + "::float8"))
                : Optional.empty();
    }

    private static String plain(SqlType type, String sql) {
        return type.is(ColumnKind.INTEGER) ? sql : TypedSql.canonical(type, sql);
    }

    private static boolean fitsFloat(SqlType type) {
        return type.is(ColumnKind.INTEGER) || type.cypherKind() == Value.Kind.FLOAT;
    }

    /** Where SQL's equality is wider than Cypher's, it finds the rows, and Cypher's then picks among them. */
    private static String matches(SqlType type, String sql, Given given) {
        String other = given.as(new Comparand(type, Comparand.Role.EQUAL));
        return switch (type.kind()) {
            case FOLDED ->
                "(" + sql + " " + type.operator("=") + " " + other + " AND " + TypedSql.canonical(type, sql) + " = "
                        + given.as(new Comparand(SqlType.TEXT, Comparand.Role.EQUAL)) + ")";
            case WHOLE -> "(" + sql + " = " + other + " OR (" + sql + " = 'NaN' AND NULL))";
            default -> "(" + operand(type, sql) + " = " + other + ")";
        };
    }

    private static String operand(SqlType type, String sql) {
        return switch (type.kind()) {
            case REAL, OTHER -> TypedSql.canonical(type, sql);
            case MONEY -> sql + "::numeric";
            default -> sql;
        };
    }

    private static String orderOperand(SqlType type, String sql) {
        return type.kind() == ColumnKind.REAL || type.kind() == ColumnKind.MONEY
                ? operand(type, sql)
                : TypedSql.sortKey(type, sql);
    }

    /** Whether many values of the type are one float. */
    private static boolean isRounded(SqlType type) {
        return type.kind() == ColumnKind.NUMERIC || type.kind() == ColumnKind.MONEY;
    }

    private static boolean isBinaryFloat(SqlType type) {
        return type.kind() == ColumnKind.DOUBLE || type.kind() == ColumnKind.REAL;
    }

    private static boolean mayBeNaN(SqlType type) {
        return type.kind() == ColumnKind.DECIMAL || type.kind() == ColumnKind.NUMERIC;
    }

    private static String unlessNaN(String test, String one, String other) {
        return "(" + test + " AND (" + one + " <> 'NaN' OR " + other + " IS NULL))";
    }

    /** A zero's sign is the first of its bytes. */
    private static String floatAbove(String one, String other, boolean orEqual) {
        String signs = "float8send(" + one + ") " + (orEqual ? "<=" : "<") + " float8send(" + other + ")";
        return "(" + one + " >= " + other + " AND (" + one + " <> 'NaN' OR " + other + " IS NULL) AND (" + one + " <> "
                + other + " OR " + signs + "))";
    }
}
