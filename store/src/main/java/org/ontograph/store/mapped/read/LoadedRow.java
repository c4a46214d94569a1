package org.ontograph.store.mapped.read;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.mapped.catalog.Column;
import org.ontograph.store.mapped.catalog.ElementTable;
import org.ontograph.store.mapped.sql.Joins;
import org.ontograph.store.mapped.sql.RecordReader;
import org.ontograph.store.mapped.sql.Row;
import org.ontograph.store.mapped.sql.TypedSql;

/** The properties of one row. A large value stays in the database until it is asked for. */
final class LoadedRow {
    private static final int LARGEST_AT_ONCE = 2048;

    private final Value[] values;
    private int @Nullable [] leftOutBytes;

    private LoadedRow(int properties) {
        values = new Value[properties];
        Arrays.fill(values, NullValue.NULL);
    }

    /** For a row that has been deleted since its key was read. */
    static LoadedRow empty(ElementTable table) {
        return new LoadedRow(table.properties().size());
    }

    /** Two fields: the values that are small, and the sizes of the others. */
    static List<String> fields(Joins joins, Row row) {
        StringJoiner values = new StringJoiner(", ", "ROW(", ")");
        StringJoiner sizes = new StringJoiner(", ", "ROW(", ")");
        for (Column property : row.table().properties()) {
            String column = joins.column(row, property.name());
            String field = TypedSql.field(property.propertyType(), column);
            if (property.propertyType().isUnbounded()) {
                String size = "pg_column_size(" + column + ")";
                values.add("CASE WHEN " + size + " <= " + LARGEST_AT_ONCE + " THEN " + field + " END");
                sizes.add(size + "::int8");
            } else {
                values.add(field);
            }
        }
        return List.of(values.toString(), sizes.toString());
    }

    static LoadedRow read(RecordReader record, ElementTable table) {
        List<Column> properties = table.properties();
        LoadedRow row = new LoadedRow(properties.size());
        record.enter();
        Arrays.setAll(row.values, place -> record.value(properties.get(place).propertyType()));
        record.enter();
        for (int place = 0; place < properties.size(); place++) {
            long bytes = properties.get(place).propertyType().isUnbounded() ? record.number() : 0;
            if (bytes > LARGEST_AT_ONCE) {
                row.leftOutBytes = row.leftOutBytes == null ? new int[properties.size()] : row.leftOutBytes;
                row.leftOutBytes[place] = (int) bytes;
            }
        }
        return row;
    }

    Value value(int place) {
        return values[place];
    }

    boolean isLeftOut(int place) {
        return leftOutBytes(place) > 0;
    }

    /** As stored, and so perhaps compressed. */
    int leftOutBytes(int place) {
        return leftOutBytes == null ? 0 : leftOutBytes[place];
    }

    void complete(int place, Value value) {
        values[place] = value;
        requireNonNull(leftOutBytes)[place] = 0;
    }
}
