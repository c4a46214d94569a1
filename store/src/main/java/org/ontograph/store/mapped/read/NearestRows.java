package org.ontograph.store.mapped.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.store.catalog.IndexDefinition;
import org.ontograph.store.mapped.catalog.ColumnKind;
import org.ontograph.store.mapped.catalog.ElementTable;
import org.ontograph.store.mapped.catalog.SqlType;
import org.ontograph.store.mapped.sql.ElementKey;
import org.ontograph.store.mapped.sql.Joins;
import org.ontograph.store.mapped.sql.NumberedInput;
import org.ontograph.store.mapped.sql.RecordReader;
import org.ontograph.store.mapped.sql.Row;
import org.ontograph.store.mapped.sql.TypedSql;
import org.ontograph.store.sql.SqlText;

/** Finds the rows whose pgvector column is nearest to a vector, by that column's own index if it has one. */
public final class NearestRows {
    /** A node or a relationship, and pgvector's distance. */
    public record Neighbour(EntityValue entity, double distance) {}

    private final ReadScope scope;
    private final IndexDefinition index;
    private final String operator;

    NearestRows(ReadScope scope, IndexDefinition index, String operator) {
        this.scope = scope;
        this.index = index;
        this.operator = operator;
    }

    /** @param among the ids to choose from; null for all */
    public List<Neighbour> find(double[] vector, int k, long @Nullable [] among) {
        String label = index.labelsOrTypes().get(0);
        String property = index.properties().get(0);
        List<ElementTable> tables = scope.mapping().toRead(index.entity(), List.of(label));
        if (tables.isEmpty()
                || !tables.stream()
                        .allMatch(table -> table.hasProperty(property)
                                && table.column(property).propertyType().is(ColumnKind.VECTOR))) {
            throw Status.PROCEDURE_CALL_FAILED.exception(
                    "The index '" + index.name() + "' is on the vector column `" + property + "` of `" + label
                            + "`, which no longer exists or which the current role may not read.");
        }
        String text = Arrays.stream(vector)
                .mapToObj(number -> Float.toString((float) number))
                .collect(Collectors.joining(",", "[", "]"));
        List<Neighbour> found = new ArrayList<>();
        for (ElementTable table : tables) {
            found.addAll(among == null ? ofAll(table, text, k) : ofSome(table, text, k, among));
        }
        return found.stream()
                .sorted(Comparator.comparingDouble(Neighbour::distance))
                .limit(k)
                .toList();
    }

    /** Whenever the index comes up short, as it does under a policy, a scan finds whatever there is. */
    private List<Neighbour> ofAll(ElementTable table, String vector, int k) {
        Joins joins = new Joins();
        Row row = joins.scan(table);
        String distance = distance(joins, row, vector);
        String query = joins.select(TypedSql.record(fields(row, distance))) + " ORDER BY " + distance;
        List<Neighbour> found = search(query + " LIMIT " + k, table, k);
        return found.size() == k ? found : search(query + " + 0 LIMIT " + k, table, k);
    }

    private List<Neighbour> search(String query, ElementTable table, int k) {
        return read(
                new RecordReader(scope.sql().packed("SELECT ontograph.run_nearest(?, ?::int4)", query, k)),
                table,
                false);
    }

    private List<Neighbour> ofSome(ElementTable table, String vector, int k, long[] among) {
        List<ElementKey> keys = scope
                .keysOf(index.entity(), Arrays.stream(among).distinct().toArray())
                .stream()
                .filter(key -> key != null && key.suits(table))
                .toList();
        KeyLookup lookup = new KeyLookup(table, keys);
        Row row = lookup.joinRow();
        String distance = distance(lookup.joins(), row, vector);
        return read(
                lookup.run(fields(row, distance), " ORDER BY " + distance + " + 0 LIMIT " + k, scope.sql()),
                table,
                true);
    }

    private String distance(Joins joins, Row row, String vector) {
        SqlType type = row.table().column(index.properties().get(0)).type();
        String column = joins.column(row, index.properties().get(0));
        joins.require(column + " IS NOT NULL");
        return "(" + column + " " + type.operator(operator) + " " + SqlText.literal(vector) + "::" + type.name() + ")";
    }

    private static List<String> fields(Row row, String distance) {
        return Stream.concat(TypedSql.keyFields(row).stream(), Stream.of(distance))
                .toList();
    }

    /** A zero vector has no cosine distance. */
    private List<Neighbour> read(RecordReader records, ElementTable table, boolean withPlace) {
        Handles handles = new Handles(scope);
        List<Neighbour> found = new ArrayList<>();
        while (records.next()) {
            if (withPlace) {
                NumberedInput.place(records);
            }
            EntityValue entity = (EntityValue) handles.read(records, table, false);
            double distance = ((FloatValue) records.value(SqlType.DOUBLE)).value();
            if (!Double.isNaN(distance)) {
                found.add(new Neighbour(entity, distance));
            }
        }
        return found;
    }
}
