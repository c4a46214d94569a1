package org.ontograph.algorithms.centrality;

import org.ontograph.algorithms.graph.Adjacency;
import org.ontograph.algorithms.job.Job;

/** Gathers what a node's predecessors send it. Pulling lets threads share the nodes without writing to each other's. */
final class Inflow {
    private final Adjacency incoming;

    Inflow(Adjacency graph, Job job) {
        incoming = graph.reversed(job);
    }

    /** @param sent what each node sends for each unit of weight */
    double of(int node, double[] sent) {
        double sum = 0;
        int end = incoming.end(node);
        if (incoming.isWeighted()) {
            for (int arc = incoming.start(node); arc < end; arc++) {
                double share = sent[incoming.target(arc)];
                sum += share == 0 ? 0 : share * incoming.weight(arc);
            }
        } else {
            for (int arc = incoming.start(node); arc < end; arc++) {
                sum += sent[incoming.target(arc)];
            }
        }
        return sum;
    }
}
