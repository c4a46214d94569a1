package org.ontograph.compat.schema;

import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.ontograph.cypher.ast.Command.IndexKind;
import org.ontograph.cypher.ast.CypherVersion;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.Names;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.store.catalog.ConstraintDefinition;
import org.ontograph.store.catalog.GraphCatalog;
import org.ontograph.store.catalog.IndexDefinition;

/** Indexes and constraints in the words that Neo4j uses for them. */
public final class SchemaText {
    private SchemaText() {}

    public static String description(IndexDefinition index) {
        return "Index( id=" + index.id() + ", name='" + index.name() + "', type='" + index.kind() + "', schema="
                + coverage(index.entity(), index.labelsOrTypes(), index.properties()) + ", indexProvider='"
                + IndexOptions.provider(index.kind()) + "' )";
    }

    public static String description(ConstraintDefinition constraint, GraphCatalog catalog) {
        return "Constraint( id=" + constraint.id() + ", name='" + constraint.name() + "', type='"
                + type(constraint, CypherVersion.CYPHER_5).replace('_', ' ') + "', schema="
                + coverage(constraint.entity(), List.of(constraint.labelOrType()), constraint.properties())
                + catalog.index(constraint.name())
                        .map(index -> ", ownedIndex=" + index.id())
                        .orElse("") + " )";
    }

    public static String coverage(Entity entity, List<String> labelsOrTypes, List<String> properties) {
        String inside = labelsOrTypes.isEmpty()
                ? anything(entity)
                : String.join(":", labelsOrTypes) + " {" + String.join(", ", properties) + "}";
        return pattern(entity, ":" + inside);
    }

    static String anything(Entity entity) {
        return entity == Entity.NODE ? "<any-labels>" : "<any-types>";
    }

    public static String type(ConstraintDefinition constraint, CypherVersion version) {
        return switch (constraint.kind()) {
            case UNIQUE ->
                version == CypherVersion.CYPHER_25
                        ? constraint.entity() + "_PROPERTY_UNIQUENESS"
                        : constraint.entity() == Entity.NODE ? "UNIQUENESS" : "RELATIONSHIP_UNIQUENESS";
            case KEY -> constraint.entity() + "_KEY";
            case EXISTENCE -> constraint.entity() + "_PROPERTY_EXISTENCE";
            case PROPERTY_TYPE -> constraint.entity() + "_PROPERTY_TYPE";
        };
    }

    public static String createStatement(IndexDefinition index) {
        String variable = variable(index.entity());
        String properties = properties(index.entity(), index.properties());
        String target =
                switch (index.kind()) {
                    case LOOKUP -> index.entity() == Entity.NODE ? "EACH labels(n)" : "EACH type(r)";
                    case FULLTEXT -> "EACH [" + properties + "]";
                    case RANGE, TEXT, POINT -> "(" + properties + ")";
                    case VECTOR -> vectorTarget(index);
                };
        String labels = index.kind() == IndexKind.LOOKUP
                ? ""
                : index.labelsOrTypes().stream().map(Names::quoted).collect(Collectors.joining("|", ":", ""));
        String config = new TreeMap<>(index.options().entries())
                .entrySet().stream()
                        .map(entry -> Names.quoted(entry.getKey()) + ": " + ValueText.literal(entry.getValue()))
                        .collect(Collectors.joining(","));
        return "CREATE " + index.kind() + " INDEX " + Names.quoted(index.name()) + " FOR "
                + pattern(index.entity(), variable + labels) + " ON " + target
                + (config.isEmpty() ? "" : " OPTIONS {indexConfig: {" + config + "}}");
    }

    private static String vectorTarget(IndexDefinition index) {
        List<String> filters = index.properties().subList(1, index.properties().size());
        return "(" + properties(index.entity(), index.properties().subList(0, 1)) + ")"
                + (filters.isEmpty() ? "" : " WITH [" + properties(index.entity(), filters) + "]");
    }

    public static String createStatement(ConstraintDefinition constraint) {
        Entity entity = constraint.entity();
        String requirement =
                switch (constraint.kind()) {
                    case UNIQUE -> "UNIQUE";
                    case KEY -> entity + " KEY";
                    case EXISTENCE -> "NOT NULL";
                    case PROPERTY_TYPE -> ":: " + constraint.propertyType();
                };
        return "CREATE CONSTRAINT " + Names.quoted(constraint.name()) + " FOR "
                + pattern(entity, variable(entity) + ":" + Names.quoted(constraint.labelOrType()))
                + " REQUIRE ("
                + properties(entity, constraint.properties()) + ") IS " + requirement;
    }

    private static String properties(Entity entity, List<String> properties) {
        return properties.stream()
                .map(key -> variable(entity) + "." + Names.quoted(key))
                .collect(Collectors.joining(", "));
    }

    private static String variable(Entity entity) {
        return entity == Entity.NODE ? "n" : "r";
    }

    private static String pattern(Entity entity, String inside) {
        return entity == Entity.NODE ? "(" + inside + ")" : "()-[" + inside + "]-()";
    }
}
