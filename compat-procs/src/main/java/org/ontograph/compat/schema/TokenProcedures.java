package org.ontograph.compat.schema;

import static org.ontograph.cypher.routine.ProcedureBuilder.reading;
import static org.ontograph.cypher.routine.ProcedureBuilder.writing;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.ontograph.compat.call.Read;
import org.ontograph.compat.call.Rows;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.semantic.GraphName;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.store.GraphSession;
import org.ontograph.store.catalog.TokenNames;

/** Lists the labels, types and keys of a graph, and makes one known before any data uses it. */
public final class TokenProcedures {
    private TokenProcedures() {}

    public static List<Procedure> all() {
        return List.of(
                names("db.labels", "label", GraphName.Kind.LABEL, "Lists the labels in use."),
                names(
                        "db.relationshipTypes",
                        "relationshipType",
                        GraphName.Kind.RELATIONSHIP_TYPE,
                        "Lists the relationship types in use."),
                names("db.propertyKeys", "propertyKey", GraphName.Kind.PROPERTY_KEY, "Lists the property keys."),
                creating("Label", "label", TokenNames::checkLabelOrType),
                creating("RelationshipType", "type", TokenNames::checkLabelOrType),
                creating("Property", "key", TokenNames::checkKey));
    }

    private static Procedure names(String name, String column, GraphName.Kind kind, String description) {
        return reading(name, description)
                .yields(STRING, column)
                .perRow((arguments, context) -> Rows.eachString(
                        context.service(GraphSession.class).vocabulary().names(kind)));
    }

    private static Procedure creating(String noun, String kind, Consumer<String> check) {
        return writing("db.create" + noun, "Makes a " + kind + " known before its first use. Needs the schema right.")
                .takes("new" + noun, STRING)
                .does((arguments, context) -> {
                    check.accept(Read.stringOrEmpty(arguments[0], "new" + noun));
                    context.service(GraphSession.class)
                            .schema()
                            .change("add_token", Map.of("kind", new StringValue(kind), "name", arguments[0]));
                });
    }
}
