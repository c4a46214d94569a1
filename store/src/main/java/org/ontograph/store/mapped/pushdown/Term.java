package org.ontograph.store.mapped.pushdown;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.store.mapped.catalog.ElementTable;
import org.ontograph.store.mapped.catalog.SqlType;
import org.ontograph.store.mapped.sql.Row;
import org.ontograph.store.mapped.sql.TypedSql;
import org.ontograph.store.pushdown.Untranslatable;

/** A Cypher value in SQL. */
sealed interface Term {
    Term NULL = new Null();

    /** Null in every row, as a property that the table lacks. */
    record Null() implements Term {}

    /**
     * A value of one SQL type.
     *
     * @param sql it needs no parentheses
     * @param isTotal whether it is a sum of floats, and null stands for the integer 0 that Cypher gives for none
     */
    record Scalar(SqlType type, String sql, boolean isTotal) implements Term {
        Scalar(SqlType type, String sql) {
            this(type, sql, false);
        }

        /** For uses in which 0 and 0.0 are alike. */
        Scalar asFloat() {
            return isTotal ? new Scalar(type, "coalesce(" + sql + ", 0)") : this;
        }

        Scalar canonical() {
            return new Scalar(TypedSql.canonicalType(type), TypedSql.canonical(type, sql), isTotal);
        }

        /** In a form that SQL groups as Cypher does. */
        Scalar asGroupKey() {
            if (!TypedSql.isComparable(type)) {
                throw new Untranslatable();
            }
            return TypedSql.groupsAsItIs(type) ? this : canonical();
        }

        /** The type that values of all these types can be {@link #convertedTo}. */
        static SqlType commonType(Collection<SqlType> types) {
            Set<SqlType> distinct = new HashSet<>(types);
            if (distinct.size() > 1) {
                distinct = types.stream().map(TypedSql::canonicalType).collect(Collectors.toSet());
            }
            if (distinct.equals(Set.of(SqlType.INTEGER, SqlType.BIGINT))) {
                return SqlType.BIGINT;
            } else if (distinct.size() != 1) {
                throw new Untranslatable();
            }
            return distinct.iterator().next();
        }

        String convertedTo(SqlType common) {
            return type.equals(common) ? sql : canonical().sql;
        }
    }

    /** A node or a relationship: a row for each table that it may be from, of which at most one is present. */
    record Element(List<Row> rows) implements Term {
        static Element of(Row row) {
            return new Element(List.of(row));
        }

        Entity entity() {
            return rows.get(0).table().entity();
        }

        Optional<Row> rowOf(ElementTable table) {
            return rows.stream().filter(row -> row.table().equals(table)).findFirst();
        }

        String isPresent() {
            return anyPresent(rows);
        }

        static String anyPresent(List<Row> rows) {
            return rows.stream().allMatch(Row::optional)
                    ? anyOf(rows.stream().map(Row::isPresent).toList())
                    : "true";
        }

        /** SQL that is true if it is the same as another, and otherwise false or null. */
        String isSameAs(Element other) {
            return anyOf(rows.stream()
                    .flatMap(row -> other.rowOf(row.table()).map(row::isSameAs).stream())
                    .toList());
        }

        private static String anyOf(List<String> conditions) {
            return conditions.isEmpty() ? "false" : "(" + String.join(" OR ", conditions) + ")";
        }
    }
}
