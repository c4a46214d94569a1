package org.ontograph.algorithms.similarity;

import static java.util.Objects.requireNonNullElse;

import com.carrotsearch.hppc.BitMixer;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.ontograph.algorithms.graph.Adjacency;
import org.ontograph.algorithms.graph.NodeColumn;
import org.ontograph.algorithms.graph.Subgraph;
import org.ontograph.algorithms.job.Job;
import org.ontograph.algorithms.job.Settings;

/**
 * Fast random projection (Chen and others, 2019): each node starts as a sparse random vector, and in each iteration becomes
 * the normalised sum of its neighbours. The embedding is a weighted sum of the iterations.
 */
public final class FastRp {
    /** One element in so many is not zero. */
    private static final int SPARSITY = 3;

    /**
     * @param propertyDimension how many of the last elements come from the nodes' features rather than from chance
     * @param normalization the power of its degree by which a node's first vector is scaled
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Options(
            int dimension,
            int propertyDimension,
            double[] iterationWeights,
            double selfInfluence,
            double normalization,
            long seed) {}

    private final Subgraph subgraph;
    private final Adjacency graph;
    private final Options options;
    private final int dimension;
    private final Job job;

    public FastRp(Subgraph subgraph, Options options, Job job) {
        this.subgraph = subgraph;
        this.options = options;
        this.job = job;
        graph = subgraph.adjacency();
        dimension = options.dimension();
    }

    /** Each iteration's share is added in the next one, so that the default weights need two tables rather than three. */
    public NodeColumn embed(List<NodeColumn> features) {
        double[] weights = options.iterationWeights();
        float[] previous = initial(features);
        float[] next = newTable();
        float[] sum = null;
        for (int iteration = 0; iteration < weights.length; iteration++) {
            job.progress(iteration, weights.length);
            propagate(previous, next);
            double weight = iteration == 0 ? options.selfInfluence() : weights[iteration - 1];
            if (weight != 0) {
                boolean isFirst = sum == null;
                sum = sum != null ? sum : iteration == weights.length - 1 ? previous : newTable();
                add(previous, weight, sum, isFirst);
            }
            float[] spare = previous;
            previous = next;
            next = spare;
        }
        float[] result = requireNonNullElse(sum, previous);
        add(previous, weights.length == 0 ? options.selfInfluence() : weights[weights.length - 1], result, sum == null);
        job.refund((long) Float.BYTES * result.length);
        return NodeColumn.ofEmbeddings(graph.nodeCount(), dimension, result, job);
    }

    private float[] newTable() {
        return job.floats((long) graph.nodeCount() * dimension);
    }

    private float[] initial(List<NodeColumn> features) {
        float[] table = newTable();
        int randomPart = dimension - options.propertyDimension();
        int featureCount = graph.nodeCount() == 0 ? 0 : features(features, 0).length;
        float[] directions = job.floats((long) featureCount * options.propertyDimension());
        fillSparse(directions, 0, directions.length, 1, ~options.seed());
        job.forEach(graph.nodeCount(), (from, to) -> {
            for (int node = from; node < to; node++) {
                float scale = (float) Math.pow(Math.max(1, graph.degree(node)), options.normalization());
                long seed = BitMixer.mix64(options.seed()) + subgraph.nodes().id(node);
                fillSparse(table, node * dimension, randomPart, scale, seed);
                if (featureCount > 0) {
                    project(features(features, node), featureCount, directions, table, node * dimension + randomPart);
                }
            }
        });
        return table;
    }

    private static double[] features(List<NodeColumn> columns, int node) {
        if (columns.stream().anyMatch(column -> column.isMissing(node))) {
            throw Settings.invalid("A node lacks one of the `featureProperties`. Project it with a defaultValue.");
        }
        return columns.stream()
                .flatMapToDouble(column -> Arrays.stream(column.numbers(node)))
                .toArray();
    }

    private void project(double[] features, int expected, float[] directions, float[] table, int start) {
        if (features.length != expected) {
            throw Settings.invalid("The lists of the `featureProperties` differ in length from node to node.");
        }
        int width = options.propertyDimension();
        for (int feature = 0; feature < features.length; feature++) {
            for (int element = 0; element < width; element++) {
                table[start + element] += (float) features[feature] * directions[feature * width + element];
            }
        }
    }

    /** Each draw of 64 bits yields eight elements: the digits of a fraction, to a base of twice the sparsity. */
    private static void fillSparse(float[] table, int start, int length, float scale, long seed) {
        float[] values = new float[2 * SPARSITY];
        values[0] = scale;
        values[1] = -scale;
        SplittableRandom random = new SplittableRandom(BitMixer.mix64(seed));
        long fraction = 0;
        for (int element = 0; element < length; element++) {
            fraction = (element % 8 == 0 ? random.nextLong() : fraction) & 0xFFFF_FFFF_FFFFL;
            fraction *= values.length;
            table[start + element] = values[(int) (fraction >>> 48)];
        }
    }

    private void propagate(float[] previous, float[] next) {
        job.forEach(graph.nodeCount(), () -> new float[2][dimension], (scratch, from, to) -> {
            for (int node = from; node < to; node++) {
                float[] sum = scratch[0];
                Arrays.fill(sum, 0);
                for (int arc = graph.start(node), end = graph.end(node); arc < end; arc++) {
                    // The compiler vectorises a loop only over arrays that start alike.
                    System.arraycopy(previous, graph.target(arc) * dimension, scratch[1], 0, dimension);
                    addScaled(scratch[1], (float) graph.weight(arc), sum);
                }
                System.arraycopy(sum, 0, next, node * dimension, dimension);
                scale(next, node * dimension, inverseLength(sum, 0), next, true);
            }
        });
    }

    /** Adds each vector, normalised and weighted, to another table's, or if it is the first replaces that. */
    private void add(float[] table, double weight, float[] sum, boolean isFirst) {
        job.forEach(graph.nodeCount(), (from, to) -> {
            for (int start = from * dimension; start < to * dimension; start += dimension) {
                scale(table, start, (float) weight * inverseLength(table, start), sum, isFirst);
            }
        });
    }

    private void scale(float[] table, int start, float factor, float[] into, boolean replaces) {
        float kept = replaces ? 0 : 1;
        for (int cell = start; cell < start + dimension; cell++) {
            into[cell] = kept * into[cell] + factor * table[cell];
        }
    }

    private static void addScaled(float[] vector, float factor, float[] sum) {
        for (int element = 0; element < sum.length; element++) {
            sum[element] += factor * vector[element];
        }
    }

    private float inverseLength(float[] table, int start) {
        float squares = 0;
        for (int cell = start; cell < start + dimension; cell++) {
            squares += table[cell] * table[cell];
        }
        if (Float.isNaN(squares)) {
            throw Adjacency.missingWeight();
        }
        return squares == 0 ? 0 : 1 / (float) Math.sqrt(squares);
    }
}
