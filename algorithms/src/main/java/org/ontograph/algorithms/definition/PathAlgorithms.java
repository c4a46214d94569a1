package org.ontograph.algorithms.definition;

import static org.ontograph.algorithms.definition.Column.COMPUTE_MILLIS;
import static org.ontograph.algorithms.definition.Column.CONFIGURATION;
import static org.ontograph.algorithms.definition.Column.COSTS;
import static org.ontograph.algorithms.definition.Column.DISTANCE;
import static org.ontograph.algorithms.definition.Column.EFFECTIVE_NODE_COUNT;
import static org.ontograph.algorithms.definition.Column.INDEX;
import static org.ontograph.algorithms.definition.Column.MUTATE_MILLIS;
import static org.ontograph.algorithms.definition.Column.NODE_ID;
import static org.ontograph.algorithms.definition.Column.NODE_IDS;
import static org.ontograph.algorithms.definition.Column.PARENT_ID;
import static org.ontograph.algorithms.definition.Column.PRE_PROCESSING_MILLIS;
import static org.ontograph.algorithms.definition.Column.RELATIONSHIPS_WRITTEN;
import static org.ontograph.algorithms.definition.Column.SOURCE_NODE;
import static org.ontograph.algorithms.definition.Column.SOURCE_NODE_ID;
import static org.ontograph.algorithms.definition.Column.TARGET_NODE;
import static org.ontograph.algorithms.definition.Column.TARGET_NODE_ID;
import static org.ontograph.algorithms.definition.Column.TOTAL_COST;
import static org.ontograph.algorithms.definition.Column.TOTAL_WEIGHT;
import static org.ontograph.algorithms.definition.Column.WEIGHT;
import static org.ontograph.algorithms.definition.Column.WRITE_MILLIS;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.ontograph.algorithms.graph.NodeIds;
import org.ontograph.algorithms.graph.Subgraph;
import org.ontograph.algorithms.job.Job;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.algorithms.path.Dijkstra;
import org.ontograph.algorithms.path.Haversine;
import org.ontograph.algorithms.path.SpanningTree;
import org.ontograph.algorithms.path.Traversal;
import org.ontograph.algorithms.path.WeightedPath;
import org.ontograph.algorithms.path.Yens;

/** The algorithms that find paths and trees. */
public final class PathAlgorithms {
    private static final String SOURCE = "sourceNode";
    private static final String TARGET = "targetNode";
    private static final String TARGETS = "targetNodes";

    @FunctionalInterface
    private interface Search {
        Outcome from(int source, Subgraph graph, PathOutput output, Job job);
    }

    private PathAlgorithms() {}

    public static List<Algorithm> all() {
        return List.of(
                cheapest(
                        withoutStats("shortestPath.dijkstra", "Finds the cheapest paths from a node to some others."),
                        PathAlgorithms::dijkstra),
                cheapest(
                        withoutStats("shortestPath.astar", "Finds the cheapest path between two places."),
                        PathAlgorithms::astar),
                cheapest(
                        withoutStats("shortestPath.yens", "Finds the k cheapest paths between two nodes."),
                        PathAlgorithms::yens),
                cheapest(
                        withoutStats(
                                "allShortestPaths.dijkstra", "Finds the cheapest paths from a node to all others."),
                        settings -> PathAlgorithms::toAll),
                cheapest(
                        Algorithm.named(
                                "allShortestPaths.delta",
                                "Finds the cheapest paths from a node to all others.",
                                Trait.WEIGHTED),
                        settings -> {
                            settings.number("delta", 2, Double.MIN_VALUE, Double.MAX_VALUE);
                            return PathAlgorithms::toAll;
                        }),
                Algorithm.named("allShortestPaths", "Finds the distances between all nodes.", Trait.WEIGHTED)
                        .only(Mode.STREAM)
                        .streams(SOURCE_NODE_ID, TARGET_NODE_ID, DISTANCE)
                        .holds(32, 0)
                        .runs((settings, mode) ->
                                (graph, job) -> new Outcome(context -> new AllPairs(graph, context.guard()))),
                traversal("bfs", "Visits nodes breadth first.", Traversal.BREADTH_FIRST),
                traversal("dfs", "Visits nodes depth first.", Traversal.DEPTH_FIRST),
                spanningTree());
    }

    private static Algorithm.Builder withoutStats(String name, String description) {
        return Algorithm.named(name, description, Trait.WEIGHTED).only(Mode.STREAM, Mode.MUTATE, Mode.WRITE);
    }

    private static Algorithm cheapest(Algorithm.Builder algorithm, Function<Settings, Search> configure) {
        return algorithm
                .streams(INDEX, SOURCE_NODE, TARGET_NODE, TOTAL_COST, NODE_IDS, COSTS, Column.PATH)
                .reports(RELATIONSHIPS_WRITTEN, MUTATE_MILLIS, WRITE_MILLIS)
                .reports(Algorithm.TIMED)
                .holds(40, 0)
                .runs((settings, mode) -> {
                    long source = settings.node(SOURCE);
                    PathOutput output = PathOutput.read(settings, mode);
                    Search search = configure.apply(settings);
                    return (graph, job) -> search.from(graph.nodes().require(SOURCE, source), graph, output, job);
                });
    }

    private static Search dijkstra(Settings settings) {
        long[] several = settings.nodes(TARGETS);
        if (settings.has(TARGET) == (several.length > 0)) {
            throw Settings.invalid("Exactly one of the parameters `targetNode` and `targetNodes` must be given.");
        }
        long[] targets = settings.has(TARGET) ? new long[] {settings.node(TARGET)} : several;
        return (source, graph, output, job) -> {
            Dijkstra search = new Dijkstra(graph.adjacency(), job);
            return paths(
                    graph, output, search, search.search(source, graph.nodes().require(TARGET, targets)));
        };
    }

    private static Search astar(Settings settings) {
        long targetId = settings.node(TARGET);
        String latitude = settings.requiredName("latitudeProperty");
        String longitude = settings.requiredName("longitudeProperty");
        return (source, graph, output, job) -> {
            int target = graph.nodes().require(TARGET, targetId);
            Dijkstra search = new Dijkstra(graph.adjacency(), job)
                    .guidedBy(new Haversine(graph.numberProperty(latitude), graph.numberProperty(longitude), target));
            return paths(graph, output, search, search.search(source, new int[] {target}));
        };
    }

    private static Search yens(Settings settings) {
        long target = settings.node(TARGET);
        int wanted = settings.requiredCount("k");
        return (source, graph, output, job) -> {
            List<WeightedPath> found =
                    Yens.of(graph.adjacency(), source, graph.nodes().require(TARGET, target), wanted, job);
            return output.of(graph.nodes(), found.size(), found::get);
        };
    }

    private static Outcome toAll(int source, Subgraph graph, PathOutput output, Job job) {
        Dijkstra search = new Dijkstra(graph.adjacency(), job);
        return paths(graph, output, search, search.searchAll(source));
    }

    private static Outcome paths(Subgraph graph, PathOutput output, Dijkstra search, int[] targets) {
        return output.of(graph.nodes(), targets.length, index -> search.pathTo(targets[index]));
    }

    private static Algorithm traversal(String name, String description, Traversal traversal) {
        return Algorithm.named(name, description)
                .only(Mode.STREAM, Mode.STATS, Mode.MUTATE)
                .streams(SOURCE_NODE, NODE_IDS, Column.PATH)
                .reports(RELATIONSHIPS_WRITTEN, MUTATE_MILLIS)
                .reports(Algorithm.TIMED)
                .holds(16, 0)
                .runs((settings, mode) -> {
                    long source = settings.node(SOURCE);
                    long[] targets = settings.nodes(TARGETS);
                    long maxDepth = settings.integer("maxDepth", -1, -1, Long.MAX_VALUE);
                    String type = mode.relationshipType(settings);
                    return (graph, job) -> {
                        NodeIds ids = graph.nodes();
                        int[] order = traversal.visit(
                                graph.adjacency(),
                                ids.require(SOURCE, source),
                                ids.require(TARGETS, targets),
                                maxDepth,
                                job);
                        return new Outcome(context -> List.<Outcome.Row>of(column -> switch (column) {
                                            case SOURCE_NODE -> toValue(source);
                                            case NODE_IDS -> PathOutput.idList(ids, order);
                                            default ->
                                                PathOutput.virtualPath(context, ids, order, "NEXT", step -> Map.of());
                                        })
                                        .iterator())
                                .storing(() -> new Outcome.NewRelationships(
                                        type,
                                        List.of(),
                                        IntStream.range(1, order.length)
                                                .mapToObj(step ->
                                                        new Outcome.Link(order[step - 1], order[step], Map.of()))
                                                .iterator()));
                    };
                });
    }

    private enum Objective {
        MINIMUM,
        MAXIMUM
    }

    private static Algorithm spanningTree() {
        return Algorithm.named(
                        "spanningTree",
                        "Finds the lightest or heaviest tree from a node.",
                        Trait.WEIGHTED,
                        Trait.NEEDS_UNDIRECTED)
                .streams(NODE_ID, PARENT_ID, WEIGHT)
                .reports(MUTATE_MILLIS, WRITE_MILLIS, RELATIONSHIPS_WRITTEN, EFFECTIVE_NODE_COUNT, TOTAL_WEIGHT)
                .reports(PRE_PROCESSING_MILLIS, COMPUTE_MILLIS, CONFIGURATION)
                .holds(28, 0)
                .runs((settings, mode) -> {
                    long source = settings.node(SOURCE);
                    boolean isMaximum =
                            Settings.constant(Objective.class, "objective", settings.string("objective", "minimum"))
                                    == Objective.MAXIMUM;
                    String type = mode.relationshipType(settings);
                    String property = mode.property(settings);
                    return (graph, job) -> {
                        SpanningTree tree = SpanningTree.of(
                                graph.adjacency(), graph.nodes().require(SOURCE, source), isMaximum, job);
                        int[] parents = tree.parents();
                        return Outcome.perNode(
                                        graph,
                                        node -> parents[node] >= 0,
                                        (node, column) -> column == WEIGHT
                                                ? toValue(tree.weights()[node])
                                                : toValue(graph.nodes().id(parents[node])))
                                .with(EFFECTIVE_NODE_COUNT, toValue(tree.size()))
                                .with(TOTAL_WEIGHT, toValue(tree.totalWeight()))
                                .storing(() -> new Outcome.NewRelationships(
                                        type,
                                        List.of(property),
                                        IntStream.range(0, parents.length)
                                                .filter(node -> parents[node] >= 0 && parents[node] != node)
                                                .mapToObj(node -> new Outcome.Link(
                                                        parents[node],
                                                        node,
                                                        Map.of(property, toValue(tree.weights()[node]))))
                                                .iterator()));
                    };
                });
    }
}
