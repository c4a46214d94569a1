package org.ontograph.algorithms.path;

import com.carrotsearch.hppc.IntHashSet;
import java.util.Arrays;
import org.ontograph.algorithms.graph.Adjacency;
import org.ontograph.algorithms.job.Job;

/** The order in which a search visits nodes, up to the first of its targets. */
public enum Traversal {
    BREADTH_FIRST,
    DEPTH_FIRST;

    /** @param maxDepth negative for no limit */
    public int[] visit(Adjacency graph, int source, int[] targets, long maxDepth, Job job) {
        IntHashSet stops = IntHashSet.from(targets);
        int[] depths = job.ints(graph.nodeCount(), -1);
        int[] waiting = job.ints(graph.nodeCount());
        int[] visited = job.ints(graph.nodeCount());
        depths[source] = 0;
        waiting[0] = source;
        int count = 0;
        for (int head = 0, tail = 1; head < tail; ) {
            job.poll(count);
            int node = this == BREADTH_FIRST ? waiting[head++] : waiting[--tail];
            visited[count++] = node;
            if (targets.length > 0 && stops.contains(node)) {
                break;
            }
            int end = depths[node] == maxDepth ? 0 : graph.end(node);
            for (int arc = graph.start(node); arc < end; arc++) {
                int target = graph.target(arc);
                if (depths[target] < 0) {
                    depths[target] = depths[node] + 1;
                    waiting[tail++] = target;
                }
            }
        }
        return Arrays.copyOf(visited, count);
    }
}
