package org.ontograph.algorithms.procedure;

import static org.ontograph.cypher.routine.ProcedureBuilder.reading;
import static org.ontograph.cypher.routine.ProcedureBuilder.writing;
import static org.ontograph.cypher.value.CypherType.Simple.ANY;
import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.ontograph.algorithms.catalog.Catalog;
import org.ontograph.algorithms.catalog.JobBoard;
import org.ontograph.algorithms.catalog.NamedProjection;
import org.ontograph.algorithms.definition.Outcome;
import org.ontograph.algorithms.graph.NodeProperty;
import org.ontograph.algorithms.graph.Projection;
import org.ontograph.algorithms.graph.Selection;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Value;

/** Streams, writes and drops the node properties of a projection. */
public final class NodePropertyProcedures {
    /** A property's keys. One property may be written under several. */
    private record Renaming(String inProjection, String inGraph) {}

    private NodePropertyProcedures() {}

    public static List<Procedure> all() {
        return List.of(stream("nodeProperty", false), stream("nodeProperties", true), write(), drop());
    }

    private static ProcedureBuilder taking(ProcedureBuilder procedure) {
        return procedure
                .takes("graphName", STRING)
                .takes("nodeProperties", ANY)
                .takes("nodeLabels", ANY, Arguments.EVERY)
                .takes("configuration", MAP, MapValue.EMPTY);
    }

    private static Procedure stream(String name, boolean namesKey) {
        ProcedureBuilder procedure = taking(
                        reading("gds.graph." + name + ".stream", "Lists a projection's values of nodes."))
                .yields(INTEGER, "nodeId");
        if (namesKey) {
            procedure.yields(STRING, "nodeProperty");
        }
        return procedure
                .yields(ANY, "propertyValue")
                .yields(Arguments.STRINGS, "nodeLabels")
                .lazy((arguments, context) -> {
                    Settings settings = new Settings(arguments[3]);
                    boolean listsLabels = settings.flag("listNodeLabels", false);
                    JobBoard.ignoreSettings(settings).finish();
                    Projection projection = new Catalog(context)
                            .get(Arguments.graphName(arguments))
                            .projection();
                    List<String> keys = Settings.names("nodeProperties", arguments[1]);
                    List<String> labels = holders(projection, keys, arguments[2]);
                    List<NodeProperty> properties = keys.stream()
                            .map(key -> projection.property(key, labels))
                            .toList();
                    int[] nodes = projection.members(labels).stream().toArray();
                    return LongStream.range(0, (long) nodes.length * keys.size())
                            .<Procedure.LazyRow>mapToObj(index -> {
                                int node = nodes[(int) (index / keys.size())];
                                NodeProperty property = properties.get((int) (index % keys.size()));
                                return column -> switch (column == 0 || namesKey ? column : column + 1) {
                                    case 0 -> toValue(projection.nodes().id(node));
                                    case 1 -> toValue(property.schema().key());
                                    case 2 -> property.column().value(node);
                                    default -> listsLabels ? labelsOf(projection, node) : ListValue.EMPTY;
                                };
                            })
                            .iterator();
                });
    }

    private static Value labelsOf(Projection projection, int node) {
        return ListValue.ofStrings(projection.labels().entrySet().stream()
                .filter(label -> label.getValue().get(node))
                .map(Map.Entry::getKey)
                .toList());
    }

    /** Here {@code *} stands for the labels that have all of the properties, if there are any. */
    private static List<String> holders(Projection projection, List<String> keys, Value given) {
        List<String> labels = Settings.names("nodeLabels", given);
        List<String> having = projection.labels().keySet().stream()
                .filter(label -> keys.stream()
                        .map(projection.properties()::get)
                        .allMatch(property ->
                                property != null && property.labels().contains(label)))
                .toList();
        return labels.contains(Selection.ALL) && !having.isEmpty() ? having : labels;
    }

    private static Procedure write() {
        return taking(writing("gds.graph.nodeProperties.write", "Writes a projection's values of nodes to the graph."))
                .yields(INTEGER, "writeMillis")
                .yields(STRING, "graphName")
                .yields(Arguments.STRINGS, "nodeProperties")
                .yields(INTEGER, "propertiesWritten")
                .yields(MAP, "configuration")
                .perRow((arguments, context) -> {
                    Stopwatch watch = new Stopwatch();
                    Catalog catalog = new Catalog(context);
                    Projection projection =
                            catalog.get(Arguments.graphName(arguments)).projection();
                    List<Renaming> renamings = renamings(arguments[1]);
                    List<String> labels = holders(
                            projection,
                            renamings.stream().map(Renaming::inProjection).toList(),
                            arguments[2]);
                    BitSet members = projection.members(labels);
                    return GraphWrites.run(
                            catalog, projection.nodes(), arguments[3], context, (writes, configuration) -> {
                                long written = renamings.stream()
                                        .mapToLong(key -> writes.setProperty(new Outcome.NodeValues(
                                                key.inGraph(),
                                                projection
                                                        .property(key.inProjection(), labels)
                                                        .column(),
                                                members::get)))
                                        .sum();
                                return Arguments.one(
                                        watch.lap(),
                                        arguments[0],
                                        ListValue.ofStrings(renamings.stream()
                                                .map(Renaming::inGraph)
                                                .sorted()
                                                .toList()),
                                        toValue(written),
                                        configuration);
                            });
                });
    }

    /** Reads a key, a map from keys to those that they get in the graph, or a list of those. */
    private static List<Renaming> renamings(Value properties) {
        List<Renaming> renamings = new ArrayList<>();
        for (Value element : Settings.elements(properties)) {
            if (element instanceof MapValue map) {
                map.entries().forEach((key, name) -> renamings.add(new Renaming(key, Arguments.text(key, name))));
            } else {
                Settings.names("nodeProperties", element).forEach(key -> renamings.add(new Renaming(key, key)));
            }
        }
        return renamings;
    }

    private static Procedure drop() {
        return reading("gds.graph.nodeProperties.drop", "Removes node properties from a projection.")
                .takes("graphName", STRING)
                .takes("nodeProperties", ANY)
                .takes("configuration", MAP, MapValue.EMPTY)
                .yields(STRING, "graphName")
                .yields(Arguments.STRINGS, "nodeProperties")
                .yields(INTEGER, "propertiesRemoved")
                .perRow((arguments, context) -> {
                    Settings settings = new Settings(arguments[2]);
                    boolean failsIfMissing = settings.flag("failIfMissing", true);
                    JobBoard.ignoreSettings(settings).finish();
                    NamedProjection named = new Catalog(context).get(Arguments.graphName(arguments));
                    Projection projection = named.projection();
                    List<String> keys = Settings.names("nodeProperties", arguments[1]).stream()
                            .filter(key ->
                                    failsIfMissing || projection.properties().containsKey(key))
                            .sorted()
                            .toList();
                    long removed = keys.stream()
                            .mapToLong(key -> projection
                                    .members(projection.property(key, List.of()).labels())
                                    .cardinality())
                            .sum();
                    keys.forEach(named::dropProperty);
                    return Arguments.one(arguments[0], ListValue.ofStrings(keys), toValue(removed));
                });
    }
}
