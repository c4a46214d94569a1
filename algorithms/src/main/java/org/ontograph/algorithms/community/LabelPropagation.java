package org.ontograph.algorithms.community;

import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.ontograph.algorithms.graph.Adjacency;
import org.ontograph.algorithms.graph.NodeIds;
import org.ontograph.algorithms.graph.Subgraph;
import org.ontograph.algorithms.graph.WeightTally;
import org.ontograph.algorithms.job.Job;

/** Each node in turn takes the label that weighs most among its neighbours, and the smallest of equals. */
public final class LabelPropagation {
    public record Result(Partition partition, int iterations, boolean converged) {}

    private final Adjacency graph;
    private final IntToDoubleFunction nodeWeights;
    private final Job job;
    private final Partition partition;
    private final int[] labels;
    private final WeightTally votes;

    /** The nodes whose neighbours have kept their labels since their last turn. */
    private final boolean[] isSettled;

    public LabelPropagation(Subgraph subgraph, @Nullable Seeds seeds, IntToDoubleFunction nodeWeights, Job job) {
        this.graph = subgraph.adjacency();
        this.nodeWeights = nodeWeights;
        this.job = job;
        NodeIds nodes = subgraph.nodes();
        partition = seeds == null
                ? new Partition(job.identity(nodes.count()), nodes.count(), nodes::id)
                : Partition.byValue(nodes.count(), node -> seeds.orNew(node, nodes.id(node)), job);
        labels = partition.groups();
        votes = new WeightTally(job);
        isSettled = job.flags(nodes.count());
    }

    public Result run(int maxIterations) {
        boolean changed = true;
        int iterations = 0;
        while (changed && iterations < maxIterations) {
            job.progress(iterations++, maxIterations);
            changed = false;
            for (int node = 0; node < labels.length; node++) {
                job.poll(node);
                changed |= !isSettled[node] && vote(node);
            }
        }
        return new Result(partition, iterations, !changed);
    }

    private boolean vote(int node) {
        int start = graph.start(node);
        int end = graph.end(node);
        for (int arc = start; arc < end; arc++) {
            int target = graph.target(arc);
            votes.add(labels[target], graph.weight(arc) * nodeWeights.applyAsDouble(target));
        }
        int best = labels[node];
        double most = Double.NEGATIVE_INFINITY;
        for (int place = 0; place < votes.size(); place++) {
            int label = votes.groupAt(place);
            double sum = votes.sumAt(place);
            if (sum > most || (sum == most && name(label) < name(best))) {
                best = label;
                most = sum;
            }
        }
        votes.clear();
        isSettled[node] = graph.undirected();
        if (best == labels[node]) {
            return false;
        }
        labels[node] = best;
        for (int arc = start; arc < end; arc++) {
            isSettled[graph.target(arc)] = false;
        }
        return true;
    }

    private long name(int label) {
        return partition.ids().applyAsLong(label);
    }
}
