package org.ontograph.algorithms.similarity;

import static org.ontograph.cypher.value.NullValue.NULL;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.ontograph.algorithms.graph.Adjacency;
import org.ontograph.algorithms.graph.Aggregation;
import org.ontograph.algorithms.graph.BestNodes;
import org.ontograph.algorithms.graph.EdgeList;
import org.ontograph.algorithms.graph.Orientation;
import org.ontograph.algorithms.graph.PropertySchema;
import org.ontograph.algorithms.graph.RelationshipSet;
import org.ontograph.algorithms.graph.WeightTally;
import org.ontograph.algorithms.job.Job;

/**
 * Compares nodes by their neighbours. A node meets only those with which it shares one, by a step out and a step back, so
 * the time is that of a sparse matrix product rather than of all pairs.
 */
public final class NodeSimilarity {
    public enum Metric {
        JACCARD,
        OVERLAP,
        COSINE
    }

    /**
     * @param perNode how many of each node's pairs are kept
     * @param sign 1 to keep the most similar, -1 for the least
     */
    public record Options(Metric metric, double cutoff, int leastDegree, int mostDegree, int perNode, int sign) {}

    private record Scratch(WeightTally shared, BestNodes best) {}

    private final Options options;
    private final Job job;
    private final BitSet compared = new BitSet();
    private final Adjacency vectors;
    private final Adjacency holders;

    /** The sum of each vector's weights, or for the cosine of their squares. */
    private final double[] sizes;

    public NodeSimilarity(Adjacency graph, Options options, Job job) {
        this.options = options;
        this.job = job;
        int count = graph.nodeCount();
        EdgeList arcs = new EdgeList(graph.isWeighted() ? 1 : 0, job);
        for (int node = 0; node < count; node++) {
            job.poll(node);
            int degree = graph.neighbourCount(node) - (hasLoop(graph, node) ? 1 : 0);
            if (degree >= options.leastDegree() && degree <= options.mostDegree()) {
                compared.set(node);
                collect(graph, node, arcs);
            }
        }
        List<PropertySchema> weight =
                graph.isWeighted() ? List.of(new PropertySchema("", NULL, false, Aggregation.SINGLE)) : List.of();
        RelationshipSet merged = RelationshipSet.of("", count, List.of(arcs), Orientation.NATURAL, true, weight, job);
        vectors = graph.isWeighted() ? merged.weightedBy("") : merged.adjacency();
        holders = vectors.reversed(job);
        sizes = job.doubles(count);
        for (int node = 0; node < count; node++) {
            for (int arc = vectors.start(node); arc < vectors.end(node); arc++) {
                sizes[node] += overlap(vectors.weight(arc), vectors.weight(arc));
            }
        }
    }

    public int comparedCount() {
        return compared.cardinality();
    }

    /** By node, and for each the best first. */
    public List<EdgeList> pairs() {
        int capacity = Math.min(options.perNode(), comparedCount());
        return job.map(
                sizes.length,
                () -> new Scratch(new WeightTally(job), new BestNodes(capacity, job)),
                (scratch, from, to) -> {
                    EdgeList pairs = new EdgeList(1, job);
                    BestNodes best = scratch.best();
                    for (int node = compared.nextSetBit(from);
                            node >= 0 && node < to;
                            node = compared.nextSetBit(node + 1)) {
                        job.progress(node, sizes.length);
                        compare(node, scratch.shared(), best);
                        for (int place = 0; place < best.size(); place++) {
                            pairs.add(node, best.node(place));
                            pairs.setValue(0, options.sign() * best.score(place));
                        }
                    }
                    return pairs.trimmed();
                });
    }

    private static boolean hasLoop(Adjacency graph, int node) {
        return IntStream.range(graph.start(node), graph.end(node)).anyMatch(arc -> graph.target(arc) == node);
    }

    private static void collect(Adjacency graph, int node, EdgeList arcs) {
        for (int arc = graph.start(node), end = graph.end(node); arc < end; arc++) {
            if (graph.target(arc) != node) {
                arcs.add(node, graph.target(arc));
                if (graph.isWeighted()) {
                    arcs.setValue(0, graph.weight(arc));
                }
            }
        }
    }

    private void compare(int node, WeightTally shared, BestNodes best) {
        for (int arc = vectors.start(node), last = vectors.end(node); arc < last; arc++) {
            int neighbour = vectors.target(arc);
            double weight = vectors.weight(arc);
            for (int back = holders.start(neighbour), end = holders.end(neighbour); back < end; back++) {
                shared.add(holders.target(back), holders.isWeighted() ? overlap(weight, holders.weight(back)) : 1);
            }
        }
        best.clear();
        if (options.cutoff() > 0) {
            for (int place = 0; place < shared.size(); place++) {
                offer(node, shared.groupAt(place), shared.sumAt(place), best);
            }
        } else {
            compared.stream().forEach(other -> offer(node, other, shared.sumOf(other), best));
        }
        shared.clear();
    }

    private void offer(int node, int other, double common, BestNodes best) {
        double whole =
                switch (options.metric()) {
                    case JACCARD -> sizes[node] + sizes[other] - common;
                    case OVERLAP -> Math.min(sizes[node], sizes[other]);
                    case COSINE -> Math.sqrt(sizes[node] * sizes[other]);
                };
        double similarity = whole == 0 ? 0 : common / whole;
        if (other != node && similarity >= options.cutoff()) {
            best.offer(other, options.sign() * similarity);
        }
    }

    private double overlap(double one, double other) {
        return options.metric() == Metric.COSINE ? one * other : Math.min(one, other);
    }
}
