package org.ontograph.algorithms.definition;

import static java.util.Objects.requireNonNull;
import static org.ontograph.algorithms.definition.Column.COSTS;
import static org.ontograph.algorithms.definition.Column.INDEX;
import static org.ontograph.algorithms.definition.Column.NODE_IDS;
import static org.ontograph.algorithms.definition.Column.SOURCE_NODE;
import static org.ontograph.algorithms.definition.Column.TARGET_NODE;
import static org.ontograph.algorithms.definition.Column.TOTAL_COST;
import static org.ontograph.cypher.value.NullValue.NULL;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ontograph.algorithms.graph.NodeIds;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.algorithms.path.WeightedPath;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.PathValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.VirtualRelationship;

/** The settings and the results that searches for cheapest paths share. */
record PathOutput(String type, boolean storesNodeIds, boolean storesCosts) {
    static PathOutput read(Settings settings, Mode mode) {
        return new PathOutput(
                mode.relationshipType(settings),
                mode == Mode.WRITE && settings.flag("writeNodeIds", false),
                mode == Mode.WRITE && settings.flag("writeCosts", false));
    }

    /** A chain of virtual relationships through stored nodes; null if one of those is not in the graph now. */
    static Value virtualPath(
            QueryContext context,
            NodeIds ids,
            int[] nodes,
            String type,
            IntFunction<Map<String, Value>> propertiesOfStep) {
        context.guard().require(Footprint.ofList(8L * nodes.length));
        long[] wanted = Arrays.stream(nodes).mapToLong(ids::id).toArray();
        Map<Long, NodeValue> found = context.graph().nodesById(wanted).stream()
                .collect(Collectors.toMap(NodeValue::id, Function.identity()));
        if (found.size() < nodes.length) {
            return NULL;
        }
        List<NodeValue> stops = Arrays.stream(wanted)
                .mapToObj(id -> requireNonNull(found.get(id)))
                .toList();
        return new PathValue(
                stops,
                IntStream.range(1, nodes.length)
                        .<RelationshipValue>mapToObj(step -> new VirtualRelationship(
                                stops.get(step - 1), type, stops.get(step), propertiesOfStep.apply(step)))
                        .toList());
    }

    static Value idList(NodeIds ids, int[] nodes) {
        return toValue(
                Arrays.stream(nodes).mapToObj(node -> toValue(ids.id(node))).toList());
    }

    Outcome of(NodeIds ids, int count, IntFunction<WeightedPath> paths) {
        return new Outcome(context -> IntStream.range(0, count)
                        .mapToObj(index -> row(context, ids, index, paths.apply(index)))
                        .iterator())
                .storing(() -> new Outcome.NewRelationships(
                        type,
                        List.of(TOTAL_COST.label()),
                        IntStream.range(0, count)
                                .mapToObj(paths)
                                .map(path -> link(ids, path))
                                .iterator()));
    }

    private Outcome.Row row(QueryContext context, NodeIds ids, int index, WeightedPath path) {
        return column -> switch (column) {
            case INDEX -> toValue(index);
            case SOURCE_NODE -> toValue(ids.id(path.source()));
            case TARGET_NODE -> toValue(ids.id(path.target()));
            case TOTAL_COST -> toValue(path.totalCost());
            case NODE_IDS -> idList(ids, path.nodes());
            case COSTS -> ListValue.ofFloats(path.costs());
            default ->
                virtualPath(
                        context,
                        ids,
                        path.nodes(),
                        "PATH_" + index,
                        step -> Map.of("cost", toValue(path.costs()[step] - path.costs()[step - 1])));
        };
    }

    private Outcome.Link link(NodeIds ids, WeightedPath path) {
        Map<String, Value> properties = new LinkedHashMap<>();
        properties.put("totalCost", toValue(path.totalCost()));
        if (storesNodeIds) {
            properties.put("nodeIds", idList(ids, path.nodes()));
        }
        if (storesCosts) {
            properties.put("costs", ListValue.ofFloats(path.costs()));
        }
        return new Outcome.Link(path.source(), path.target(), properties);
    }
}
