package org.ontograph.algorithms.community;

import java.util.Arrays;
import org.ontograph.algorithms.graph.Adjacency;
import org.ontograph.algorithms.job.Job;

/** Connected components by union-find, each named by its first node. */
public final class WeakComponents {
    private static final int SAMPLED_ARCS = 2;
    private static final int SAMPLED_NODES = 101;

    /** Says whether an arc connects its ends. */
    @FunctionalInterface
    public interface ArcFilter {
        boolean connects(int source, int arc);
    }

    private final Adjacency graph;
    private final Job job;
    private final int[] parents;

    private WeakComponents(Adjacency graph, Job job) {
        this.graph = graph;
        this.job = job;
        parents = job.identity(graph.nodeCount());
    }

    /**
     * Afforest (Sutton, Ben-Nun and Barak, 2018): two arcs of each node mostly reveal the giant component, whose other
     * arcs need not be looked at if each is also there from its other end.
     */
    public static Partition of(Adjacency graph, Job job) {
        if (!graph.undirected() || graph.nodeCount() == 0) {
            return of(graph, (source, arc) -> true, job);
        }
        WeakComponents components = new WeakComponents(graph, job);
        components.joinSample();
        components.joinAllOutside(components.commonRoot());
        return components.flattened();
    }

    public static Partition of(Adjacency graph, ArcFilter filter, Job job) {
        WeakComponents components = new WeakComponents(graph, job);
        for (int node = 0; node < graph.nodeCount(); node++) {
            job.poll(node);
            for (int arc = graph.start(node), end = graph.end(node); arc < end; arc++) {
                if (filter.connects(node, arc)) {
                    components.join(node, graph.target(arc));
                }
            }
        }
        return components.flattened();
    }

    private void joinSample() {
        for (int node = 0; node < parents.length; node++) {
            job.poll(node);
            int start = graph.start(node);
            joinArcs(node, start, Math.min(graph.end(node), start + SAMPLED_ARCS));
        }
    }

    private int commonRoot() {
        int[] roots = new int[SAMPLED_NODES];
        Arrays.setAll(roots, sample -> root((int) ((long) parents.length * sample / SAMPLED_NODES)));
        Arrays.sort(roots);
        return roots[SAMPLED_NODES / 2];
    }

    private void joinAllOutside(int giant) {
        for (int node = 0; node < parents.length; node++) {
            job.poll(node);
            if (root(node) != root(giant)) {
                joinArcs(node, graph.start(node) + SAMPLED_ARCS, graph.end(node));
            }
        }
    }

    private void joinArcs(int node, int start, int end) {
        for (int arc = start; arc < end; arc++) {
            join(node, graph.target(arc));
        }
    }

    private void join(int one, int other) {
        int first = root(one);
        int second = root(other);
        parents[Math.max(first, second)] = Math.min(first, second);
    }

    private int root(int start) {
        int node = start;
        while (parents[node] != node) {
            parents[node] = parents[parents[node]];
            node = parents[node];
        }
        return node;
    }

    /** A parent comes before its children, so one pass is enough. */
    private Partition flattened() {
        for (int node = 0; node < parents.length; node++) {
            parents[node] = parents[parents[node]];
        }
        return new Partition(parents, parents.length);
    }
}
