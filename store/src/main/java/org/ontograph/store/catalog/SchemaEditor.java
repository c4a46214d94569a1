package org.ontograph.store.catalog;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Command.ConstraintKind;
import org.ontograph.cypher.ast.Command.IndexKind;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NormalTypes;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Types;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.codec.ValueEncoder;
import org.ontograph.store.sql.Sql;

/**
 * Creates and drops indexes and constraints, failing as Neo4j does. Each method tells whether it changed anything. A
 * null name is generated.
 */
public final class SchemaEditor {
    private final Sql sql;
    private final Tables tables;
    private final Runnable afterChange;

    public SchemaEditor(Sql sql, Tables tables, Runnable afterChange) {
        this.sql = sql;
        this.tables = tables;
        this.afterChange = afterChange;
    }

    public boolean createIndex(
            IndexKind kind,
            @Nullable String name,
            boolean ifNotExists,
            Entity entity,
            List<String> labelsOrTypes,
            List<String> properties,
            MapValue options) {
        Map<String, Value> definition = definition(kind.name(), name, ifNotExists, entity, properties);
        labelsOrTypes.forEach(TokenNames::checkLabelOrType);
        definition.put("labels", ListValue.ofStrings(labelsOrTypes));
        definition.put("options", options);
        return change("create_index", definition);
    }

    public boolean dropIndex(String name, boolean ifExists) {
        return drop("drop_index", name, ifExists);
    }

    public boolean createConstraint(
            ConstraintKind kind,
            @Nullable String name,
            boolean ifNotExists,
            Entity entity,
            String labelOrType,
            List<String> properties,
            @Nullable CypherType propertyType) {
        Map<String, Value> definition = definition(kind.name(), name, ifNotExists, entity, properties);
        TokenNames.checkLabelOrType(labelOrType);
        definition.put("label", new StringValue(labelOrType));
        if (propertyType != null) {
            definition.put("property_type", new StringValue(Types.name(NormalTypes.normalize(propertyType))));
        }
        return change("create_constraint", definition);
    }

    public boolean dropConstraint(String name, boolean ifExists) {
        return drop("drop_constraint", name, ifExists);
    }

    /** Runs the SQL function {@code ontograph.change_<action>} as the graph's owner, given the schema right. */
    public boolean change(String action, Map<String, Value> definition) {
        long changes = sql.updateDiscreetly(
                "SELECT WHERE " + tables.qualify("change_schema") + "(?, ?::jsonb) IS NOT NULL",
                action,
                ValueEncoder.encode(new MapValue(definition)));
        afterChange.run();
        return changes > 0;
    }

    private boolean drop(String action, String name, boolean ifExists) {
        return change(action, Map.of("name", new StringValue(name), "if_exists", BooleanValue.of(ifExists)));
    }

    private static Map<String, Value> definition(
            String kind, @Nullable String name, boolean ifNotExists, Entity entity, List<String> properties) {
        properties.forEach(TokenNames::checkKey);
        Map<String, Value> definition = new HashMap<>();
        definition.put("kind", new StringValue(kind));
        definition.put("name", name == null ? NullValue.NULL : new StringValue(name));
        definition.put("if_not_exists", BooleanValue.of(ifNotExists));
        definition.put("entity", new StringValue(Tables.nameOf(entity)));
        definition.put("properties", ListValue.ofStrings(properties));
        return definition;
    }
}
