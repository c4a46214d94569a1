package org.ontograph.store.catalog;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import org.ontograph.cypher.ast.Command.ConstraintKind;
import org.ontograph.cypher.ast.Command.IndexKind;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.ElementIds;
import org.ontograph.cypher.value.MapValue;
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
            SELECT jsonb_build_object('version', version, 'uuid', uuid, 'mapped', ontograph.is_mapped(?::text::name),
                'indexes', ARRAY(SELECT to_jsonb(i) FROM @index_definition i ORDER BY id),
                'constraints', ARRAY(SELECT to_jsonb(c) FROM @constraint_definition c ORDER BY id),
                'types', ARRAY(SELECT to_jsonb(t) FROM @type_definition t ORDER BY id),
                'properties', ARRAY(SELECT to_jsonb(p) FROM @property_definition p ORDER BY id),
                'roles', ARRAY(SELECT to_jsonb(r) FROM @role_definition r ORDER BY ordinal, name))::text
            FROM @state""";

    private CatalogLoader() {}

    public static GraphCatalog load(Sql sql, String name, Tables tables) {
        CatalogRow catalog = new CatalogRow(
                (MapValue) ValueDecoder.decode(sql.strings(QUERY.replace("@", tables.qualify("")), tables.schema())
                        .get(0)));
        Map<String, DeclaredType> types = new LinkedHashMap<>();
        catalog.rows("types").forEach(type -> types.put(type.text("name"), type(type, catalog)));
        return new GraphCatalog(
                name,
                catalog.number("version"),
                new ElementIds(UUID.fromString(catalog.text("uuid"))),
                tables,
                catalog.flag("mapped"),
                catalog.rows("indexes").map(CatalogLoader::index).toList(),
                catalog.rows("constraints").map(CatalogLoader::constraint).toList(),
                new Ontology(Collections.unmodifiableMap(types)));
    }

    private static IndexDefinition index(CatalogRow row) {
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

    private static ConstraintDefinition constraint(CatalogRow row) {
        return new ConstraintDefinition(
                row.integer("id"),
                row.text("name"),
                row.constant("kind", ConstraintKind.class),
                row.constant("entity", Entity.class),
                row.text("label"),
                row.texts("properties"),
                row.optionalText("property_type"));
    }

    private static DeclaredType type(CatalogRow row, CatalogRow catalog) {
        List<String> ancestors = row.texts("ancestors");
        Predicate<CatalogRow> applies = member ->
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

    private static DeclaredProperty property(CatalogRow row) {
        return new DeclaredProperty(row.text("name"), row.text("data_type"), row.flag("required"), row.flag("is_key"));
    }

    private static DeclaredRole role(CatalogRow row) {
        return new DeclaredRole(
                row.text("name"),
                row.optionalText("player_type"),
                row.integer("ordinal"),
                row.integer("card_min"),
                row.has("card_max") ? row.integer("card_max") : null);
    }
}
