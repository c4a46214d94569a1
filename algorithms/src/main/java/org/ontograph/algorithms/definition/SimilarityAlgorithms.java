package org.ontograph.algorithms.definition;

import static org.ontograph.algorithms.definition.Column.COMPUTE_MILLIS;
import static org.ontograph.algorithms.definition.Column.CONFIGURATION;
import static org.ontograph.algorithms.definition.Column.DID_CONVERGE;
import static org.ontograph.algorithms.definition.Column.EMBEDDING;
import static org.ontograph.algorithms.definition.Column.MUTATE_MILLIS;
import static org.ontograph.algorithms.definition.Column.NODE1;
import static org.ontograph.algorithms.definition.Column.NODE2;
import static org.ontograph.algorithms.definition.Column.NODES_COMPARED;
import static org.ontograph.algorithms.definition.Column.NODE_COUNT;
import static org.ontograph.algorithms.definition.Column.NODE_ID;
import static org.ontograph.algorithms.definition.Column.NODE_PAIRS_CONSIDERED;
import static org.ontograph.algorithms.definition.Column.NODE_PROPERTIES_WRITTEN;
import static org.ontograph.algorithms.definition.Column.POST_PROCESSING_MILLIS;
import static org.ontograph.algorithms.definition.Column.PRE_PROCESSING_MILLIS;
import static org.ontograph.algorithms.definition.Column.RAN_ITERATIONS;
import static org.ontograph.algorithms.definition.Column.RELATIONSHIPS_WRITTEN;
import static org.ontograph.algorithms.definition.Column.SIMILARITY;
import static org.ontograph.algorithms.definition.Column.SIMILARITY_DISTRIBUTION;
import static org.ontograph.algorithms.definition.Column.SIMILARITY_PAIRS;
import static org.ontograph.algorithms.definition.Column.WRITE_MILLIS;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ontograph.algorithms.graph.BestNodes;
import org.ontograph.algorithms.graph.EdgeList;
import org.ontograph.algorithms.graph.NodeColumn;
import org.ontograph.algorithms.graph.NodeIds;
import org.ontograph.algorithms.graph.Subgraph;
import org.ontograph.algorithms.job.Job;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.algorithms.similarity.FastRp;
import org.ontograph.algorithms.similarity.NearestNeighbours;
import org.ontograph.algorithms.similarity.NodeSimilarity;
import org.ontograph.algorithms.similarity.PropertySimilarity;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.Value;

/** The algorithms that pair similar nodes, and that embed nodes. */
public final class SimilarityAlgorithms {
    private static final List<Column> PAIRED = List.of(
            PRE_PROCESSING_MILLIS,
            COMPUTE_MILLIS,
            MUTATE_MILLIS,
            WRITE_MILLIS,
            POST_PROCESSING_MILLIS,
            NODES_COMPARED,
            RELATIONSHIPS_WRITTEN,
            SIMILARITY_PAIRS,
            SIMILARITY_DISTRIBUTION,
            CONFIGURATION);

    private SimilarityAlgorithms() {}

    public static List<Algorithm> all() {
        return List.of(nodeSimilarity(), nearestNeighbours(), fastRp());
    }

    private static Algorithm nodeSimilarity() {
        return Algorithm.named("nodeSimilarity", "Pairs the nodes that have similar neighbours.", Trait.WEIGHTED)
                .streams(NODE1, NODE2, SIMILARITY)
                .reports(PAIRED)
                .holds((nodes, relationships, configuration) ->
                        nodes * (48 + 32 * setting(configuration, "topK")) + 16 * relationships)
                .runs((settings, mode) -> {
                    if ((settings.has("topK") && settings.has("bottomK"))
                            || (settings.has("topN") && settings.has("bottomN"))) {
                        throw Settings.invalid(
                                "Invalid parameter combination: topK or topN combined with its bottom counterpart.");
                    }
                    boolean fromBottom = settings.has("bottomK");
                    int topK = settings.count("topK", 10, 1);
                    int bottomK = settings.count("bottomK", 10, 1);
                    int topN = settings.count("topN", 0, 0);
                    int bottomN = settings.count("bottomN", 0, 0);
                    int leastDegree = settings.count("degreeCutoff", 1, 1);
                    NodeSimilarity.Options options = new NodeSimilarity.Options(
                            settings.choice("similarityMetric", NodeSimilarity.Metric.JACCARD),
                            settings.number("similarityCutoff", 1e-42, 0, 1),
                            leastDegree,
                            settings.count("upperDegreeCutoff", Integer.MAX_VALUE, leastDegree),
                            fromBottom ? bottomK : topK,
                            fromBottom ? -1 : 1);
                    // Nodes of different components never meet here anyway.
                    settings.value("useComponents", toValue(false));
                    PairOutput output = new PairOutput(mode.relationshipType(settings), mode.property(settings));
                    return (graph, job) -> {
                        NodeSimilarity similarity = new NodeSimilarity(graph.adjacency(), options, job);
                        EdgeList pairs = EdgeList.joined(similarity.pairs(), job);
                        return output.of(
                                        graph,
                                        topN + bottomN == 0
                                                ? pairs
                                                : best(pairs, topN + bottomN, topN > 0 ? 1 : -1, job))
                                .with(NODES_COMPARED, toValue(similarity.comparedCount()));
                    };
                });
    }

    private static EdgeList best(EdgeList pairs, int wanted, int sign, Job job) {
        BestNodes chosen = new BestNodes(Math.min(wanted, pairs.size()), job);
        for (int pair = 0; pair < pairs.size(); pair++) {
            job.poll(pair);
            chosen.offer(pair, sign * pairs.value(0, pair));
        }
        EdgeList best = new EdgeList(1, job);
        for (int place = 0; place < chosen.size(); place++) {
            best.add(pairs.source(chosen.node(place)), pairs.target(chosen.node(place)));
            best.setValue(0, sign * chosen.score(place));
        }
        return best;
    }

    private enum Sampler {
        UNIFORM,
        RANDOMWALK
    }

    private static Algorithm nearestNeighbours() {
        return Algorithm.named(
                        "knn",
                        "Pairs each node with those whose properties are most like its own.",
                        Trait.IGNORES_RELATIONSHIPS)
                .streams(NODE1, NODE2, SIMILARITY)
                .reports(RAN_ITERATIONS, DID_CONVERGE, NODE_PAIRS_CONSIDERED)
                .reports(PAIRED)
                .holds((nodes, relationships, configuration) -> nodes * (16 + 40 * setting(configuration, "topK")))
                .runs((settings, mode) -> {
                    Map<String, PropertySimilarity.Metric> metrics = metrics(settings.required("nodeProperties"));
                    NearestNeighbours.Options options = new NearestNeighbours.Options(
                            settings.count("topK", 10, 1),
                            settings.count("maxIterations", 100, 1),
                            settings.number("sampleRate", 0.5, Double.MIN_VALUE, 1),
                            settings.number("deltaThreshold", 0.001, 0, 1),
                            settings.count("randomJoins", 10, 0),
                            settings.optionalInteger("randomSeed", 0, Long.MIN_VALUE));
                    double cutoff = settings.number("similarityCutoff", 0, 0, 1);
                    settings.number("perturbationRate", 0, 0, 1);
                    settings.choice("initialSampler", Sampler.UNIFORM);
                    PairOutput output = new PairOutput(mode.relationshipType(settings), mode.property(settings));
                    return (graph, job) -> {
                        List<PropertySimilarity> parts = new ArrayList<>();
                        metrics.forEach((key, metric) -> {
                            NodeColumn column = graph.property(key);
                            parts.add(PropertySimilarity.of(key, column, metric.forType(key, column.type()), job));
                        });
                        NearestNeighbours found =
                                new NearestNeighbours(graph.nodeCount(), PropertySimilarity.mean(parts), options, job);
                        return output.of(graph, found.pairs(cutoff))
                                .with(NODES_COMPARED, toValue(graph.nodeCount()))
                                .with(RAN_ITERATIONS, toValue(found.iterations()))
                                .with(DID_CONVERGE, toValue(found.converged()))
                                .with(NODE_PAIRS_CONSIDERED, toValue(found.pairsConsidered()));
                    };
                });
    }

    /** Reads a key, a map from keys to metrics, or a list of those. */
    private static Map<String, PropertySimilarity.Metric> metrics(Value properties) {
        Map<String, PropertySimilarity.Metric> metrics = new LinkedHashMap<>();
        for (Value element : Settings.elements(properties)) {
            if (element instanceof MapValue map) {
                Settings named = new Settings(map);
                map.entries()
                        .keySet()
                        .forEach(key -> metrics.put(key, named.choice(key, PropertySimilarity.Metric.DEFAULT)));
            } else {
                Settings.names("nodeProperties", element)
                        .forEach(key -> metrics.put(key, PropertySimilarity.Metric.DEFAULT));
            }
        }
        if (metrics.isEmpty()) {
            throw Settings.invalid("The 'nodeProperties' list must not be empty.");
        }
        return metrics;
    }

    private static Algorithm fastRp() {
        return Algorithm.named(
                        "fastRP",
                        "Embeds nodes so that those with similar surroundings are near.",
                        Trait.WEIGHTED,
                        Trait.PREFERS_UNDIRECTED)
                .streams(NODE_ID, EMBEDDING)
                .reports(
                        NODE_PROPERTIES_WRITTEN,
                        MUTATE_MILLIS,
                        WRITE_MILLIS,
                        NODE_COUNT,
                        PRE_PROCESSING_MILLIS,
                        COMPUTE_MILLIS,
                        CONFIGURATION)
                .holds((nodes, relationships, configuration) ->
                        nodes * (4 + 8 * setting(configuration, "embeddingDimension")))
                .runs((settings, mode) -> {
                    String property = mode.property(settings);
                    int dimension = settings.requiredCount("embeddingDimension");
                    List<String> features = settings.names("featureProperties");
                    FastRp.Options options = new FastRp.Options(
                            dimension,
                            (int) (dimension * settings.number("propertyRatio", 0, 0, 1)),
                            settings.numbers("iterationWeights", 0, 1, 1),
                            settings.number("nodeSelfInfluence", 0),
                            settings.number("normalizationStrength", 0),
                            settings.optionalInteger("randomSeed", 0, Long.MIN_VALUE));
                    if (options.propertyDimension() > 0 && features.isEmpty()) {
                        throw Settings.invalid(
                                "When `propertyRatio` is non-zero, `featureProperties` may not be empty.");
                    }
                    if (options.iterationWeights().length == 0 && options.selfInfluence() == 0) {
                        throw Settings.invalid("`iterationWeights` must not be empty if `nodeSelfInfluence` is zero.");
                    }
                    return (graph, job) -> Outcome.ofColumn(
                            graph,
                            property,
                            new FastRp(graph, options, job)
                                    .embed(features.stream()
                                            .map(graph::property)
                                            .toList()));
                });
    }

    private static long setting(MapValue configuration, String key) {
        return (long) ((NumberValue) configuration.get(key)).asDouble();
    }

    private record PairOutput(String type, String property) {
        Outcome of(Subgraph graph, EdgeList pairs) {
            NodeIds ids = graph.nodes();
            return new Outcome(context -> IntStream.range(0, pairs.size())
                            .<Outcome.Row>mapToObj(pair -> column -> column == SIMILARITY
                                    ? toValue(pairs.value(0, pair))
                                    : toValue(ids.id(column == NODE1 ? pairs.source(pair) : pairs.target(pair))))
                            .iterator())
                    .with(SIMILARITY_PAIRS, toValue(pairs.size()))
                    .with(
                            SIMILARITY_DISTRIBUTION,
                            () -> Distributions.ofSimilarities(
                                    IntStream.range(0, pairs.size()).mapToDouble(pair -> pairs.value(0, pair))))
                    .storing(() -> new Outcome.NewRelationships(
                            type,
                            List.of(property),
                            IntStream.range(0, pairs.size())
                                    .mapToObj(pair -> new Outcome.Link(
                                            pairs.source(pair),
                                            pairs.target(pair),
                                            Map.of(property, toValue(pairs.value(0, pair)))))
                                    .iterator()));
        }
    }
}
