package org.ontograph.store.mapped.catalog;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.ontograph.cypher.ast.Command;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.store.catalog.CatalogRow;
import org.ontograph.store.catalog.ConstraintDefinition;
import org.ontograph.store.catalog.GraphCatalog;
import org.ontograph.store.catalog.IndexDefinition;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.codec.ValueDecoder;
import org.ontograph.store.sql.Sql;

/** Reads a mapping in one statement, and what it adds to a graph's catalog. */
final class MappingLoader {
    /** Beyond the ids of the indexes that the graph's own catalog has. */
    private static final int FIRST_INDEX_ID = 1_000_000;

    private static final double USUAL_DISTINCT_VALUES = 200;

    private static final long FIRST_USER_OID = 16_384;

    /**
     * What a migration would have to touch to change a mapping.
     *
     * @param types those of the columns that are not built in
     * @param vacantNames those that mapped tables had and no table has, so that a new one may take their place
     */
    record Dependencies(List<Long> relations, List<Long> types, List<String> vacantNames) {}

    record Loaded(Mapping mapping, Dependencies dependencies) {}

    private MappingLoader() {}

    static Loaded load(Sql sql, Tables graph) {
        CatalogRow described = sql.one(
                "SELECT jsonb_build_object('tables', ontograph.describe_mapping(?::text::name), 'watched', to_regproc(?) IS NOT NULL,"
                        + " 'vacant', ontograph.vacant_names(?::text::name))::text",
                row -> new CatalogRow((MapValue) ValueDecoder.decode(row.getString(1))),
                graph.schema(),
                graph.qualify("mark_write"),
                graph.schema());
        Map<Integer, ElementTable> tables = new TreeMap<>();
        described
                .rows("tables")
                .sorted(Comparator.comparing(row -> row.has("source")))
                .forEach(row -> {
                    List<Endpoint> ends = row.has("source")
                            ? List.of(endpoint(row, "source", tables), endpoint(row, "target", tables))
                            : List.of();
                    List<Column> columns = !row.has("columns")
                            ? List.copyOf(requireNonNull(tables.get(row.integer("same_columns")))
                                    .columns())
                            : row.rows("columns")
                                    .map(column -> column(column, row.real("rows", 0)))
                                    .toList();
                    tables.put(row.integer("id"), new ElementTable(row, columns, ends));
                });
        List<Long> types = described
                .rows("tables")
                .filter(row -> row.has("columns"))
                .flatMap(row -> row.rows("columns"))
                .map(column -> column.number("type_id"))
                .filter(type -> type >= FIRST_USER_OID)
                .distinct()
                .toList();
        return new Loaded(
                new Mapping(tables.values(), described.flag("watched")),
                new Dependencies(
                        tables.values().stream()
                                .map(ElementTable::relationId)
                                .distinct()
                                .toList(),
                        types,
                        described.texts("vacant")));
    }

    /** The catalog with the tables' own indexes and unique keys, as far as they are on properties. */
    static GraphCatalog extend(GraphCatalog catalog, Mapping mapping) {
        List<IndexDefinition> indexes = new ArrayList<>(catalog.indexes());
        List<ConstraintDefinition> constraints = new ArrayList<>();
        Set<String> names = indexes.stream().map(IndexDefinition::name).collect(Collectors.toCollection(HashSet::new));
        for (ElementTable table : mapping.all()) {
            for (ElementTable.Index index : table.isUsable() ? table.indexes() : List.<ElementTable.Index>of()) {
                List<String> keys =
                        index.columns().stream().takeWhile(table::hasProperty).toList();
                for (String label : keys.isEmpty() ? List.<String>of() : table.labels()) {
                    int id = FIRST_INDEX_ID + indexes.size();
                    String name = names.add(index.name()) ? index.name() : index.name() + "_" + id;
                    boolean unique = index.unique()
                            && keys.equals(index.columns())
                            && mapping.named(table.entity(), List.of(label)).count() == 1;
                    indexes.add(new IndexDefinition(
                            id,
                            name,
                            Command.IndexKind.RANGE,
                            table.entity(),
                            List.of(label),
                            keys,
                            MapValue.EMPTY,
                            unique ? name : null));
                    if (unique) {
                        constraints.add(new ConstraintDefinition(
                                id, name, Command.ConstraintKind.UNIQUE, table.entity(), label, keys, null));
                    }
                }
            }
        }
        return new GraphCatalog(
                catalog.name(),
                catalog.version(),
                catalog.elementIds(),
                catalog.tables(),
                true,
                indexes,
                constraints,
                catalog.ontology());
    }

    private static Endpoint endpoint(CatalogRow row, String side, Map<Integer, ElementTable> tables) {
        boolean damaged = row.has("damage");
        return new Endpoint(
                requireNonNull(tables.get(row.integer(side))),
                damaged ? List.of() : row.texts(side + "_columns"),
                damaged ? List.of() : row.texts(side + "_key"),
                row.flag(side + "_enforced"));
    }

    private static Column column(CatalogRow row, double rows) {
        SqlType type = new SqlType(
                row.constant("native_kind", ColumnKind.class),
                row.flag("is_array"),
                row.text("type_name"),
                row.text("operator_schema"),
                row.optionalText("collation_name"),
                row.flag("sorts_by_code_point"),
                row.texts("enum_labels"));
        // PostgreSQL gives a number that grows with the table as a negative share of the rows.
        double distinct = row.real("distinct_values", Math.min(rows, USUAL_DISTINCT_VALUES));
        return new Column(
                row.text("name"),
                type,
                type.as(row.constant("kind", ColumnKind.class)),
                row.text("data_type"),
                row.flag("is_domain"),
                row.flag("not_null"),
                1 - row.real("null_share", 0),
                Math.max(1, distinct < 0 ? -distinct * rows : distinct),
                row.optionalText("comment"));
    }
}
