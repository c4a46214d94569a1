package org.ontograph.algorithms.procedure;

import static org.ontograph.cypher.value.CypherType.Simple.FLOAT;
import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ontograph.algorithms.catalog.NamedProjection;
import org.ontograph.algorithms.definition.Distributions;
import org.ontograph.algorithms.graph.Adjacency;
import org.ontograph.algorithms.graph.NodeColumn;
import org.ontograph.algorithms.graph.Projection;
import org.ontograph.algorithms.graph.PropertySchema;
import org.ontograph.algorithms.graph.RelationshipSet;
import org.ontograph.cypher.routine.Field;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.DateTimeValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;

/** The columns of {@code gds.graph.list} and {@code gds.graph.drop}. */
record Listing(NamedProjection named, String database, boolean isDropped) {
    private static final CypherType TIME = CypherType.Simple.ZONED_DATETIME;

    static final List<Field> DROPPED = List.of(
            new Field("graphName", STRING),
            new Field("database", STRING),
            new Field("databaseLocation", STRING),
            new Field("memoryUsage", STRING),
            new Field("sizeInBytes", INTEGER),
            new Field("nodeCount", INTEGER),
            new Field("relationshipCount", INTEGER),
            new Field("configuration", MAP),
            new Field("density", FLOAT),
            new Field("creationTime", TIME),
            new Field("modificationTime", TIME),
            new Field("schema", MAP),
            new Field("schemaWithOrientation", MAP));

    static final List<Field> LISTED = Stream.concat(Stream.of(new Field("degreeDistribution", MAP)), DROPPED.stream())
            .toList();

    Procedure.LazyRow row() {
        return column -> get((isDropped ? DROPPED : LISTED).get(column).name());
    }

    private Value get(String column) {
        Projection projection = named.projection();
        double nodes = projection.nodes().count();
        return switch (column) {
            case "degreeDistribution" -> degrees(projection);
            case "graphName" -> toValue(named.name());
            case "database" -> toValue(database);
            case "databaseLocation" -> toValue("local");
            case "memoryUsage" -> toValue(isDropped ? "" : Estimates.readable(named.bytes()));
            case "sizeInBytes" -> toValue(isDropped ? -1 : named.bytes());
            case "nodeCount" -> toValue(projection.nodes().count());
            case "relationshipCount" -> toValue(projection.relationshipCount());
            case "configuration" -> named.configuration();
            case "density" -> toValue(nodes < 2 ? 0 : (double) projection.relationshipCount() / (nodes * (nodes - 1)));
            case "creationTime" -> new DateTimeValue(named.created().atZone(ZoneOffset.UTC));
            case "modificationTime" -> new DateTimeValue(named.modified().atZone(ZoneOffset.UTC));
            default -> schema(projection, column.equals("schemaWithOrientation"));
        };
    }

    private static Value degrees(Projection projection) {
        List<Adjacency> all = projection.relationships().values().stream()
                .map(RelationshipSet::adjacency)
                .toList();
        return Distributions.ofDegrees(
                IntStream.range(0, projection.nodes().count()).map(node -> all.stream()
                        .mapToInt(adjacency -> adjacency.degree(node))
                        .sum()));
    }

    private static Value schema(Projection projection, boolean withOrientation) {
        Map<String, Value> nodes = new LinkedHashMap<>();
        for (String label : projection.labels().keySet()) {
            nodes.put(
                    label,
                    toValue(projection.properties().values().stream()
                            .filter(property -> property.labels().contains(label))
                            .collect(Collectors.toMap(
                                    property -> property.schema().key(),
                                    property -> describe(
                                            property.schema(), property.column().type(), "")))));
        }
        Map<String, Value> relationships = new LinkedHashMap<>();
        projection.relationships().forEach((type, set) -> {
            Value properties = toValue(set.properties().stream()
                    .map(RelationshipSet.Property::schema)
                    .collect(Collectors.toMap(
                            PropertySchema::key,
                            schema ->
                                    describe(schema, NodeColumn.Type.FLOAT, ", Aggregation." + schema.aggregation()))));
            Value direction = toValue(set.adjacency().undirected() ? "UNDIRECTED" : "DIRECTED");
            relationships.put(
                    type,
                    withOrientation ? toValue(Map.of("direction", direction, "properties", properties)) : properties);
        });
        return toValue(Map.of(
                "graphProperties", MapValue.EMPTY, "nodes", toValue(nodes), "relationships", toValue(relationships)));
    }

    private static Value describe(PropertySchema schema, NodeColumn.Type type, String more) {
        String name =
                switch (type) {
                    case INTEGER -> "Integer";
                    case FLOAT -> "Float";
                    case INTEGER_LIST -> "List of Integer";
                    case FLOAT_LIST, EMBEDDING -> "List of Float";
                };
        String missing = type.isList()
                ? "null"
                : type == NodeColumn.Type.FLOAT ? "NaN" : Long.toString(NodeColumn.MISSING_INTEGER);
        return toValue(name + " (DefaultValue("
                + (schema.defaultValue().isNull() ? missing : ValueText.literal(schema.defaultValue())) + "), "
                + (schema.persistent() ? "PERSISTENT" : "TRANSIENT") + more + ")");
    }
}
