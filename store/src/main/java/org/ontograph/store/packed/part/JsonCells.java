package org.ontograph.store.packed.part;

import java.util.List;
import java.util.stream.Stream;
import org.ontograph.store.sql.PackedRows;
import org.ontograph.store.sql.Sql;

/** Reads one JSON value for each row of a span, leaving out what is too large to be worth packing. */
public final class JsonCells {
    /** Larger values stay in the tables. */
    static final int MOST_VALUE_BYTES = 2048;

    /** A larger row would have to be fetched and decompressed for each of its properties. */
    static final int MOST_ROW_BYTES = 16_384;

    /** SQL for all of a row's properties, or an empty text if they stay in the tables. */
    public static final String SMALL_DOCUMENT = "CASE WHEN pg_column_size(properties) > " + MOST_VALUE_BYTES
            + " THEN '' WHEN pg_column_compression(properties) IS NOT NULL AND pg_column_size(properties || '{}') > "
            + MOST_VALUE_BYTES + " THEN '' ELSE properties::text END";

    private static final int PAGE_ROWS = 4096;

    @FunctionalInterface
    interface Visitor {
        void visit(int offset, byte[] json);
    }

    private JsonCells() {}

    /**
     * @param rows a query for {@code id} and a {@code cell} of text, null for none, whose last two parameters are a range
     *     of ids
     */
    static void read(Sql sql, String rows, List<String> parameters, IdSpan span, Visitor visitor) {
        String query = "SELECT " + PackedRows.record(PackedRows.int8("id"), PackedRows.text("cell")) + " FROM (" + rows
                + " OFFSET 0) cells WHERE cell IS NOT NULL LIMIT " + PAGE_ROWS;
        long last = span.first() - 1;
        for (int count = PAGE_ROWS; count == PAGE_ROWS && last != span.last(); ) {
            PackedRows page = sql.packed(
                    query,
                    Stream.concat(parameters.stream(), Stream.of(last + 1, span.last()))
                            .toArray());
            for (count = 0; page.hasNext(); count++) {
                last = page.readLong();
                visitor.visit(span.offset(last), page.readUtf8());
            }
        }
    }

    static String inSpan(String table) {
        return " FROM " + table + " WHERE id BETWEEN ?::int8 AND ?::int8 ORDER BY id";
    }
}
