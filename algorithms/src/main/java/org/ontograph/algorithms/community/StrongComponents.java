package org.ontograph.algorithms.community;

import com.carrotsearch.hppc.IntStack;
import org.ontograph.algorithms.graph.Adjacency;
import org.ontograph.algorithms.job.Job;

/** Tarjan's strongly connected components, without recursion. Each is named by the node at which it was entered. */
public final class StrongComponents {
    private final Adjacency graph;
    private final Job job;
    private final int[] components;
    private final int[] discovered;
    private final int[] lowest;
    private final int[] nextArc;
    private final IntStack path = new IntStack();
    private final IntStack unassigned = new IntStack();
    private int clock;

    private StrongComponents(Adjacency graph, Job job) {
        this.graph = graph;
        this.job = job;
        components = job.ints(graph.nodeCount(), -1);
        discovered = job.ints(graph.nodeCount());
        lowest = job.ints(graph.nodeCount());
        nextArc = job.ints(graph.nodeCount());
        job.charge(2L * Integer.BYTES * graph.nodeCount());
    }

    public static Partition of(Adjacency graph, Job job) {
        StrongComponents search = new StrongComponents(graph, job);
        for (int node = 0; node < graph.nodeCount(); node++) {
            if (search.discovered[node] == 0) {
                search.enter(node);
                search.finishPath();
            }
        }
        return new Partition(search.components, graph.nodeCount());
    }

    private void enter(int node) {
        job.poll(++clock);
        discovered[node] = clock;
        lowest[node] = clock;
        nextArc[node] = graph.end(node);
        path.push(node);
        unassigned.push(node);
    }

    private void finishPath() {
        while (!path.isEmpty()) {
            int node = path.peek();
            if (nextArc[node] == graph.start(node)) {
                leave(path.pop());
                continue;
            }
            int target = graph.target(--nextArc[node]);
            if (discovered[target] == 0) {
                enter(target);
            } else if (components[target] < 0) {
                lowest[node] = Math.min(lowest[node], discovered[target]);
            }
        }
    }

    private void leave(int node) {
        if (lowest[node] < discovered[node]) {
            lowest[path.peek()] = Math.min(lowest[path.peek()], lowest[node]);
            return;
        }
        while (components[node] < 0) {
            components[unassigned.pop()] = node;
        }
    }
}
