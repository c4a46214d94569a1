package org.ontograph.algorithms.community;

import java.util.Arrays;
import org.ontograph.algorithms.graph.Adjacency;
import org.ontograph.algorithms.job.Job;

/** Each node's k-core, by peeling the nodes of the lowest degree. Parallel arcs and self-loops count. */
public final class CoreDecomposition {
    private CoreDecomposition() {}

    public static int[] of(Adjacency graph, Job job) {
        int count = graph.nodeCount();
        int[] degrees = job.ints(count);
        Arrays.setAll(degrees, graph::degree);
        int[] remaining = job.identity(count);
        int[] peeled = job.ints(count);
        for (int core = 0, left = count; left > 0; core++) {
            job.progress(count - left, count);
            int kept = 0;
            int found = 0;
            for (int place = 0; place < left; place++) {
                int node = remaining[place];
                if (degrees[node] == core) {
                    peeled[found++] = node;
                } else if (degrees[node] > core) {
                    remaining[kept++] = node;
                }
            }
            left = kept;
            peel(graph, degrees, core, peeled, found, job);
        }
        return degrees;
    }

    /** No degree falls below the core, so a peeled node's degree is its core. */
    private static void peel(Adjacency graph, int[] degrees, int core, int[] queue, int queued, Job job) {
        for (int head = 0, tail = queued; head < tail; head++) {
            job.poll(head);
            for (int arc = graph.start(queue[head]), end = graph.end(queue[head]); arc < end; arc++) {
                int target = graph.target(arc);
                if (degrees[target] > core && --degrees[target] == core) {
                    queue[tail++] = target;
                }
            }
        }
    }
}
