package org.ontograph.algorithms.centrality;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ontograph.algorithms.graph.Adjacency;
import org.ontograph.algorithms.graph.BestNodes;
import org.ontograph.algorithms.graph.NodeHeap;
import org.ontograph.algorithms.job.Job;

/** Brandes's algorithm (2001): how many shortest paths from some sources pass through each node. One thread's share of it. */
public final class Betweenness {
    private final Adjacency graph;
    private final Job job;
    private final double[] scores;
    private final double[] distances;
    private final double[] paths;

    /** A node's dependency plus one, for each path that reaches it. */
    private final double[] credits;

    private final int[] order;
    private final @Nullable NodeHeap heap;

    private Betweenness(Adjacency graph, Job job) {
        this.graph = graph;
        this.job = job;
        int count = graph.nodeCount();
        scores = job.doubles(count);
        distances = job.doubles(count);
        Arrays.fill(distances, Double.POSITIVE_INFINITY);
        paths = job.doubles(count);
        credits = job.doubles(count);
        order = job.ints(count);
        heap = graph.isWeighted() ? new NodeHeap(count, job) : null;
    }

    public static double[] of(Adjacency graph, int[] sources, Job job) {
        List<Betweenness> shares = job.forEachCostly(
                sources.length, () -> new Betweenness(graph, job), (share, place) -> share.add(sources[place]));
        double[] total = job.doubles(graph.nodeCount());
        double factor = graph.undirected() ? 0.5 : 1;
        shares.forEach(share -> Arrays.setAll(total, node -> total[node] + factor * share.scores[node]));
        return total;
    }

    /** Draws distinct nodes, each with a chance in proportion to its degree (Efraimidis and Spirakis, 2006). */
    public static int[] sample(Adjacency graph, long size, long seed, Job job) {
        int count = graph.nodeCount();
        if (size >= count) {
            return job.identity(count);
        }
        SplittableRandom random = new SplittableRandom(seed);
        BestNodes drawn = new BestNodes((int) size, job);
        for (int node = 0; node < count; node++) {
            job.poll(node);
            drawn.offer(node, -random.nextExponential() / graph.degree(node));
        }
        return IntStream.range(0, drawn.size()).map(drawn::node).toArray();
    }

    private void add(int source) {
        distances[source] = 0;
        paths[source] = 1;
        int reached = heap == null ? countByHops(source) : countByWeight(source, heap);
        for (int place = reached - 1; place > 0; place--) {
            job.poll(place);
            int node = order[place];
            double credit = 0;
            for (int arc = graph.start(node), end = graph.end(node); arc < end; arc++) {
                int target = graph.target(arc);
                credit += distances[target] == distances[node] + graph.weight(arc) ? credits[target] : 0;
            }
            scores[node] += paths[node] * credit;
            credits[node] = credit + 1 / paths[node];
        }
        for (int place = 0; place < reached; place++) {
            distances[order[place]] = Double.POSITIVE_INFINITY;
            paths[order[place]] = 0;
            credits[order[place]] = 0;
        }
    }

    private int countByHops(int source) {
        order[0] = source;
        int reached = 1;
        for (int place = 0; place < reached; place++) {
            job.poll(place);
            int node = order[place];
            double distance = distances[node] + 1;
            for (int arc = graph.start(node), end = graph.end(node); arc < end; arc++) {
                int target = graph.target(arc);
                if (distances[target] > distance) {
                    distances[target] = distance;
                    order[reached++] = target;
                }
                if (distances[target] == distance) {
                    paths[target] += paths[node];
                }
            }
        }
        return reached;
    }

    private int countByWeight(int source, NodeHeap waiting) {
        int reached = 0;
        waiting.offer(source, 0);
        while (!waiting.isEmpty()) {
            job.poll(reached);
            int node = waiting.poll();
            order[reached++] = node;
            for (int arc = graph.start(node), end = graph.end(node); arc < end; arc++) {
                int target = graph.target(arc);
                double distance = distances[node] + Adjacency.checkWeight(graph.weight(arc));
                if (distance < distances[target]) {
                    distances[target] = distance;
                    paths[target] = paths[node];
                    waiting.offer(target, distance);
                } else if (distance == distances[target] && waiting.contains(target)) {
                    paths[target] += paths[node];
                }
            }
        }
        return reached;
    }
}
