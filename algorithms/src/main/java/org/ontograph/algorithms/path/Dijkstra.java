package org.ontograph.algorithms.path;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntHashSet;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import org.ontograph.algorithms.graph.Adjacency;
import org.ontograph.algorithms.graph.NodeHeap;
import org.ontograph.algorithms.job.Job;

/** Dijkstra's search, or with an estimate of what remains, A*. It can be run again at the cost of the nodes that it met. */
public final class Dijkstra {
    private final Adjacency graph;
    private final Job job;
    private final NodeHeap waiting;
    private final double[] costs;
    private final int[] parents;
    private final int[] arcs;
    private final boolean[] isMet;
    private final int[] settled;
    private int settledCount;
    private IntToDoubleFunction estimate = node -> 0;

    public Dijkstra(Adjacency graph, Job job) {
        this.graph = graph;
        this.job = job;
        int count = graph.nodeCount();
        waiting = new NodeHeap(count, job);
        costs = job.doubles(count);
        parents = job.ints(count);
        arcs = job.ints(count);
        isMet = job.flags(count);
        settled = job.ints(count);
    }

    /** @param remaining at most the cost from a node to the target; infinite if it cannot be reached */
    public Dijkstra guidedBy(IntToDoubleFunction remaining) {
        estimate = remaining;
        return this;
    }

    /** Gives the targets that can be reached, nearest first. */
    public int[] search(int source, int[] targets) {
        IntHashSet wanted = IntHashSet.from(targets);
        IntArrayList found = new IntArrayList();
        run(source, 0, arc -> true, node -> {
            if (wanted.contains(node)) {
                found.add(node);
            }
            return found.size() == wanted.size();
        });
        return found.toArray();
    }

    /** Gives all nodes that can be reached, nearest first. */
    public int[] searchAll(int source) {
        run(source, 0, arc -> true, node -> false);
        return Arrays.copyOf(settled, settledCount);
    }

    /** Of a node that the last search reached; infinite for any other, if that search was for all. */
    public double cost(int node) {
        return isMet[node] ? costs[node] : Double.POSITIVE_INFINITY;
    }

    public WeightedPath pathTo(int target) {
        int length = 0;
        for (int node = target; node >= 0; node = parents[node]) {
            length++;
        }
        WeightedPath path = new WeightedPath(new int[length], new int[length], new double[length]);
        for (int node = target; node >= 0; node = parents[node]) {
            path.nodes()[--length] = node;
            path.arcs()[length] = arcs[node];
            path.costs()[length] = costs[node];
        }
        return path;
    }

    int settledCount() {
        return settledCount;
    }

    /** Tells whether it settled a node at which it was to stop. */
    boolean run(int source, double costSoFar, IntPredicate mayFollow, IntPredicate stopsAt) {
        waiting.drain(node -> isMet[node] = false);
        while (settledCount > 0) {
            isMet[settled[--settledCount]] = false;
        }
        reach(source, -1, -1, costSoFar);
        while (!waiting.isEmpty()) {
            job.poll(settledCount);
            int node = waiting.poll();
            settled[settledCount++] = node;
            if (stopsAt.test(node)) {
                return true;
            }
            relax(node, mayFollow);
        }
        return false;
    }

    private void relax(int node, IntPredicate mayFollow) {
        for (int arc = graph.start(node), end = graph.end(node); arc < end; arc++) {
            int target = graph.target(arc);
            double cost = costs[node] + Adjacency.checkWeight(graph.weight(arc));
            if ((!isMet[target] || (cost < costs[target] && waiting.contains(target))) && mayFollow.test(arc)) {
                reach(target, node, arc, cost);
            }
        }
    }

    private void reach(int node, int parent, int arc, double cost) {
        double remaining = estimate.applyAsDouble(node);
        if (remaining != Double.POSITIVE_INFINITY) {
            isMet[node] = true;
            costs[node] = cost;
            parents[node] = parent;
            arcs[node] = arc;
            waiting.offer(node, cost + remaining);
        }
    }
}
