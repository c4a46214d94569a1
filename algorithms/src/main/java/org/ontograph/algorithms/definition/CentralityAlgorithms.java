package org.ontograph.algorithms.definition;

import static org.ontograph.algorithms.definition.Column.CENTRALITY_DISTRIBUTION;
import static org.ontograph.algorithms.definition.Column.DID_CONVERGE;
import static org.ontograph.algorithms.definition.Column.MUTATE_MILLIS;
import static org.ontograph.algorithms.definition.Column.NODE_ID;
import static org.ontograph.algorithms.definition.Column.NODE_PROPERTIES_WRITTEN;
import static org.ontograph.algorithms.definition.Column.RAN_ITERATIONS;
import static org.ontograph.algorithms.definition.Column.SCORE;
import static org.ontograph.algorithms.definition.Column.WRITE_MILLIS;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.ontograph.algorithms.centrality.Betweenness;
import org.ontograph.algorithms.centrality.Closeness;
import org.ontograph.algorithms.centrality.Degree;
import org.ontograph.algorithms.centrality.Eigenvector;
import org.ontograph.algorithms.centrality.PageRank;
import org.ontograph.algorithms.centrality.Ranks;
import org.ontograph.algorithms.centrality.Scaler;
import org.ontograph.algorithms.graph.Adjacency;
import org.ontograph.algorithms.graph.NodeColumn;
import org.ontograph.algorithms.graph.Orientation;
import org.ontograph.algorithms.graph.Subgraph;
import org.ontograph.algorithms.job.Job;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Value;

/** The algorithms that score nodes. */
public final class CentralityAlgorithms {
    @FunctionalInterface
    private interface Scoring {
        double[] scores(Adjacency graph, Job job);
    }

    @FunctionalInterface
    private interface Ranking {
        Ranks ranks(Adjacency graph, int[] sources, double tolerance, int maxIterations, Job job);
    }

    private CentralityAlgorithms() {}

    public static List<Algorithm> all() {
        return List.of(
                iterative(
                        "pageRank",
                        "Scores nodes by where a random walk stays.",
                        settings -> pageRank(settings, false)),
                iterative(
                        "articleRank",
                        "PageRank in which nodes of low degree count less.",
                        settings -> pageRank(settings, true)),
                iterative(
                        "eigenvector",
                        "Scores nodes by the scores of those that point to them.",
                        settings -> Eigenvector::of),
                direct(
                        Algorithm.named("degree", "Counts each node's relationships.", Trait.WEIGHTED)
                                .holds(16, 0),
                        settings -> {
                            Orientation orientation = settings.choice("orientation", Orientation.NATURAL);
                            return (graph, job) -> Degree.of(graph, orientation, job);
                        }),
                direct(
                        Algorithm.named("betweenness", "Counts the shortest paths through each node.", Trait.WEIGHTED)
                                .holds(100, 0),
                        settings -> {
                            long size = settings.optionalInteger("samplingSize", Long.MAX_VALUE, 0);
                            long seed = settings.optionalInteger("samplingSeed", 0, Long.MIN_VALUE);
                            return (graph, job) ->
                                    Betweenness.of(graph, Betweenness.sample(graph, size, seed, job), job);
                        }),
                direct(
                        Algorithm.named("closeness", "Scores nodes by their mean distance from others.")
                                .holds(96, 0),
                        settings -> {
                            boolean scales = settings.flag("useWassermanFaust", false);
                            return (graph, job) -> Closeness.of(graph, scales, job);
                        }),
                direct(
                        Algorithm.named(
                                        "closeness.harmonic",
                                        "Scores nodes by their mean inverse distance from others.")
                                .holds(96, 0),
                        settings -> Closeness::harmonic));
    }

    private static Ranking pageRank(Settings settings, boolean dampsLowDegrees) {
        double damping = settings.number("dampingFactor", 0.85, 0, Math.nextDown(1.0));
        return (graph, sources, tolerance, maxIterations, job) ->
                new PageRank(graph, sources, damping, tolerance, dampsLowDegrees, job).run(maxIterations);
    }

    private static Algorithm iterative(String name, String description, Function<Settings, Ranking> configure) {
        return Algorithm.named(name, description, Trait.WEIGHTED)
                .streams(NODE_ID, SCORE)
                .reports(Algorithm.STORED)
                .reports(RAN_ITERATIONS, DID_CONVERGE, CENTRALITY_DISTRIBUTION)
                .reports(Algorithm.TIMED)
                .holds(44, 4)
                .runs((settings, mode) -> {
                    String property = mode.property(settings);
                    int maxIterations = settings.count("maxIterations", 20, 1);
                    double tolerance = settings.number("tolerance", 1e-7, 0, Double.MAX_VALUE);
                    long[] sources = Arrays.stream(settings.nodes("sourceNodes"))
                            .distinct()
                            .toArray();
                    Scaler scaler = scaler(settings);
                    Ranking ranking = configure.apply(settings);
                    return (graph, job) -> {
                        Ranks ranks = ranking.ranks(
                                graph.adjacency(),
                                graph.nodes().require("sourceNodes", sources),
                                tolerance,
                                maxIterations,
                                job);
                        scaler.apply(ranks.scores());
                        return scored(graph, property, ranks.scores(), job)
                                .with(RAN_ITERATIONS, toValue(ranks.iterations()))
                                .with(DID_CONVERGE, toValue(ranks.converged()));
                    };
                });
    }

    /** Given by its name, alone or as the {@code type} of a map. */
    private static Scaler scaler(Settings settings) {
        Value given = settings.take("scaler");
        Settings fields = new Settings(given instanceof MapValue ? given : toValue(Map.of("type", given)));
        Scaler scaler = Settings.constant(Scaler.class, "scaler", fields.string("type", Scaler.NONE.name()));
        fields.finish();
        settings.show("scaler", toValue(scaler.name()));
        return scaler;
    }

    private static Algorithm direct(Algorithm.Builder algorithm, Function<Settings, Scoring> configure) {
        return algorithm
                .streams(NODE_ID, SCORE)
                .reports(NODE_PROPERTIES_WRITTEN, MUTATE_MILLIS, WRITE_MILLIS, CENTRALITY_DISTRIBUTION)
                .reports(Algorithm.TIMED)
                .runs((settings, mode) -> {
                    String property = mode.property(settings);
                    Scoring scoring = configure.apply(settings);
                    return (graph, job) -> scored(graph, property, scoring.scores(graph.adjacency(), job), job);
                });
    }

    private static Outcome scored(Subgraph graph, String property, double[] scores, Job job) {
        return Outcome.perNode(graph, node -> true, (node, column) -> toValue(scores[node]))
                .with(CENTRALITY_DISTRIBUTION, () -> Distributions.ofScores(Arrays.stream(scores)))
                .storing(() -> new Outcome.NodeValues(
                        property, NodeColumn.ofFloats(scores.length, node -> scores[node], job), node -> true));
    }
}
