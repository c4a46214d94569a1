package org.ontograph.algorithms.community;

import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.ontograph.algorithms.graph.Adjacency;
import org.ontograph.algorithms.graph.Doubles;
import org.ontograph.algorithms.graph.Ints;
import org.ontograph.algorithms.graph.WeightTally;
import org.ontograph.algorithms.job.Job;

/**
 * A graph whose modularity is measured: the share of the weight that lies inside communities, less the square of each
 * community's share of the volume.
 *
 * @param volumes the weight that leaves each node
 * @param total the sum of the volumes
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Network(Adjacency arcs, double[] volumes, double total) {
    public static Network of(Adjacency graph, Job job) {
        for (int arc = 0, arcs = graph.isWeighted() ? graph.arcCount() : 0; arc < arcs; arc++) {
            Adjacency.checkWeight(graph.weight(arc));
        }
        double[] volumes = job.doubles(graph.nodeCount());
        Arrays.setAll(volumes, graph::weightedDegree);
        return new Network(graph, volumes, Arrays.stream(volumes).sum());
    }

    /** Replaces it by one with the same modularities, in which each node sees all of its relationships. */
    Network symmetric(Job job) {
        if (arcs.undirected()) {
            return this;
        }
        double[] doubled = job.doubles(size());
        Arrays.setAll(doubled, node -> 2 * volumes[node]);
        Adjacency reversed = arcs.reversed(job);
        int[] unchanged = job.identity(size());
        Adjacency both = Adjacency.union(List.of(arcs, reversed), unchanged, size(), true, job);
        job.refund(reversed.bytes());
        job.free(unchanged);
        job.free(volumes);
        return new Network(both, doubled, 2 * total);
    }

    int size() {
        return volumes.length;
    }

    /** What each group adds to the modularity. */
    public double[] modularities(Partition partition, double resolution, Job job) {
        int[] groups = partition.groups();
        double[] inside = job.doubles(size());
        job.forEach(size(), (from, to) -> {
            for (int node = from; node < to; node++) {
                inside[node] = weightWithin(node, groups);
            }
        });
        double[] terms = volumesOf(groups, partition.bound(), job);
        Arrays.setAll(terms, group -> -resolution * terms[group] * terms[group] / total);
        for (int node = 0; node < groups.length; node++) {
            terms[groups[node]] += inside[node];
        }
        Arrays.setAll(terms, group -> total == 0 ? 0 : terms[group] / total);
        job.free(inside);
        return terms;
    }

    double modularity(Partition partition, double resolution, Job job) {
        double[] terms = modularities(partition, resolution, job);
        job.free(terms);
        return Arrays.stream(terms).sum();
    }

    /** The weight from a node to the others of its group, and to itself. */
    private double weightWithin(int node, int[] groups) {
        double sum = 0;
        for (int arc = arcs.start(node), end = arcs.end(node); arc < end; arc++) {
            sum += groups[arcs.target(arc)] == groups[node] ? arcs.weight(arc) : 0;
        }
        return sum;
    }

    double[] volumesOf(int[] groups, int bound, Job job) {
        double[] sums = job.doubles(bound);
        for (int node = 0; node < groups.length; node++) {
            sums[groups[node]] += volumes[node];
        }
        return sums;
    }

    /** A network with one node for each group. Its weights only steer the search, so single precision is enough. */
    Network contracted(Partition partition, Job job) {
        int count = partition.bound();
        int[] firsts = job.ints(count, -1);
        int[] successors = job.ints(size());
        for (int node = size() - 1; node >= 0; node--) {
            successors[node] = firsts[partition.groups()[node]];
            firsts[partition.groups()[node]] = node;
        }
        int[] offsets = job.ints(count + 1L);
        forEachGroup(partition, firsts, successors, job, (tally, group) -> offsets[group + 1] = tally.size());
        for (int group = 0; group < count; group++) {
            offsets[group + 1] += offsets[group];
        }
        int[] targets = job.ints(offsets[count]);
        float[] weights = job.floats(targets.length);
        forEachGroup(partition, firsts, successors, job, (tally, group) -> {
            for (int place = 0; place < tally.size(); place++) {
                targets[offsets[group] + place] = tally.groupAt(place);
                weights[offsets[group] + place] = (float) tally.sumAt(place);
            }
        });
        job.free(firsts, successors);
        return new Network(
                new Adjacency(new Ints(offsets), new Ints(targets), new Doubles(weights), true),
                volumesOf(partition.groups(), count, job),
                total);
    }

    /** Refunds a contracted network. */
    void free(Job job) {
        job.refund((long) size() * (Integer.BYTES + Double.BYTES)
                + (long) arcs.arcCount() * (Integer.BYTES + Float.BYTES));
    }

    private void forEachGroup(
            Partition partition, int[] firsts, int[] successors, Job job, ObjIntConsumer<WeightTally> visitor) {
        int[] groups = partition.groups();
        job.forEach(firsts.length, () -> new WeightTally(job), (tally, from, to) -> {
                    for (int group = from; group < to; group++) {
                        for (int node = firsts[group]; node >= 0; node = successors[node]) {
                            for (int arc = arcs.start(node), end = arcs.end(node); arc < end; arc++) {
                                tally.add(groups[arcs.target(arc)], arcs.weight(arc));
                            }
                        }
                        visitor.accept(tally, group);
                        tally.clear();
                    }
                })
                .forEach(WeightTally::free);
    }
}
