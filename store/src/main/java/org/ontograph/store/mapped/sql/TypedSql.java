package org.ontograph.store.mapped.sql;

import java.util.List;
import java.util.stream.IntStream;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.mapped.catalog.ColumnKind;
import org.ontograph.store.mapped.catalog.ElementTable;
import org.ontograph.store.mapped.catalog.SqlType;
import org.ontograph.store.sql.Sql;

/** SQL for what Cypher makes of a value of some type. Each method takes an expression that needs no parentheses. */
public final class TypedSql {
    private TypedSql() {}

    /** The value as the one SQL type that stands for its Cypher type: see {@link #canonicalType}. */
    public static String canonical(SqlType type, String sql) {
        if (type.isArray()) {
            return sql;
        }
        return switch (type.kind()) {
            case INTEGER -> sql + "::int8";
            case WHOLE -> "nullif(" + sql + ", 'NaN')::int8";
            // The shortest decimal, so that 0.1 stays 0.1.
            case REAL -> sql + "::text::float8";
            case DECIMAL -> sql + "::float8";
            case NUMERIC -> "ontograph.float_of(" + sql + ")";
            case MONEY -> sql + "::numeric::float8";
            case TEXT, FOLDED, UUID, ENUM -> "(" + sql + "::text COLLATE \"C\")";
            case OTHER -> "(CASE WHEN num_nonnulls(" + sql + ") = 1 THEN concat(" + sql + ") END COLLATE \"C\")";
            case JSON -> "nullif(" + jsonb(type, sql) + ", 'null')";
            default -> sql;
        };
    }

    public static SqlType canonicalType(SqlType type) {
        return switch (type.cypherKind()) {
            case INTEGER -> type.is(ColumnKind.INTEGER) ? SqlType.INTEGER : SqlType.BIGINT;
            case FLOAT -> SqlType.DOUBLE;
            case STRING -> SqlType.TEXT;
            default -> type.is(ColumnKind.JSON) ? SqlType.JSONB : type;
        };
    }

    /** Whether SQL can compare and order the values as Cypher does. */
    public static boolean isComparable(SqlType type) {
        return switch (type.cypherKind()) {
            case INTEGER, FLOAT, STRING, BOOLEAN, DATE, LOCAL_DATE_TIME, DATE_TIME, LOCAL_TIME -> true;
            default -> false;
        };
    }

    /** Whether comparable values, as they are, are equal in SQL just when they are equivalent in Cypher. */
    public static boolean groupsAsItIs(SqlType type) {
        return switch (type.kind()) {
            case WHOLE, NUMERIC, FOLDED, OTHER -> false;
            default -> true;
        };
    }

    /** What to order comparable values by. The column stays as it is where it can, so that an index gives the order. */
    public static String sortKey(SqlType type, String sql) {
        return switch (type.kind()) {
            case TEXT -> type.sortsByCodePoint() ? sql : canonical(type, sql);
            case WHOLE, FOLDED, ENUM, OTHER -> canonical(type, sql);
            default -> sql;
        };
    }

    /** Whether Cypher's value is null. */
    public static String isNull(SqlType type, String sql) {
        boolean differs = type.is(ColumnKind.JSON) || type.is(ColumnKind.WHOLE) || type.is(ColumnKind.OTHER);
        return "(" + (differs ? canonical(type, sql) : sql) + " IS NULL)";
    }

    /** The value in the form that {@link RecordReader#value} reads as a field of a record. */
    public static String field(SqlType type, String sql) {
        if (type.isArray()) {
            return "CASE WHEN " + sql + " IS NOT NULL THEN ROW(" + utf8("array_dims(" + sql + ")") + ", ARRAY(SELECT "
                    + field(type.element(), "element") + " FROM (SELECT unnest(" + sql + ") AS element) elements)) END";
        } else if (type.kind() == ColumnKind.VECTOR) {
            return "translate(" + sql + "::text, '[]', '{}')::float8[]";
        }
        boolean isText = type.cypherKind() == Value.Kind.STRING || type.kind() == ColumnKind.JSON;
        return isText ? utf8(canonical(type, sql)) : canonical(type, sql);
    }

    /** The key of a row in the fields that {@link RecordReader#key} reads. Their text depends on no setting. */
    public static List<String> keyFields(Row row) {
        List<String> key = row.key();
        ElementTable table = row.table();
        return table.hasIntegerKey()
                ? List.of(key.get(0) + "::int8")
                : IntStream.range(0, key.size())
                        .mapToObj(i ->
                                utf8(keyText(table.column(table.key().get(i)).type(), key.get(i))))
                        .toList();
    }

    /** The value of a key's column, from SQL for the text that {@link #keyFields} gave it. */
    public static String keyValue(SqlType type, String text) {
        return type.kind() == ColumnKind.MONEY
                ? "(SELECT ontograph.money_of(" + text + ", NULL::" + type.name() + "))"
                : text + "::" + type.name();
    }

    /** Fields as one record of a query for {@link Sql#packed}. */
    public static String record(List<String> fields) {
        return "record_send(ROW(" + String.join(", ", fields) + "))";
    }

    private static String jsonb(SqlType type, String sql) {
        boolean isJsonb = type.name().equals(SqlType.JSONB.name());
        return isJsonb ? "to_jsonb(" + sql + ")" : "ontograph.jsonb_of(to_json(" + sql + "))";
    }

    private static String keyText(SqlType type, String sql) {
        if (type.kind() == ColumnKind.MONEY) {
            return "ontograph.money_text(" + sql + ")";
        }
        return switch (type.isArray() ? ColumnKind.OTHER : type.kind()) {
            case DATE, TIMESTAMP -> "(to_json(" + sql + ") #>> '{}')";
            case TIMESTAMPTZ ->
                "replace(replace((to_json(" + sql
                        + " AT TIME ZONE 'UTC') #>> '{}') || 'Z', ' BCZ', 'Z BC'), 'yZ', 'y')";
            case BYTEA -> "(chr(92) || 'x' || encode(" + sql + ", 'hex'))";
            case INTERVAL, REAL, DOUBLE, OTHER -> "ontograph.key_text(" + sql + ")";
            default -> sql;
        };
    }

    /** Text is sent in the client's encoding, and bytes are not. */
    private static String utf8(String sql) {
        return "convert_to(" + sql + "::text, 'UTF8')";
    }
}
