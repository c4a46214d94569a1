package org.ontograph.store.mapped.read;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.store.mapped.catalog.ElementTable;
import org.ontograph.store.mapped.sql.ElementKey;
import org.ontograph.store.mapped.sql.Joins;
import org.ontograph.store.mapped.sql.NumberedInput;
import org.ontograph.store.mapped.sql.RecordReader;
import org.ontograph.store.mapped.sql.Row;
import org.ontograph.store.mapped.sql.TypedSql;
import org.ontograph.store.sql.Sql;

/** A query that starts from a list of keys of one table. Each of its records tells which key it is for. */
final class KeyLookup {
    private final ElementTable table;
    private final Joins joins = new Joins();
    private final Row given;
    private final Object[] parameters;

    KeyLookup(ElementTable table, List<ElementKey> keys) {
        this.table = table;
        List<String> columns = new ArrayList<>();
        if (table.hasIntegerKey()) {
            joins.join("unnest(?::int8[]) WITH ORDINALITY given (c0, place)");
            columns.add("given.c0");
            parameters =
                    new Object[] {keys.stream().mapToLong(ElementKey::number).toArray()};
        } else {
            int width = table.key().size();
            joins.join(NumberedInput.ofParameters(width));
            List<List<String>> parts = keys.stream().map(ElementKey::parts).toList();
            parameters = new Object[width];
            for (int i = 0; i < width; i++) {
                int column = i;
                columns.add(TypedSql.keyValue(table.column(table.key().get(i)).type(), "given.c" + i));
                parameters[i] = parts.stream().map(key -> key.get(column)).toList();
            }
        }
        given = Row.ofKey(table, columns, false);
    }

    /** Runs a read, and if its result is too large, for each half of the items. */
    static <T> void inHalves(List<T> items, Consumer<List<T>> read) {
        try {
            read.accept(items);
        } catch (CypherException e) {
            if (items.size() < 2 || !Sql.isTooLarge(e)) {
                throw e;
            }
            inHalves(items.subList(0, items.size() / 2), read);
            inHalves(items.subList(items.size() / 2, items.size()), read);
        }
    }

    Joins joins() {
        return joins;
    }

    /** The row of a key that is known to exist, which is joined only if more than the key is needed. */
    Row given() {
        return given;
    }

    /** Joins the row of each key that has one. */
    Row joinRow() {
        Row row = joins.scan(table);
        joins.require(row.isSameAs(given));
        return row;
    }

    /** Records that do not tell their key, each once. */
    RecordReader runDistinct(List<String> fields, Sql sql) {
        return new RecordReader(sql.packed(joins.select("DISTINCT " + TypedSql.record(fields)), parameters));
    }

    RecordReader run(List<String> fields, Sql sql) {
        return run(fields, "", sql);
    }

    /** @param ending the clauses after WHERE */
    RecordReader run(List<String> fields, String ending, Sql sql) {
        List<String> all =
                Stream.concat(Stream.of("given.place"), fields.stream()).toList();
        return new RecordReader(sql.packed(joins.select(TypedSql.record(all)) + ending, parameters));
    }
}
