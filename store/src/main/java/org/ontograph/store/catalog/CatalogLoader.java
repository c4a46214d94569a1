package org.ontograph.store.catalog;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.ontograph.cypher.ast.Command.ConstraintKind;
import org.ontograph.cypher.ast.Command.IndexKind;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.ElementIds;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.catalog.Ontology.DeclaredProperty;
import org.ontograph.store.catalog.Ontology.DeclaredRole;
import org.ontograph.store.catalog.Ontology.DeclaredType;
import org.ontograph.store.catalog.Ontology.TypeKind;
import org.ontograph.store.codec.ValueDecoder;
import org.ontograph.store.sql.Sql;

/** Reads a graph's catalog in one statement, so that it fits its version. */
public final class CatalogLoader {
    private static final String QUERY =
            """
            SELECT jsonb_build_object('version', version, 'uuid', uuid,
                'indexes', ARRAY(SELECT to_jsonb(i) FROM @index_definition i ORDER BY id),
                'constraints', ARRAY(SELECT to_jsonb(c) FROM @constraint_definition c ORDER BY id),
                'types', ARRAY(SELECT to_jsonb(t) FROM @type_definition t ORDER BY id),
                'properties', ARRAY(SELECT to_jsonb(p) FROM @property_definition p ORDER BY id),
                'roles', ARRAY(SELECT to_jsonb(r) FROM @role_definition r ORDER BY ordinal, name))::text
            FROM @state""";

    private CatalogLoader() {}

    public static GraphCatalog load(Sql sql, String name, Tables tables) {
        Row catalog = new Row((MapValue) ValueDecoder.decode(
                sql.strings(QUERY.replace("@", tables.qualify(""))).get(0)));
        Map<String, DeclaredType> types = new LinkedHashMap<>();
        catalog.rows("types").forEach(type -> types.put(type.text("name"), type(type, catalog)));
        return new GraphCatalog(
                name,
                catalog.number("version"),
                new ElementIds(UUID.fromString(catalog.text("uuid"))),
                tables,
                catalog.rows("indexes").map(CatalogLoader::index).toList(),
                catalog.rows("constraints").map(CatalogLoader::constraint).toList(),
                new Ontology(Collections.unmodifiableMap(types)));
    }

    private static IndexDefinition index(Row row) {
        return new IndexDefinition(
                row.integer("id"),
                row.text("name"),
                row.constant("kind", IndexKind.class),
                row.constant("entity", Entity.class),
                row.texts("labels"),
                row.texts("properties"),
                (MapValue) row.columns().get("options"),
                row.has("constraint_id") ? row.text("name") : null);
    }

    private static ConstraintDefinition constraint(Row row) {
        return new ConstraintDefinition(
                row.integer("id"),
                row.text("name"),
                row.constant("kind", ConstraintKind.class),
                row.constant("entity", Entity.class),
                row.text("label"),
                row.texts("properties"),
                row.has("property_type") ? row.text("property_type") : null);
    }

    private static DeclaredType type(Row row, Row catalog) {
        List<String> ancestors = row.texts("ancestors");
        Predicate<Row> applies = member ->
                member.text("type_name").equals(row.text("name")) || ancestors.contains(member.text("type_name"));
        return new DeclaredType(
                row.text("name"),
                row.constant("kind", TypeKind.class),
                row.flag("is_abstract"),
                row.texts("parents"),
                ancestors,
                catalog.rows("properties")
                        .filter(applies)
                        .map(CatalogLoader::property)
                        .toList(),
                catalog.rows("roles").filter(applies).map(CatalogLoader::role).toList());
    }

    private static DeclaredProperty property(Row row) {
        return new DeclaredProperty(row.text("name"), row.text("data_type"), row.flag("required"), row.flag("is_key"));
    }

    private static DeclaredRole role(Row row) {
        return new DeclaredRole(
                row.text("name"),
                row.has("player_type") ? row.text("player_type") : null,
                row.integer("ordinal"),
                row.integer("card_min"),
                row.has("card_max") ? row.integer("card_max") : null);
    }

    private record Row(MapValue columns) {
        boolean has(String column) {
            return !columns.get(column).isNull();
        }

        String text(String column) {
            return ((StringValue) columns.get(column)).value();
        }

        long number(String column) {
            return ((IntegerValue) columns.get(column)).value();
        }

        int integer(String column) {
            return Math.toIntExact(number(column));
        }

        boolean flag(String column) {
            return columns.get(column) == BooleanValue.TRUE;
        }

        <E extends Enum<E>> E constant(String column, Class<E> type) {
            return Enum.valueOf(type, text(column).toUpperCase(Locale.ROOT));
        }

        List<String> texts(String column) {
            return elements(column).map(text -> ((StringValue) text).value()).toList();
        }

        Stream<Row> rows(String column) {
            return elements(column).map(row -> new Row((MapValue) row));
        }

        private Stream<Value> elements(String column) {
            return ((ListValue) columns.get(column)).elements().stream();
        }
    }
}
