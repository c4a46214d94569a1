package org.ontograph.compat.nested;

import static org.ontograph.compat.call.SignatureTypes.NODES;
import static org.ontograph.compat.call.SignatureTypes.RELATIONSHIPS;
import static org.ontograph.compat.call.SignatureTypes.STRINGS;
import static org.ontograph.cypher.routine.ProcedureBuilder.writing;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.ontograph.compat.call.Config;
import org.ontograph.compat.call.Fields;
import org.ontograph.compat.call.Read;
import org.ontograph.compat.call.Rows;
import org.ontograph.compat.schema.SchemaText;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Names;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.GraphSession;
import org.ontograph.store.catalog.GraphCatalog;

/** {@code apoc.refactor.rename.*}, as runs of {@code apoc.periodic.iterate} over entities named {@code e}. */
public final class RenameProcedures {
    private static final String MOVE_PROPERTY = "WITH e, e.%1$s AS value REMOVE e.%1$s SET e.%2$s = value";

    /** The statements have the old name for {@code %1$s} and the new one for {@code %2$s}. */
    private record Recipe(Entity entity, String pattern, String condition, String action) {
        boolean concerns(String old, Entity covered, List<String> labelsOrTypes, List<String> properties) {
            return covered == entity && (action.equals(MOVE_PROPERTY) ? properties : labelsOrTypes).contains(old);
        }
    }

    private RenameProcedures() {}

    public static List<Procedure> all() {
        return List.of(
                renaming("label", "Label", new Recipe(Entity.NODE, "(e:%1$s)", "e:%1$s", "REMOVE e:%1$s SET e:%2$s")),
                renaming(
                        "type",
                        "Type",
                        new Recipe(
                                Entity.RELATIONSHIP,
                                "()-[e:%1$s]->()",
                                "e:%1$s",
                                "WITH e, startNode(e) AS a, endNode(e) AS b, properties(e) AS kept"
                                        + " DELETE e CREATE (a)-[renamed:%2$s]->(b) SET renamed = kept")),
                renaming("nodeProperty", "Name", new Recipe(Entity.NODE, "(e)", "e.%1$s IS NOT NULL", MOVE_PROPERTY)),
                renaming(
                        "typeProperty",
                        "Name",
                        new Recipe(Entity.RELATIONSHIP, "()-[e]->()", "e.%1$s IS NOT NULL", MOVE_PROPERTY)));
    }

    private static Procedure renaming(String name, String noun, Recipe recipe) {
        boolean ofNodes = recipe.entity() == Entity.NODE;
        return BatchRunner.columns(
                        writing("apoc.refactor.rename." + name, "Renames in all entities, or in those given.")
                                .takes("old" + noun, STRING)
                                .takes("new" + noun, STRING)
                                .takes(ofNodes ? "nodes" : "rels", ofNodes ? NODES : RELATIONSHIPS, ListValue.EMPTY)
                                .takes("config", MAP, MapValue.EMPTY))
                .yields(STRINGS, "constraints", "indexes")
                .stepwise((arguments, context) -> start(recipe, arguments, context));
    }

    private static Procedure.Steps start(Recipe recipe, Value[] arguments, QueryContext context) {
        String old = Read.token(arguments[0], "the old name");
        String renamed = Read.token(arguments[1], "the new name");
        UnaryOperator<String> filled = text -> text.formatted(Names.quoted(old), Names.quoted(renamed));
        String source =
                Read.list(arguments[2]).isEmpty() ? "MATCH " + recipe.pattern() : "UNWIND $entities AS e WITH e";
        Map<String, Value> config = new HashMap<>(Read.map(arguments[3], "config"));
        config.put("params", new MapValue(Map.of("entities", arguments[2])));
        PeriodicIterate iteration = new PeriodicIterate(
                filled.apply(source + " WHERE " + recipe.condition() + " RETURN e"),
                filled.apply(recipe.action()),
                new Config(config),
                context);
        return new Procedure.Steps() {
            @Override
            public boolean step() {
                return iteration.step();
            }

            @Override
            public List<Value[]> result() {
                return Rows.one(
                        withLeftBehind(iteration.report(), recipe, old, context).toRow());
            }
        };
    }

    /** Adds the constraints and the indexes that still have the old name. */
    private static Fields withLeftBehind(Fields report, Recipe recipe, String old, QueryContext context) {
        GraphCatalog catalog = context.service(GraphSession.class).catalog();
        List<String> constraints = catalog.constraints().stream()
                .filter(each -> recipe.concerns(old, each.entity(), List.of(each.labelOrType()), each.properties()))
                .map(each -> SchemaText.description(each, catalog))
                .toList();
        List<String> indexes = catalog.indexes().stream()
                .filter(each -> recipe.concerns(old, each.entity(), each.labelsOrTypes(), each.properties()))
                .map(SchemaText::description)
                .toList();
        return report.put("constraints", constraints).put("indexes", indexes);
    }
}
