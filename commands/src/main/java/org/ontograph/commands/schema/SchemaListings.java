package org.ontograph.commands.schema;

import static org.ontograph.compat.call.SignatureTypes.STRINGS;
import static org.ontograph.cypher.value.CypherType.Simple.FLOAT;
import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;
import static org.ontograph.cypher.value.CypherType.Simple.ZONED_DATETIME;

import java.util.Comparator;
import java.util.List;
import org.ontograph.compat.call.Fields;
import org.ontograph.compat.call.Listing;
import org.ontograph.compat.schema.IndexOptions;
import org.ontograph.compat.schema.SchemaText;
import org.ontograph.cypher.ast.Command;
import org.ontograph.cypher.ast.CypherVersion;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.store.GraphSession;
import org.ontograph.store.catalog.ConstraintDefinition;
import org.ontograph.store.catalog.GraphCatalog;
import org.ontograph.store.catalog.IndexDefinition;

/** SHOW INDEXES and SHOW CONSTRAINTS. An index is built before its command returns, so each is online. */
public final class SchemaListings {
    private SchemaListings() {}

    public static Procedure of(Command.ShowIndexes command) {
        return new Listing("SHOW INDEXES", command)
                .brief(INTEGER, "id")
                .brief(STRING, "name", "state")
                .brief(FLOAT, "populationPercent")
                .brief(STRING, "type", "entityType")
                .brief(STRINGS, "labelsOrTypes", "properties")
                .brief(STRING, "indexProvider", "owningConstraint")
                .brief(ZONED_DATETIME, "lastRead")
                .brief(INTEGER, "readCount")
                .verbose(ZONED_DATETIME, "trackedSince")
                .verbose(MAP, "options")
                .verbose(STRING, "failureMessage", "createStatement")
                .lists((arguments, context) -> {
                    GraphCatalog catalog = context.service(GraphSession.class).catalog();
                    return catalog.indexes().stream()
                            .filter(index -> command.kind() == null || command.kind() == index.kind())
                            .sorted(Comparator.comparing(IndexDefinition::name))
                            .map(index -> describe(index, catalog));
                });
    }

    public static Procedure of(Command.ShowConstraints command) {
        Listing listing = new Listing("SHOW CONSTRAINTS", command)
                .brief(INTEGER, "id")
                .brief(STRING, "name", "type", "entityType")
                .brief(STRINGS, "labelsOrTypes", "properties");
        if (command.version() == CypherVersion.CYPHER_25) {
            listing.brief(STRING, "enforcedLabel").verbose(STRING, "classification");
        }
        return listing.brief(STRING, "ownedIndex", "propertyType")
                .verbose(MAP, "options")
                .verbose(STRING, "createStatement")
                .lists((arguments, context) -> {
                    GraphCatalog catalog = context.service(GraphSession.class).catalog();
                    return catalog.constraints().stream()
                            .filter(constraint -> command.kind() == null || command.kind() == constraint.kind())
                            .filter(constraint -> command.entity() == null || command.entity() == constraint.entity())
                            .sorted(Comparator.comparing(ConstraintDefinition::name))
                            .map(constraint -> describe(constraint, catalog, command.version()));
                });
    }

    private static Fields describe(IndexDefinition index, GraphCatalog catalog) {
        Fields fields = new Fields()
                .put("id", index.id())
                .put("name", index.name())
                .put("state", "ONLINE")
                .put("populationPercent", new FloatValue(100))
                .put("type", index.kind().name())
                .put("entityType", index.entity().name())
                .put("indexProvider", IndexOptions.provider(index.kind()))
                .put("owningConstraint", index.owningConstraint())
                .put("options", IndexOptions.shown(index))
                .put("failureMessage", "")
                .put(
                        "createStatement",
                        catalog.constraints().stream()
                                .filter(constraint -> constraint.name().equals(index.owningConstraint()))
                                .findFirst()
                                .map(SchemaText::createStatement)
                                .orElseGet(() -> SchemaText.createStatement(index)));
        return index.kind() == Command.IndexKind.LOOKUP
                ? fields
                : fields.put("labelsOrTypes", index.labelsOrTypes()).put("properties", index.properties());
    }

    private static Fields describe(ConstraintDefinition constraint, GraphCatalog catalog, CypherVersion version) {
        Fields fields = new Fields()
                .put("id", constraint.id())
                .put("name", constraint.name())
                .put("type", SchemaText.type(constraint, version))
                .put(
                        "classification",
                        constraint.kind() == Command.ConstraintKind.UNIQUE
                                        || constraint.kind() == Command.ConstraintKind.KEY
                                ? "undesignated"
                                : "independent")
                .put("entityType", constraint.entity().name())
                .put("labelsOrTypes", List.of(constraint.labelOrType()))
                .put("properties", constraint.properties())
                .put("propertyType", constraint.propertyType())
                .put("createStatement", SchemaText.createStatement(constraint));
        catalog.index(constraint.name())
                .ifPresent(index -> fields.put("ownedIndex", index.name()).put("options", IndexOptions.shown(index)));
        return fields;
    }
}
