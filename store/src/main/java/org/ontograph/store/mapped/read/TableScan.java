package org.ontograph.store.mapped.read;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.graph.Cursor;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.mapped.catalog.ElementTable;
import org.ontograph.store.mapped.catalog.SqlType;
import org.ontograph.store.mapped.sql.ElementKey;
import org.ontograph.store.mapped.sql.Joins;
import org.ontograph.store.mapped.sql.RecordReader;
import org.ontograph.store.mapped.sql.Row;
import org.ontograph.store.mapped.sql.TypedSql;
import org.ontograph.store.sql.Sql;

/** The nodes or relationships of some tables, in pages by their keys, so that no cursor stays open in the database. */
final class TableScan implements Cursor<EntityValue> {
    private static final int BATCH = 1024;
    private static final int LARGEST_PAGE = 16 * BATCH;

    /** @param limit how many rows were asked for; a page with fewer is the last */
    record Page(RecordReader records, int limit) {}

    private final ReadScope scope;
    private final Deque<ElementTable> tables;
    private final Function<Row, String> condition;
    private final Deque<EntityValue> ready = new ArrayDeque<>();
    private @Nullable ElementKey last;
    private int page = BATCH;
    private int largestPage = LARGEST_PAGE;

    TableScan(ReadScope scope, List<ElementTable> tables) {
        this(scope, tables, row -> "true");
    }

    TableScan(ReadScope scope, List<ElementTable> tables, Function<Row, String> condition) {
        this.scope = scope;
        this.tables = new ArrayDeque<>(tables);
        this.condition = condition;
    }

    @Override
    public List<EntityValue> next() {
        while (ready.isEmpty() && !tables.isEmpty()) {
            readPage(tables.element());
        }
        List<EntityValue> batch = new ArrayList<>();
        while (batch.size() < BATCH && !ready.isEmpty()) {
            batch.add(ready.remove());
        }
        return batch;
    }

    /** Some fields of so many rows, or of fewer if that is too large, in the order of their keys, after a key or from the start. */
    static Page page(
            ElementTable table,
            @Nullable ElementKey last,
            int rows,
            BiFunction<Joins, Row, List<String>> fields,
            Sql sql) {
        try {
            return new Page(read(table, last, rows, fields, sql), rows);
        } catch (CypherException failure) {
            if (rows == 1 || !Sql.isTooLarge(failure)) {
                throw failure;
            }
            return page(table, last, Math.max(1, rows / 4), fields, sql);
        }
    }

    private static RecordReader read(
            ElementTable table,
            @Nullable ElementKey last,
            int rows,
            BiFunction<Joins, Row, List<String>> fields,
            Sql sql) {
        Joins joins = new Joins();
        Row row = joins.scan(table);
        List<String> parameters = new ArrayList<>();
        if (last != null) {
            joins.require(after(row, last, parameters));
        }
        String record = TypedSql.record(fields.apply(joins, row));
        return new RecordReader(sql.packed(
                joins.select(record) + " ORDER BY " + String.join(", ", row.key()) + " LIMIT " + rows,
                parameters.toArray()));
    }

    private void readPage(ElementTable table) {
        // The first page brings its data along. Whether later ones need theirs shows when their handles are used.
        boolean withData = last == null || table.entity() == Entity.RELATIONSHIP;
        BiFunction<Joins, Row, List<String>> fields = (joins, row) -> {
            joins.require(condition.apply(row));
            return Handles.fields(joins, row, withData);
        };
        Page read = page(table, last, page, fields, scope.sql());
        if (read.limit() < page) {
            page = read.limit();
            largestPage = page;
        }
        RecordReader records = read.records();
        Handles handles = new Handles(scope);
        while (records.next()) {
            Value entity = handles.read(records, table, withData);
            ready.add((EntityValue) entity);
            last = Handles.keyOf(entity, table);
        }
        if (ready.size() < page) {
            tables.remove();
            last = null;
            page = Math.min(BATCH, largestPage);
        } else {
            page = Math.min(largestPage, 4 * page);
        }
    }

    /** One comparison of rows reaches an index, but has only one operator for all the columns. */
    private static String after(Row row, ElementKey key, List<String> parameters) {
        List<String> columns = row.key();
        List<SqlType> types = row.table().key().stream()
                .map(name -> row.table().column(name).type())
                .toList();
        IntFunction<String> bound = i -> {
            parameters.add(key.parts().get(i));
            return "(SELECT " + TypedSql.keyValue(types.get(i), "?::text") + ")";
        };
        if (types.stream().map(type -> type.operator(">")).distinct().count() == 1) {
            return "(" + String.join(", ", columns) + ") " + types.get(0).operator(">") + " ("
                    + IntStream.range(0, columns.size()).mapToObj(bound).collect(Collectors.joining(", ")) + ")";
        }
        StringBuilder test = new StringBuilder();
        for (int i = 0; i < columns.size(); i++) {
            test.append(columns.get(i) + " " + types.get(i).operator(">=") + " " + bound.apply(i))
                    .append(" AND (" + columns.get(i) + " " + types.get(i).operator(">") + " " + bound.apply(i)
                            + " OR ");
        }
        return test + "false" + ")".repeat(columns.size());
    }
}
