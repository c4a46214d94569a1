package org.ontograph.algorithms.community;

import java.util.SplittableRandom;
import org.ontograph.algorithms.graph.Adjacency;
import org.ontograph.algorithms.graph.WeightTally;
import org.ontograph.algorithms.job.Job;

/** Leiden's step: splits each community into well-connected parts, by merging single nodes into parts of it. */
final class Refinement {
    /** A choice that is so many times theta worse than the best is never drawn. */
    private static final double HOPELESS = 30;

    private final Network network;
    private final Adjacency arcs;
    private final int[] communities;
    private final double scale;
    private final double theta;
    private final SplittableRandom random;
    private final double[] communityVolumes;
    private final int[] parts;
    private final double[] volumes;

    /** The weight from each part to the rest of its community. */
    private final double[] outward;

    private final boolean[] hasGrown;
    private final WeightTally tally;

    private Refinement(
            Network network, Partition partition, double resolution, double theta, SplittableRandom random, Job job) {
        this.network = network;
        this.theta = theta;
        this.random = random;
        arcs = network.arcs();
        communities = partition.groups();
        scale = resolution / network.total();
        communityVolumes = network.volumesOf(communities, partition.bound(), job);
        parts = job.identity(network.size());
        volumes = network.volumesOf(parts, parts.length, job);
        outward = job.doubles(parts.length);
        hasGrown = job.flags(parts.length);
        tally = new WeightTally(job);
    }

    static Partition of(
            Network network, Partition partition, double resolution, double theta, SplittableRandom random, Job job) {
        Refinement refinement = new Refinement(network, partition, resolution, theta, random, job);
        job.forEach(network.size(), refinement::measure);
        int[] order = LocalMoving.visitingOrder(network.size(), random, job);
        for (int place = 0; place < order.length; place++) {
            job.poll(place);
            refinement.merge(order[place]);
        }
        refinement.tally.free();
        job.free(refinement.communityVolumes, refinement.volumes, refinement.outward);
        job.refund(order.length);
        Partition refined = new Partition(refinement.parts, order.length).consecutive(job);
        job.free(order, refinement.parts);
        return refined;
    }

    private void measure(int from, int to) {
        for (int node = from; node < to; node++) {
            for (int arc = arcs.start(node), end = arcs.end(node); arc < end; arc++) {
                int target = arcs.target(arc);
                outward[node] += target != node && communities[target] == communities[node] ? arcs.weight(arc) : 0;
            }
        }
    }

    private void merge(int node) {
        if (hasGrown[node] || !isWellConnected(node)) {
            return;
        }
        for (int arc = arcs.start(node), end = arcs.end(node); arc < end; arc++) {
            int target = arcs.target(arc);
            if (target != node && communities[target] == communities[node]) {
                tally.add(parts[target], arcs.weight(arc));
            }
        }
        int chosen = draw(node);
        if (chosen != node) {
            parts[node] = chosen;
            hasGrown[chosen] = true;
            volumes[chosen] += volumes[node];
            outward[chosen] += outward[node] - 2 * tally.sumOf(chosen);
        }
        tally.clear();
    }

    /** Draws a part with a probability in proportion to {@code exp(gain / theta)}; the node's own if none gains. */
    private int draw(int node) {
        double most = -1;
        for (int place = 0; place < tally.size(); place++) {
            most = Math.max(most, gain(node, place));
        }
        int chosen = node;
        double sum = 0;
        for (int place = 0; place < tally.size(); place++) {
            double gain = gain(node, place);
            if (gain >= 0 && most - gain <= HOPELESS * theta) {
                double odds = gain == most ? 1 : Math.exp((gain - most) / theta);
                sum += odds;
                chosen = random.nextDouble() * sum < odds ? tally.groupAt(place) : chosen;
            }
        }
        return chosen;
    }

    /** Of joining the part at a place of the tally. */
    private double gain(int node, int place) {
        int part = tally.groupAt(place);
        return isWellConnected(part) ? tally.sumAt(place) - scale * network.volumes()[node] * volumes[part] : -1;
    }

    /** A part is numbered as one of its nodes. */
    private boolean isWellConnected(int part) {
        return outward[part] >= scale * volumes[part] * (communityVolumes[communities[part]] - volumes[part]);
    }
}
