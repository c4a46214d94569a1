package org.ontograph.algorithms.community;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.algorithms.graph.Adjacency;
import org.ontograph.algorithms.job.Job;

/**
 * Finds each triangle once, by following arcs only towards nodes of higher degree (Schank and Wagner, 2005). Parallel arcs
 * count as one, and self-loops not at all.
 */
public final class Triangles {
    /** The count of a node that was left out for its degree. */
    public static final long EXCLUDED = -1;

    @FunctionalInterface
    private interface Visitor {
        void visit(int first, int second, int third);
    }

    private final Adjacency graph;
    private final long maxDegree;
    private final Job job;
    private final int[] degrees;
    private final int[] offsets;
    private final int[] upward;

    public Triangles(Adjacency graph, long maxDegree, Job job) {
        this.graph = graph;
        this.maxDegree = maxDegree;
        this.job = job;
        int count = graph.nodeCount();
        degrees = job.ints(count);
        Arrays.setAll(degrees, graph::degree);
        offsets = job.ints(count + 1L);
        job.forEach(count, (from, to) -> {
            for (int node = from; node < to; node++) {
                offsets[node + 1] = collectUpward(node, null);
            }
        });
        for (int node = 0; node < count; node++) {
            offsets[node + 1] += offsets[node];
        }
        upward = job.ints(offsets[count]);
        job.forEach(count, (from, to) -> {
            for (int node = from; node < to; node++) {
                collectUpward(node, upward);
            }
        });
    }

    /** The share of the pairs of a node's neighbours that are linked. */
    public static double clusteringCoefficient(Adjacency graph, int node, double triangles) {
        if (triangles == 0) {
            return 0;
        }
        long neighbours = graph.neighbourCount(node);
        return triangles < 0 ? Double.NaN : 2 * triangles / (double) (neighbours * (neighbours - 1));
    }

    /** How many triangles each node is in. */
    public long[] counts() {
        @SuppressWarnings("ArrayRecordComponent") // Never compared.
        record Tally(int[] marks, long[] counts) {}
        int count = degrees.length;
        List<Tally> tallies =
                job.forEach(count, () -> new Tally(job.ints(count, -1), job.longs(count)), (tally, from, to) -> {
                    long[] counts = tally.counts();
                    visit(from, to, tally.marks(), (first, second, third) -> {
                        counts[first]++;
                        counts[second]++;
                        counts[third]++;
                    });
                });
        long[] total = tallies.get(0).counts();
        for (Tally other : tallies.subList(1, tallies.size())) {
            Arrays.setAll(total, node -> total[node] + other.counts()[node]);
        }
        Arrays.setAll(total, node -> degrees[node] > maxDegree ? EXCLUDED : total[node]);
        return total;
    }

    /** Three numbers for each triangle, ascending. */
    public IntArrayList corners() {
        IntArrayList corners = new IntArrayList();
        visit(0, degrees.length, job.ints(degrees.length, -1), (first, second, third) -> {
            job.charge(6L * Integer.BYTES);
            corners.add(first, second, third);
            Arrays.sort(corners.buffer, corners.size() - 3, corners.size());
        });
        return corners;
    }

    private void visit(int from, int to, int[] marks, Visitor visitor) {
        for (int first = from; first < to; first++) {
            job.poll(first);
            int start = offsets[first];
            int end = offsets[first + 1];
            for (int arc = start; arc < end; arc++) {
                marks[upward[arc]] = first;
            }
            for (int arc = start; arc < end; arc++) {
                int second = upward[arc];
                for (int onward = offsets[second]; onward < offsets[second + 1]; onward++) {
                    if (marks[upward[onward]] == first) {
                        visitor.visit(first, second, upward[onward]);
                    }
                }
            }
        }
        job.progress(to, degrees.length);
    }

    /** Counts the node's distinct neighbours of higher rank, and notes them if there is a place. */
    private int collectUpward(int node, int @Nullable [] into) {
        int found = 0;
        int previous = -1;
        for (int arc = graph.start(node), end = graph.end(node); arc < end; arc++) {
            int target = graph.target(arc);
            int degree = degrees[target];
            boolean isHigher = degree > degrees[node] || (degree == degrees[node] && target > node);
            if (isHigher && target != previous && degree <= maxDegree) {
                if (into != null) {
                    into[offsets[node] + found] = target;
                }
                found++;
            }
            previous = target;
        }
        return found;
    }
}
