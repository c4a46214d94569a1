package org.ontograph.algorithms.path;

import org.ontograph.algorithms.graph.Adjacency;
import org.ontograph.algorithms.graph.NodeHeap;
import org.ontograph.algorithms.job.Job;

/**
 * The lightest or heaviest tree of a node's component, by Prim's algorithm. Without weights, each is 0.
 *
 * @param parents the root's is the root itself, and that of a node outside the tree is -1
 * @param weights of the relationship to each node's parent
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record SpanningTree(int[] parents, double[] weights, int size, double totalWeight) {
    public static SpanningTree of(Adjacency graph, int root, boolean isMaximum, Job job) {
        int[] parents = job.ints(graph.nodeCount(), -1);
        double[] weights = job.doubles(graph.nodeCount());
        NodeHeap waiting = new NodeHeap(graph.nodeCount(), job);
        double sign = isMaximum ? -1 : 1;
        parents[root] = root;
        waiting.offer(root, 0);
        int size = 0;
        double total = 0;
        while (!waiting.isEmpty()) {
            job.poll(size++);
            int node = waiting.poll();
            total += weights[node];
            for (int arc = graph.start(node), end = graph.end(node); arc < end; arc++) {
                int target = graph.target(arc);
                double weight = graph.isWeighted() ? graph.weight(arc) : 0;
                if (Double.isNaN(weight)) {
                    throw Adjacency.missingWeight();
                }
                if (parents[target] < 0 || (waiting.contains(target) && sign * weight < sign * weights[target])) {
                    parents[target] = node;
                    weights[target] = weight;
                    waiting.offer(target, sign * weight);
                }
            }
        }
        return new SpanningTree(parents, weights, size, total);
    }
}
