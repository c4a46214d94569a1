package org.ontograph.store.mapped.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.Comparisons;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.mapped.catalog.ElementTable;
import org.ontograph.store.mapped.catalog.SqlType;
import org.ontograph.store.mapped.sql.Comparand;
import org.ontograph.store.mapped.sql.Joins;
import org.ontograph.store.mapped.sql.NumberedInput;
import org.ontograph.store.mapped.sql.RecordReader;
import org.ontograph.store.mapped.sql.Row;
import org.ontograph.store.mapped.sql.TypedComparison;
import org.ontograph.store.mapped.sql.TypedSql;
import org.ontograph.store.sql.Sql;

/** Finds the rows of one table whose properties equal each of some tuples. */
record PropertySeek(ReadScope scope, ElementTable table, List<String> keys, List<List<Value>> tuples) {
    /** Adds each row to the list of its tuple. */
    void addTo(List<List<EntityValue>> found) {
        if (!keys.stream().allMatch(table::hasProperty)) {
            return;
        }
        Joins joins = new Joins();
        Row row = joins.scan(table);
        List<Integer> sources = new ArrayList<>();
        List<Comparand> comparands = new ArrayList<>();
        List<Integer> places =
                IntStream.range(0, tuples.size()).filter(this::mayMatch).boxed().toList();
        for (int i = 0; i < keys.size(); i++) {
            int position = i;
            SqlType type = typeOf(position);
            if (TypedSql.isComparable(type)
                    && places.stream()
                            .allMatch(
                                    place -> isWritable(type, tuples.get(place).get(position)))) {
                joins.require(TypedComparison.equal(type, joins.column(row, keys.get(i)), comparand -> {
                    sources.add(position);
                    comparands.add(comparand);
                    return "given.c" + (comparands.size() - 1) + "::" + comparand.sqlType();
                }));
            }
        }
        if (!places.isEmpty() && comparands.isEmpty()) {
            scan(places, found);
        } else if (!places.isEmpty()) {
            joins.join(NumberedInput.ofParameters(comparands.size()));
            List<String> fields = new ArrayList<>(List.of("given.place"));
            fields.addAll(Handles.fields(joins, row, true));
            String query = joins.select(TypedSql.record(fields));
            KeyLookup.inHalves(places, some -> seek(query, some, texts(some, sources, comparands), found));
        }
    }

    private Object[] texts(List<Integer> places, List<Integer> sources, List<Comparand> comparands) {
        return IntStream.range(0, comparands.size())
                .mapToObj(i -> places.stream()
                        .map(place -> comparands
                                .get(i)
                                .write(tuples.get(place).get(sources.get(i)))
                                .orElseThrow())
                        .toList())
                .toArray();
    }

    private void seek(String query, List<Integer> places, Object[] parameters, List<List<EntityValue>> found) {
        RecordReader records;
        try {
            records = new RecordReader(scope.sql().packed(query, parameters));
        } catch (CypherException e) {
            if (places.size() > 1 || !Sql.isTooLarge(e)) {
                throw e;
            }
            scan(places, found);
            return;
        }
        Handles handles = new Handles(scope);
        while (records.next()) {
            int place = places.get(NumberedInput.place(records));
            addIfEqual((EntityValue) handles.read(records, table, true), place, found);
        }
    }

    /** For values that SQL cannot compare as Cypher does. */
    private void scan(List<Integer> places, List<List<EntityValue>> found) {
        Map<List<Value>, List<Integer>> wanted = places.stream().collect(Collectors.groupingBy(tuples::get));
        TableScan scan = new TableScan(scope, List.of(table));
        for (List<EntityValue> batch = scan.next(); !batch.isEmpty(); batch = scan.next()) {
            for (EntityValue entity : batch) {
                wanted.getOrDefault(keys.stream().map(entity::property).toList(), List.of())
                        .forEach(place -> addIfEqual(entity, place, found));
            }
        }
    }

    private void addIfEqual(EntityValue entity, int place, List<List<EntityValue>> found) {
        if (IntStream.range(0, keys.size())
                .allMatch(i -> Comparisons.equal(
                                entity.property(keys.get(i)), tuples.get(place).get(i))
                        == BooleanValue.TRUE)) {
            found.get(place).add(entity);
        }
    }

    private boolean mayMatch(int place) {
        return IntStream.range(0, keys.size()).noneMatch(i -> {
            Value value = tuples.get(place).get(i);
            return value.isNull() || (TypedSql.isComparable(typeOf(i)) && Comparand.equalsNone(typeOf(i), value));
        });
    }

    private SqlType typeOf(int position) {
        return table.column(keys.get(position)).propertyType();
    }

    private static boolean isWritable(SqlType type, Value value) {
        return new Comparand(type, Comparand.Role.EQUAL).write(value).isPresent();
    }
}
