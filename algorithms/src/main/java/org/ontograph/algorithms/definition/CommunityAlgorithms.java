package org.ontograph.algorithms.definition;

import static org.ontograph.algorithms.definition.Column.AVERAGE_CLUSTERING_COEFFICIENT;
import static org.ontograph.algorithms.definition.Column.COMMUNITY_COUNT;
import static org.ontograph.algorithms.definition.Column.COMMUNITY_DISTRIBUTION;
import static org.ontograph.algorithms.definition.Column.COMMUNITY_ID;
import static org.ontograph.algorithms.definition.Column.COMPONENT_COUNT;
import static org.ontograph.algorithms.definition.Column.COMPONENT_DISTRIBUTION;
import static org.ontograph.algorithms.definition.Column.COMPONENT_ID;
import static org.ontograph.algorithms.definition.Column.CORE_VALUE;
import static org.ontograph.algorithms.definition.Column.DEGENERACY;
import static org.ontograph.algorithms.definition.Column.DID_CONVERGE;
import static org.ontograph.algorithms.definition.Column.GLOBAL_TRIANGLE_COUNT;
import static org.ontograph.algorithms.definition.Column.INTERMEDIATE_COMMUNITY_IDS;
import static org.ontograph.algorithms.definition.Column.LOCAL_CLUSTERING_COEFFICIENT;
import static org.ontograph.algorithms.definition.Column.MODULARITIES;
import static org.ontograph.algorithms.definition.Column.MODULARITY;
import static org.ontograph.algorithms.definition.Column.MUTATE_MILLIS;
import static org.ontograph.algorithms.definition.Column.NODE_A;
import static org.ontograph.algorithms.definition.Column.NODE_B;
import static org.ontograph.algorithms.definition.Column.NODE_C;
import static org.ontograph.algorithms.definition.Column.NODE_COUNT;
import static org.ontograph.algorithms.definition.Column.NODE_ID;
import static org.ontograph.algorithms.definition.Column.NODE_PROPERTIES_WRITTEN;
import static org.ontograph.algorithms.definition.Column.RAN_ITERATIONS;
import static org.ontograph.algorithms.definition.Column.RAN_LEVELS;
import static org.ontograph.algorithms.definition.Column.RELATIONSHIP_COUNT;
import static org.ontograph.algorithms.definition.Column.TRIANGLE_COUNT;
import static org.ontograph.algorithms.definition.Column.WRITE_MILLIS;
import static org.ontograph.cypher.value.ToValue.toValue;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.ontograph.algorithms.community.CoreDecomposition;
import org.ontograph.algorithms.community.LabelPropagation;
import org.ontograph.algorithms.community.ModularitySearch;
import org.ontograph.algorithms.community.Network;
import org.ontograph.algorithms.community.Partition;
import org.ontograph.algorithms.community.Seeds;
import org.ontograph.algorithms.community.StrongComponents;
import org.ontograph.algorithms.community.Triangles;
import org.ontograph.algorithms.community.WeakComponents;
import org.ontograph.algorithms.graph.Adjacency;
import org.ontograph.algorithms.graph.NodeColumn;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.cypher.value.ListValue;

/** The algorithms that find groups. */
public final class CommunityAlgorithms {
    /** What a level's local moving would find later, the next levels find more cheaply. */
    private static final int LEIDEN_ROUNDS = 10;

    private CommunityAlgorithms() {}

    public static List<Algorithm> all() {
        return List.of(
                leiden(),
                louvain(),
                labelPropagation(),
                weakComponents(),
                strongComponents(),
                cores(),
                triangleCount(),
                triangles(),
                clustering(),
                modularity());
    }

    private static Algorithm leiden() {
        return Algorithm.named(
                        "leiden",
                        "Finds well-connected communities of high modularity.",
                        Trait.WEIGHTED,
                        Trait.NEEDS_UNDIRECTED)
                .streams(NODE_ID, COMMUNITY_ID, INTERMEDIATE_COMMUNITY_IDS)
                .reports(Algorithm.STORED)
                .reports(
                        RAN_LEVELS,
                        DID_CONVERGE,
                        NODE_COUNT,
                        COMMUNITY_COUNT,
                        COMMUNITY_DISTRIBUTION,
                        MODULARITY,
                        MODULARITIES)
                .reports(Algorithm.TIMED)
                .holds(52, 8)
                .runs((settings, mode) -> search(
                        settings,
                        mode,
                        new ModularitySearch.Options(
                                settings.count("maxLevels", 10, 1),
                                LEIDEN_ROUNDS,
                                settings.number("tolerance", 1e-4, 0, Double.MAX_VALUE),
                                settings.number("gamma", 1, 0, Double.MAX_VALUE),
                                OptionalDouble.of(settings.number("theta", 0.01, 0, Double.MAX_VALUE)),
                                settings.optionalInteger("randomSeed", 0, Long.MIN_VALUE))));
    }

    private static Algorithm louvain() {
        return Algorithm.named(
                        "louvain", "Finds communities of high modularity.", Trait.WEIGHTED, Trait.PREFERS_UNDIRECTED)
                .streams(NODE_ID, COMMUNITY_ID, INTERMEDIATE_COMMUNITY_IDS)
                .reports(Algorithm.STORED)
                .reports(MODULARITY, MODULARITIES, RAN_LEVELS, COMMUNITY_COUNT, COMMUNITY_DISTRIBUTION)
                .reports(Algorithm.TIMED)
                .holds(40, 8)
                .runs((settings, mode) -> search(
                        settings,
                        mode,
                        new ModularitySearch.Options(
                                settings.count("maxLevels", 10, 1),
                                settings.count("maxIterations", 10, 1),
                                settings.number("tolerance", 1e-4, 0, Double.MAX_VALUE),
                                1,
                                OptionalDouble.empty(),
                                0)));
    }

    private static Algorithm.Computation search(Settings settings, Mode mode, ModularitySearch.Options options) {
        CommunityOutput output = CommunityOutput.read(settings, mode, "minCommunitySize");
        boolean keepsLevels = settings.flag("includeIntermediateCommunities", false);
        if (keepsLevels && output.consecutiveIds()) {
            throw Settings.invalid(
                    "`includeIntermediateCommunities` and the `consecutiveIds` option cannot be used at the same time.");
        }
        return (graph, job) -> {
            ModularitySearch.Result result =
                    new ModularitySearch(graph.adjacency(), options, job).run(output.seeds(graph), keepsLevels);
            List<Partition> levels = result.levels();
            double[] modularities = result.modularities();
            return output.of(graph, levels.get(levels.size() - 1), keepsLevels ? levels : List.of(), job)
                    .with(RAN_LEVELS, toValue(modularities.length))
                    .with(DID_CONVERGE, toValue(result.converged()))
                    .with(MODULARITY, toValue(modularities[modularities.length - 1]))
                    .with(MODULARITIES, ListValue.ofFloats(modularities));
        };
    }

    private static Algorithm labelPropagation() {
        return Algorithm.named(
                        "labelPropagation",
                        "Finds communities by letting neighbours vote.",
                        Trait.WEIGHTED,
                        Trait.PREFERS_UNDIRECTED)
                .streams(NODE_ID, COMMUNITY_ID)
                .reports(Algorithm.STORED)
                .reports(RAN_ITERATIONS, DID_CONVERGE, COMMUNITY_COUNT, COMMUNITY_DISTRIBUTION)
                .reports(Algorithm.TIMED)
                .holds(12, 0)
                .runs((settings, mode) -> {
                    CommunityOutput output = CommunityOutput.read(settings, mode, "minCommunitySize");
                    int maxIterations = settings.count("maxIterations", 10, 1);
                    Optional<String> weightKey = settings.nullableName("nodeWeightProperty");
                    return (graph, job) -> {
                        IntToDoubleFunction weights = weightKey
                                .map(graph::numberProperty)
                                .<IntToDoubleFunction>map(column -> column::number)
                                .orElse(node -> 1);
                        LabelPropagation.Result result =
                                new LabelPropagation(graph, output.seeds(graph), weights, job).run(maxIterations);
                        return output.of(graph, result.partition(), job)
                                .with(RAN_ITERATIONS, toValue(result.iterations()))
                                .with(DID_CONVERGE, toValue(result.converged()));
                    };
                });
    }

    private static Algorithm weakComponents() {
        return Algorithm.named("wcc", "Finds the sets of nodes that are connected, in any direction.", Trait.WEIGHTED)
                .streams(NODE_ID, COMPONENT_ID)
                .reports(Algorithm.STORED)
                .reports(COMPONENT_COUNT, COMPONENT_DISTRIBUTION)
                .reports(Algorithm.TIMED)
                .holds(8, 0)
                .runs((settings, mode) -> {
                    CommunityOutput output = CommunityOutput.read(settings, mode, "minComponentSize");
                    double threshold = settings.number("threshold", 0);
                    return (graph, job) -> {
                        Adjacency arcs = graph.adjacency();
                        if (threshold > 0 && !arcs.isWeighted()) {
                            throw Settings.invalid(
                                    "Specifying a threshold requires `relationshipWeightProperty` to be set.");
                        }
                        Partition found = threshold > 0
                                ? WeakComponents.of(arcs, (source, arc) -> arcs.weight(arc) > threshold, job)
                                : WeakComponents.of(arcs, job);
                        Seeds seeds = output.seeds(graph);
                        return output.of(graph, seeds == null ? found : seeds.nameBySmallest(found, job), job);
                    };
                });
    }

    private static Algorithm strongComponents() {
        return Algorithm.named("scc", "Finds the sets of nodes that can all reach each other.")
                .streams(NODE_ID, COMPONENT_ID)
                .reports(COMPONENT_COUNT, COMPONENT_DISTRIBUTION, NODE_PROPERTIES_WRITTEN, MUTATE_MILLIS, WRITE_MILLIS)
                .reports(Algorithm.TIMED)
                .holds(28, 0)
                .runs((settings, mode) -> {
                    CommunityOutput output = new CommunityOutput(
                            mode.property(settings), settings.flag("consecutiveIds", false), 1, Optional.empty());
                    return (graph, job) -> output.of(graph, StrongComponents.of(graph.adjacency(), job), job);
                });
    }

    private static Algorithm cores() {
        return Algorithm.named("kcore", "Finds the densest core that each node is in.", Trait.NEEDS_UNDIRECTED)
                .streams(NODE_ID, CORE_VALUE)
                .reports(NODE_PROPERTIES_WRITTEN, DEGENERACY, MUTATE_MILLIS, WRITE_MILLIS)
                .reports(Algorithm.TIMED)
                .holds(20, 0)
                .runs((settings, mode) -> {
                    String property = mode.property(settings);
                    return (graph, job) -> {
                        int[] cores = CoreDecomposition.of(graph.adjacency(), job);
                        return Outcome.ofColumn(
                                        graph, property, NodeColumn.ofIntegers(cores.length, node -> cores[node], job))
                                .with(
                                        DEGENERACY,
                                        toValue(Arrays.stream(cores).max().orElse(0)));
                    };
                });
    }

    private static Algorithm triangleCount() {
        return Algorithm.named("triangleCount", "Counts the triangles that each node is in.", Trait.NEEDS_UNDIRECTED)
                .streams(NODE_ID, TRIANGLE_COUNT)
                .reports(Algorithm.STORED)
                .reports(GLOBAL_TRIANGLE_COUNT, NODE_COUNT)
                .reports(Algorithm.TIMED)
                .holds(40, 2)
                .runs((settings, mode) -> {
                    String property = mode.property(settings);
                    long maxDegree = maxDegree(settings);
                    return (graph, job) -> {
                        long[] counts = new Triangles(graph.adjacency(), maxDegree, job).counts();
                        return Outcome.ofColumn(
                                        graph,
                                        property,
                                        NodeColumn.ofIntegers(counts.length, node -> counts[node], job))
                                .with(
                                        GLOBAL_TRIANGLE_COUNT,
                                        toValue(Arrays.stream(counts)
                                                        .filter(count -> count > 0)
                                                        .sum()
                                                / 3));
                    };
                });
    }

    private static Algorithm triangles() {
        return Algorithm.named("triangles", "Lists the triangles.", Trait.NEEDS_UNDIRECTED, Trait.MODELESS)
                .only(Mode.STREAM)
                .streams(NODE_A, NODE_B, NODE_C)
                .runs((settings, mode) -> {
                    long maxDegree = maxDegree(settings);
                    return (graph, job) -> {
                        IntArrayList corners = new Triangles(graph.adjacency(), maxDegree, job).corners();
                        return new Outcome(context -> IntStream.range(0, corners.size() / 3)
                                .<Outcome.Row>mapToObj(triangle -> column -> toValue(graph.nodes()
                                        .id(corners.get(
                                                3 * triangle + (column == NODE_A ? 0 : column == NODE_B ? 1 : 2)))))
                                .iterator());
                    };
                });
    }

    private static long maxDegree(Settings settings) {
        return settings.integer("maxDegree", Long.MAX_VALUE, 2, Long.MAX_VALUE);
    }

    private static Algorithm clustering() {
        return Algorithm.named(
                        "localClusteringCoefficient",
                        "Measures how many of a node's neighbours are linked.",
                        Trait.NEEDS_UNDIRECTED)
                .streams(NODE_ID, LOCAL_CLUSTERING_COEFFICIENT)
                .reports(Algorithm.STORED)
                .reports(AVERAGE_CLUSTERING_COEFFICIENT, NODE_COUNT)
                .reports(Algorithm.TIMED)
                .holds(48, 2)
                .runs((settings, mode) -> {
                    String property = mode.property(settings);
                    Optional<String> counted = settings.nullableName("triangleCountProperty");
                    return (graph, job) -> {
                        int count = graph.nodeCount();
                        NodeColumn triangles = counted.map(graph::numberProperty)
                                .orElseGet(() -> {
                                    long[] counts = new Triangles(graph.adjacency(), Long.MAX_VALUE, job).counts();
                                    return NodeColumn.ofIntegers(count, node -> counts[node], job);
                                });
                        NodeColumn shares = NodeColumn.ofFloats(
                                count,
                                node -> Triangles.clusteringCoefficient(
                                        graph.adjacency(), node, triangles.number(node)),
                                job);
                        return Outcome.ofColumn(graph, property, shares)
                                .with(
                                        AVERAGE_CLUSTERING_COEFFICIENT,
                                        toValue(IntStream.range(0, count)
                                                .mapToDouble(shares::number)
                                                .average()
                                                .orElse(0)));
                    };
                });
    }

    private static Algorithm modularity() {
        return Algorithm.named(
                        "modularity",
                        "Measures the modularity of given communities.",
                        Trait.WEIGHTED,
                        Trait.PREFERS_UNDIRECTED)
                .only(Mode.STREAM, Mode.STATS)
                .streams(COMMUNITY_ID, MODULARITY)
                .reports(NODE_COUNT, RELATIONSHIP_COUNT, COMMUNITY_COUNT, MODULARITY)
                .reports(Algorithm.TIMED)
                .holds(36, 0)
                .runs((settings, mode) -> {
                    String key = settings.requiredName("communityProperty");
                    return (graph, job) -> {
                        Partition given =
                                Partition.byValue(graph.nodeCount(), graph.integerProperty(key)::integer, job);
                        double[] terms = Network.of(graph.adjacency(), job).modularities(given, 1, job);
                        return new Outcome(context -> IntStream.range(0, terms.length)
                                        .<Outcome.Row>mapToObj(group -> column -> column == MODULARITY
                                                ? toValue(terms[group])
                                                : toValue(given.ids().applyAsLong(group)))
                                        .iterator())
                                .with(NODE_COUNT, toValue(graph.nodeCount()))
                                .with(
                                        RELATIONSHIP_COUNT,
                                        toValue(graph.adjacency().arcCount()))
                                .with(COMMUNITY_COUNT, toValue(terms.length))
                                .with(MODULARITY, toValue(Arrays.stream(terms).sum()));
                    };
                });
    }
}
