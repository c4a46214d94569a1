package org.ontograph.compat.schema;

import static org.ontograph.compat.call.SignatureTypes.LIST;
import static org.ontograph.compat.call.SignatureTypes.STRINGS;
import static org.ontograph.cypher.routine.ProcedureBuilder.procedure;
import static org.ontograph.cypher.routine.ProcedureBuilder.reading;
import static org.ontograph.cypher.value.CypherType.Simple.ANY;
import static org.ontograph.cypher.value.CypherType.Simple.BOOLEAN;
import static org.ontograph.cypher.value.CypherType.Simple.FLOAT;
import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ontograph.compat.call.Config;
import org.ontograph.compat.call.Fields;
import org.ontograph.compat.call.Read;
import org.ontograph.compat.call.Rows;
import org.ontograph.cypher.ast.Command;
import org.ontograph.cypher.ast.CypherVersion;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Names;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.store.GraphSession;
import org.ontograph.store.catalog.ConstraintDefinition;
import org.ontograph.store.catalog.GraphCatalog;
import org.ontograph.store.catalog.IndexDefinition;
import org.ontograph.store.catalog.Predicates;
import org.ontograph.store.sql.SqlText;

/** {@code apoc.schema.*}: indexes, constraints and the values under them. */
public final class ApocSchema {
    private ApocSchema() {}

    public static List<Procedure> all() {
        return List.of(
                reading("apoc.schema.nodes", "Lists the indexes and constraints on nodes.")
                        .takes("config", MAP, MapValue.EMPTY)
                        .yields(STRING, "name")
                        .yields(ANY, "label")
                        .yields(STRINGS, "properties")
                        .yields(STRING, "status", "type", "failure")
                        .yields(FLOAT, "populationProgress")
                        .yields(INTEGER, "size")
                        .yields(FLOAT, "valuesSelectivity")
                        .yields(STRING, "userDescription")
                        .perRow(ApocSchema::nodes),
                reading("apoc.schema.relationships", "Lists the indexes and constraints on relationships.")
                        .takes("config", MAP, MapValue.EMPTY)
                        .yields(STRING, "name", "type")
                        .yields(STRINGS, "properties")
                        .yields(STRING, "status")
                        .yields(ANY, "relationshipType")
                        .perRow(ApocSchema::relationships),
                reading("apoc.schema.properties.distinct", "Gives the distinct values of a label's property.")
                        .takes("label", STRING)
                        .takes("key", STRING)
                        .yields(LIST, "value")
                        .perRow((arguments, context) -> Rows.one(ListValue.copyOf(
                                valueCounts(Read.token(arguments[0], "label"), Read.token(arguments[1], "key"), context)
                                        .map(row -> row[2])
                                        .toList()))),
                reading("apoc.schema.properties.distinctCount", "Counts each value of the indexed properties.")
                        .takes("label", STRING, new StringValue(""))
                        .takes("key", STRING, new StringValue(""))
                        .yields(STRING, "label", "key")
                        .yields(ANY, "value")
                        .yields(INTEGER, "count")
                        .perRow(ApocSchema::distinctCounts),
                procedure(
                                Procedure.Mode.SCHEMA,
                                "apoc.schema.assert",
                                "Makes the range indexes and uniqueness constraints those given.")
                        .takes("indexes", MAP)
                        .takes("constraints", MAP)
                        .takes("dropExisting", BOOLEAN, BooleanValue.TRUE)
                        .yields(ANY, "label")
                        .yields(STRING, "key")
                        .yields(STRINGS, "keys")
                        .yields(BOOLEAN, "unique")
                        .yields(STRING, "action")
                        .perRow(SchemaAssertion::run));
    }

    private static List<Value[]> nodes(Value[] arguments, QueryContext context) {
        GraphCatalog catalog = context.service(GraphSession.class).catalog();
        Predicate<List<String>> wanted = filter(Config.of(arguments[0]), "labels", "excludeLabels");
        Stream<Fields> constraints = constraints(catalog, Entity.NODE, wanted).map(constraint -> new Fields()
                .put("name", ":" + constraint.labelOrType() + keys(constraint.properties()))
                .put("label", constraint.labelOrType())
                .put("properties", constraint.properties())
                .put("status", "")
                .put("type", SchemaText.type(constraint, CypherVersion.CYPHER_5))
                .put("failure", "NO FAILURE")
                .put("populationProgress", new FloatValue(0))
                .put("size", 0)
                .put("valuesSelectivity", new FloatValue(0))
                .put("userDescription", SchemaText.description(constraint, catalog)));
        Stream<Fields> indexes = indexes(catalog, Entity.NODE, wanted).map(index -> measured(
                        new Fields()
                                .put("name", name(index))
                                .put("label", owners(index))
                                .put("properties", index.properties())
                                .put("status", "ONLINE")
                                .put("type", index.kind().name())
                                .put("failure", "NO FAILURE")
                                .put("populationProgress", new FloatValue(100)),
                        index,
                        context)
                .put("userDescription", SchemaText.description(index)));
        return Stream.concat(constraints, indexes).map(Fields::toRow).toList();
    }

    /** Adds how many nodes a range or text index holds, and the share of them that have distinct values. */
    private static Fields measured(Fields fields, IndexDefinition index, QueryContext context) {
        if (!index.isSorted() || context.service(GraphSession.class).catalog().isMapped()) {
            return fields.put("size", 0).put("valuesSelectivity", new FloatValue(1));
        }
        GraphSession session = context.service(GraphSession.class);
        String values = index.properties().stream()
                .map(key -> "properties -> " + SqlText.literal(key))
                .collect(Collectors.joining(", ", "(", ")"));
        return session.sql()
                .one(
                        "SELECT count(*), coalesce(count(DISTINCT " + values
                                + ") / nullif(count(*), 0)::float8, 1) FROM "
                                + session.stored().visible(Entity.NODE) + " e WHERE "
                                + Predicates.scans(Entity.NODE, "e", index.labelsOrTypes())
                                + " AND " + values + " IS NOT NULL",
                        row -> fields.put("size", row.getLong(1))
                                .put("valuesSelectivity", new FloatValue(row.getDouble(2))));
    }

    private static List<Value[]> relationships(Value[] arguments, QueryContext context) {
        GraphCatalog catalog = context.service(GraphSession.class).catalog();
        Predicate<List<String>> wanted = filter(Config.of(arguments[0]), "relationships", "excludeRelationships");
        Stream<Fields> constraints = constraints(catalog, Entity.RELATIONSHIP, wanted)
                .map(constraint -> new Fields()
                        .put("name", SchemaText.createStatement(constraint).substring("CREATE ".length()))
                        .put("type", SchemaText.type(constraint, CypherVersion.CYPHER_5))
                        .put("properties", constraint.properties())
                        .put("status", "")
                        .put("relationshipType", constraint.labelOrType()));
        Stream<Fields> indexes = indexes(catalog, Entity.RELATIONSHIP, wanted).map(index -> new Fields()
                .put("name", name(index))
                .put("type", index.kind().name())
                .put("properties", index.properties())
                .put("status", "ONLINE")
                .put("relationshipType", owners(index)));
        return Stream.concat(constraints, indexes).map(Fields::toRow).toList();
    }

    private static Predicate<List<String>> filter(Config config, String including, String excluding) {
        List<String> included = Read.tokens(config.get(including), including);
        List<String> excluded = Read.tokens(config.get(excluding), excluding);
        if (!included.isEmpty() && !excluded.isEmpty()) {
            throw Status.ARGUMENT_ERROR.exception("Give either " + including + " or " + excluding + ", not both.");
        }
        return names ->
                (included.isEmpty() || !Collections.disjoint(included, names)) && Collections.disjoint(excluded, names);
    }

    private static Stream<ConstraintDefinition> constraints(
            GraphCatalog catalog, Entity entity, Predicate<List<String>> wanted) {
        return catalog.constraints().stream()
                .filter(constraint -> constraint.entity() == entity && wanted.test(List.of(constraint.labelOrType())));
    }

    private static Stream<IndexDefinition> indexes(
            GraphCatalog catalog, Entity entity, Predicate<List<String>> wanted) {
        return catalog.indexes().stream()
                .filter(index -> index.entity() == entity && wanted.test(index.labelsOrTypes()));
    }

    private static String name(IndexDefinition index) {
        List<String> names = index.labelsOrTypes().stream().sorted().toList();
        return ":" + (names.size() > 1 ? names + "," : ValueText.toString(owners(index))) + keys(index.properties());
    }

    private static Value owners(IndexDefinition index) {
        List<String> names = index.labelsOrTypes().stream().sorted().toList();
        if (names.size() > 1) {
            return ListValue.ofStrings(names);
        }
        return new StringValue(names.isEmpty() ? SchemaText.anything(index.entity()) : names.get(0));
    }

    private static String keys(List<String> properties) {
        return "(" + String.join(",", properties) + ")";
    }

    private static List<Value[]> distinctCounts(Value[] arguments, QueryContext context) {
        String label = Read.stringOrEmpty(arguments[0], "label");
        String key = Read.stringOrEmpty(arguments[1], "key");
        return indexes(context.service(GraphSession.class).catalog(), Entity.NODE, names -> true)
                .filter(index -> index.kind() != Command.IndexKind.VECTOR)
                .flatMap(index -> index.labelsOrTypes().stream()
                        .flatMap(owner -> index.properties().stream().map(property -> Map.entry(owner, property))))
                .filter(pair -> (label.isEmpty() || label.equals(pair.getKey()))
                        && (key.isEmpty() || key.equals(pair.getValue())))
                .distinct()
                .flatMap(pair -> valueCounts(pair.getKey(), pair.getValue(), context))
                .toList();
    }

    /** Rows of the label, the key, a value and how many nodes have it. */
    private static Stream<Value[]> valueCounts(String label, String key, QueryContext context) {
        String statement = "MATCH (n:" + Names.quoted(label) + ") WITH n." + Names.quoted(key)
                + " AS value WHERE value IS NOT NULL RETURN $label, $key, value, count(*) ORDER BY value";
        return context
                .run(statement, Map.of("label", new StringValue(label), "key", new StringValue(key)), false)
                .rows()
                .stream();
    }
}
