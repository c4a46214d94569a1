package org.ontograph.algorithms.centrality;

import java.util.Arrays;
import java.util.List;
import org.ontograph.algorithms.graph.Adjacency;
import org.ontograph.algorithms.job.Job;

/**
 * How near each node is to those that reach it, by 64 breadth-first searches at a time, one in each bit of a word (Then
 * and others, 2014). One thread's share of it.
 */
public final class Closeness {
    private final Adjacency graph;
    private final boolean isHarmonic;
    private final Job job;

    /** Of distances, or of their inverses. */
    private final double[] sums;

    private final int[] reachedBy;
    private final long[] seen;
    private final long[] arrived;
    private final long[] arriving;
    private final int[] frontier;
    private final int[] nextFrontier;

    private Closeness(Adjacency graph, boolean isHarmonic, Job job) {
        this.graph = graph;
        this.isHarmonic = isHarmonic;
        this.job = job;
        int count = graph.nodeCount();
        sums = job.doubles(count);
        reachedBy = job.ints(count);
        seen = job.longs(count);
        arrived = job.longs(count);
        arriving = job.longs(count);
        frontier = job.ints(count);
        nextFrontier = job.ints(count);
    }

    /** @param scalesByReach Wasserman and Faust's correction for a graph that is not connected */
    public static double[] of(Adjacency graph, boolean scalesByReach, Job job) {
        Closeness total = search(graph, false, job);
        double others = graph.nodeCount() - 1.0;
        Arrays.setAll(total.sums, node -> {
            int reach = total.reachedBy[node];
            return reach == 0 ? 0 : reach / total.sums[node] * (scalesByReach ? reach / others : 1);
        });
        return total.sums;
    }

    public static double[] harmonic(Adjacency graph, Job job) {
        double[] sums = search(graph, true, job).sums;
        Arrays.setAll(sums, node -> sums[node] / Math.max(1, sums.length - 1));
        return sums;
    }

    private static Closeness search(Adjacency graph, boolean isHarmonic, Job job) {
        List<Closeness> shares = job.forEachCostly(
                (graph.nodeCount() + Long.SIZE - 1) / Long.SIZE,
                () -> new Closeness(graph, isHarmonic, job),
                (share, batch) -> share.searchFrom(batch * Long.SIZE));
        Closeness total = shares.get(0);
        for (Closeness other : shares.subList(1, shares.size())) {
            Arrays.setAll(total.sums, node -> total.sums[node] + other.sums[node]);
            Arrays.setAll(total.reachedBy, node -> total.reachedBy[node] + other.reachedBy[node]);
        }
        return total;
    }

    private void searchFrom(int first) {
        Arrays.fill(seen, 0);
        int size = Math.min(Long.SIZE, seen.length - first);
        for (int bit = 0; bit < size; bit++) {
            frontier[bit] = first + bit;
            seen[first + bit] = 1L << bit;
            arrived[first + bit] = 1L << bit;
        }
        for (int depth = 1; size > 0; depth++) {
            size = spread(size);
            for (int place = 0; place < size; place++) {
                int node = nextFrontier[place];
                int searches = Long.bitCount(arriving[node]);
                sums[node] += isHarmonic ? (double) searches / depth : (double) searches * depth;
                reachedBy[node] += searches;
                frontier[place] = node;
                arrived[node] = arriving[node];
                arriving[node] = 0;
            }
        }
    }

    private int spread(int size) {
        int found = 0;
        for (int place = 0; place < size; place++) {
            job.poll(place + 1);
            int node = frontier[place];
            long searches = arrived[node];
            for (int arc = graph.start(node), end = graph.end(node); arc < end; arc++) {
                int target = graph.target(arc);
                long fresh = searches & ~seen[target];
                if (fresh != 0) {
                    if (arriving[target] == 0) {
                        nextFrontier[found++] = target;
                    }
                    arriving[target] |= fresh;
                    seen[target] |= fresh;
                }
            }
        }
        return found;
    }
}
