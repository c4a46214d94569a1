package org.ontograph.store.mapped.pushdown;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.mapped.catalog.ColumnKind;
import org.ontograph.store.mapped.catalog.ElementTable;
import org.ontograph.store.mapped.catalog.SqlType;
import org.ontograph.store.mapped.read.Handles;
import org.ontograph.store.mapped.sql.Comparand;
import org.ontograph.store.mapped.sql.ElementKey;
import org.ontograph.store.mapped.sql.TypedSql;
import org.ontograph.store.pushdown.Untranslatable;
import org.ontograph.store.sql.SqlText;

/** How a value that Java computes is written for a statement. */
sealed interface OperandForm {
    String sqlType();

    /**
     * The value as PostgreSQL reads it from text; null for SQL's.
     *
     * @throws Untranslatable if SQL would not treat it as Cypher does
     */
    @Nullable
    String write(Value value);

    /** One side of a comparison. */
    record Compared(Comparand comparand) implements OperandForm {
        @Override
        public String sqlType() {
            return comparand.sqlType();
        }

        @Override
        public @Nullable String write(Value value) {
            return value.isNull() ? null : comparand.write(value).orElseThrow(Untranslatable::new);
        }
    }

    /** A value that may become a result, and so must be of just this type. */
    record Typed(SqlType type) implements OperandForm {
        @Override
        public String sqlType() {
            return new Comparand(type, Comparand.Role.EQUAL).sqlType();
        }

        @Override
        public @Nullable String write(Value value) {
            if (!value.isNull() && value.kind() != type.cypherKind()) {
                throw new Untranslatable();
            }
            return new Compared(new Comparand(type, Comparand.Role.EQUAL)).write(value);
        }
    }

    /** The list of an IN. Only its being empty tells null from false, so it must not become so. */
    record Choices(Comparand comparand) implements OperandForm {
        @Override
        public String sqlType() {
            return comparand.sqlType() + "[]";
        }

        @Override
        public String write(Value value) {
            if (!(value instanceof ListValue list)) {
                throw new Untranslatable();
            }
            List<@Nullable String> texts = new ArrayList<>();
            for (Value choice : list.elements()) {
                if (choice.isNull() || !Comparand.equalsNone(comparand.type(), choice)) {
                    texts.add(new Compared(comparand).write(choice));
                }
            }
            if (texts.isEmpty() && list.size() > 0) {
                throw new Untranslatable();
            }
            return SqlText.arrayText(texts);
        }
    }

    /** A column of the key of a node or a relationship; null if that is not from this table. */
    record KeyColumn(ElementTable table, int place) implements OperandForm {
        @Override
        public String sqlType() {
            return table.hasIntegerKey() ? "int8" : staysText() ? "text" : type().name();
        }

        /** The column's value, from SQL for an operand of this form. */
        String valueOf(String operand) {
            return staysText() ? TypedSql.keyValue(type(), operand) : operand;
        }

        /** A cast would read money by the session's locale. */
        private boolean staysText() {
            return type().kind() == ColumnKind.MONEY;
        }

        private SqlType type() {
            return table.column(table.key().get(place)).type();
        }

        @Override
        public @Nullable String write(Value value) {
            if (!value.isNull()
                    && value.kind() != (table.entity() == Entity.NODE ? Value.Kind.NODE : Value.Kind.RELATIONSHIP)) {
                throw new Untranslatable();
            }
            ElementKey key = Handles.keyOf(value, table);
            return key == null ? null : key.parts().get(place);
        }
    }

    /** Of SKIP or LIMIT. */
    record RowCount() implements OperandForm {
        @Override
        public String sqlType() {
            return "int8";
        }

        @Override
        public String write(Value value) {
            if (value instanceof IntegerValue rows && rows.value() >= 0) {
                return Long.toString(rows.value());
            }
            throw new Untranslatable();
        }
    }
}
