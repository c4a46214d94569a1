package org.ontograph.store.packed.part;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.ontograph.store.sql.Sql;

/** Columns of ids for each name, in the form that PostgreSQL produces fastest: one value for each column of a group. */
final class IdGroups {
    record Group(String name, List<LongBuffer> columns) {
        int size() {
            return columns.get(0).limit();
        }

        long get(int column, int row) {
            return columns.get(column).get(row);
        }
    }

    private IdGroups() {}

    /** The rows whose first column is in a span, grouped by one more column, which the name is made from. */
    static List<Group> read(Sql sql, String table, IdSpan span, String groupedBy, String name, List<String> columns) {
        String aggregates = columns.stream()
                .map(column -> "string_agg(int8send(" + column + "), '')")
                .collect(Collectors.joining(", "));
        return sql.list(
                "SELECT " + name + ", " + aggregates + " FROM " + table + " WHERE " + columns.get(0)
                        + " BETWEEN ?::int8 AND ?::int8 GROUP BY " + groupedBy,
                row -> {
                    String groupName = row.getString(1);
                    List<LongBuffer> ids = new ArrayList<>();
                    while (ids.size() < columns.size()) {
                        ids.add(ByteBuffer.wrap(row.getBytes(2 + ids.size())).asLongBuffer());
                    }
                    return new Group(groupName, ids);
                },
                span.first(),
                span.last());
    }
}
