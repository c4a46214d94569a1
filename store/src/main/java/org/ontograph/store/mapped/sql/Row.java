package org.ontograph.store.mapped.sql;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ontograph.store.mapped.catalog.ElementTable;

/**
 * A row of a mapped table within an SQL statement.
 *
 * @param columns SQL for the columns that are at hand, which include the key
 * @param optional whether there may be no row, so that all of them are null
 */
public record Row(ElementTable table, Map<String, String> columns, boolean optional) {
    /** The row whose key is these expressions. */
    public static Row ofKey(ElementTable table, List<String> key, boolean optional) {
        Map<String, String> columns = new LinkedHashMap<>();
        for (int i = 0; i < key.size(); i++) {
            columns.put(table.key().get(i), key.get(i));
        }
        return new Row(table, columns, optional);
    }

    static Row ofAlias(ElementTable table, String alias, boolean optional) {
        Map<String, String> columns = new LinkedHashMap<>();
        table.columns().forEach(column -> columns.put(column.name(), column.in(alias)));
        return new Row(table, columns, optional);
    }

    public List<String> key() {
        return table.key().stream()
                .map(name -> requireNonNull(columns.get(name)))
                .toList();
    }

    /** SQL for whether there is a row. */
    public String isPresent() {
        return optional ? key().get(0) + " IS NOT NULL" : "true";
    }

    /** SQL for whether it is the same row as another of its table; null if either is absent. */
    public String isSameAs(Row other) {
        List<String> one = key();
        List<String> two = other.key();
        return IntStream.range(0, one.size())
                .mapToObj(i -> one.get(i) + " "
                        + table.column(table.key().get(i)).type().operator("=") + " " + two.get(i))
                .collect(Collectors.joining(" AND ", "(", ")"));
    }

    public Row withOptional(boolean mayBeAbsent) {
        return new Row(table, columns, mayBeAbsent);
    }
}
