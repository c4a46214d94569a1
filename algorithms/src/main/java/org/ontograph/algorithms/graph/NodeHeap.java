package org.ontograph.algorithms.graph;

import java.util.Arrays;
import java.util.function.IntConsumer;
import org.ontograph.algorithms.job.Job;

/** A binary heap of nodes, least cost first, in which a node's cost can be lowered. */
public final class NodeHeap {
    /** Counted from 1, so that 0 is no place. */
    private final int[] places;

    private final Job job;
    private int[] nodes = new int[16];
    private double[] costs = new double[16];
    private int size;

    public NodeHeap(int nodeCount, Job job) {
        this.job = job;
        places = job.ints(nodeCount);
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public boolean contains(int node) {
        return places[node] != 0;
    }

    /** Adds a node, or lowers its cost. */
    public void offer(int node, double cost) {
        int place = contains(node) ? places[node] : ++size;
        if (place == nodes.length) {
            job.charge((long) place * (Integer.BYTES + Double.BYTES));
            nodes = Arrays.copyOf(nodes, 2 * place);
            costs = Arrays.copyOf(costs, 2 * place);
        }
        for (; place > 1 && cost < costs[place / 2]; place /= 2) {
            put(place, nodes[place / 2], costs[place / 2]);
        }
        put(place, node, cost);
    }

    public int poll() {
        int least = nodes[1];
        int last = nodes[size];
        double cost = costs[size--];
        int place = 1;
        for (int child = 2; child <= size; child = 2 * place) {
            child += child < size && costs[child + 1] < costs[child] ? 1 : 0;
            if (costs[child] >= cost) {
                break;
            }
            put(place, nodes[child], costs[child]);
            place = child;
        }
        put(place, last, cost);
        places[least] = 0;
        return least;
    }

    private void put(int place, int node, double cost) {
        nodes[place] = node;
        costs[place] = cost;
        places[node] = place;
    }

    /** Empties the heap, and tells of each node that was in it. */
    public void drain(IntConsumer visitor) {
        for (; size > 0; size--) {
            places[nodes[size]] = 0;
            visitor.accept(nodes[size]);
        }
    }
}
