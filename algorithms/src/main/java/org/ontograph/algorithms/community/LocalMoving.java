package org.ontograph.algorithms.community;

import com.carrotsearch.hppc.IntStack;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.ontograph.algorithms.graph.Adjacency;
import org.ontograph.algorithms.graph.WeightTally;
import org.ontograph.algorithms.job.Job;

/** Moves nodes to the community in which they add most to the modularity, and revisits only the neighbours of those that moved. */
final class LocalMoving {
    private static final int ORDER_BLOCKS = 4096;

    /** A gain below this share of a node's volume is rounding, and could move it to and fro for ever. */
    private static final double NOISE = 1e-9;

    /** A hub is revisited as seldom as if it had only so many neighbours, since the move of one hardly sways it. */
    private static final int HEEDED_NEIGHBOURS = 32;

    private final Network network;
    private final Adjacency arcs;
    private final double scale;
    private final int[] communities;
    private final double[] volumes;
    private final int[] sizes;
    private final IntStack empty = new IntStack();
    private final WeightTally tally;

    private LocalMoving(Network network, int[] communities, double resolution, Job job) {
        this.network = network;
        this.communities = communities;
        arcs = network.arcs();
        scale = network.total() == 0 ? 0 : resolution / network.total();
        volumes = network.volumesOf(communities, communities.length, job);
        sizes = new Partition(communities, communities.length).sizes(job);
        IntStream.range(0, sizes.length)
                .filter(community -> sizes[community] == 0)
                .forEach(empty::push);
        tally = new WeightTally(job);
    }

    /**
     * @param communities changed in place
     * @param mostRounds how often a node may be visited, on average
     */
    static Partition improve(
            Network network, int[] communities, double resolution, int mostRounds, SplittableRandom random, Job job) {
        int count = network.size();
        LocalMoving moving = new LocalMoving(network, communities, resolution, job);
        int[] queue = visitingOrder(count, random, job);
        moving.drain(queue, (long) mostRounds * count, random, job);
        moving.tally.free();
        job.free(moving.volumes);
        job.free(queue, moving.sizes);
        Partition improved = new Partition(communities, count).consecutive(job);
        job.free(communities);
        return improved;
    }

    /** Shuffles blocks of neighbouring numbers, so that a large graph is still read mostly in sequence. */
    static int[] visitingOrder(int count, SplittableRandom random, Job job) {
        int blockSize = count / ORDER_BLOCKS + 1;
        int[] blocks = new int[(count + blockSize - 1) / blockSize];
        for (int block = 0; block < blocks.length; block++) {
            int place = random.nextInt(block + 1);
            blocks[block] = blocks[place];
            blocks[place] = block;
        }
        int[] order = job.ints(count);
        int next = 0;
        for (int block : blocks) {
            for (int node = block * blockSize; node < Math.min(count, (block + 1) * blockSize); node++) {
                order[next++] = node;
            }
        }
        return order;
    }

    private void drain(int[] queue, long mostVisits, SplittableRandom random, Job job) {
        boolean[] isOut = job.flags(queue.length);
        int head = 0;
        int tail = 0;
        for (long waiting = queue.length, visits = 0; waiting > 0 && visits < mostVisits; waiting--, visits++) {
            job.poll(head);
            int node = queue[head];
            head = head + 1 == queue.length ? 0 : head + 1;
            isOut[node] = true;
            int end = move(node) ? arcs.end(node) : 0;
            for (int arc = arcs.start(node); arc < end; arc++) {
                int target = arcs.target(arc);
                if (isOut[target] && communities[target] != communities[node] && heeds(target, random)) {
                    isOut[target] = false;
                    queue[tail] = target;
                    tail = tail + 1 == queue.length ? 0 : tail + 1;
                    waiting++;
                }
            }
        }
        job.refund(isOut.length);
    }

    private boolean heeds(int node, SplittableRandom random) {
        int degree = arcs.end(node) - arcs.start(node);
        return degree <= HEEDED_NEIGHBOURS || random.nextInt(degree) < HEEDED_NEIGHBOURS;
    }

    private boolean move(int node) {
        for (int arc = arcs.start(node), end = arcs.end(node); arc < end; arc++) {
            int target = arcs.target(arc);
            if (target != node) {
                tally.add(communities[target], arcs.weight(arc));
            }
        }
        int own = communities[node];
        double volume = network.volumes()[node];
        double cost = volume * scale;
        int best = own;
        double most = tally.sumOf(own) - cost * (volumes[own] - volume) + NOISE * volume;
        for (int place = 0; place < tally.size(); place++) {
            int community = tally.groupAt(place);
            double gain = tally.sumAt(place) - cost * volumes[community];
            if (gain > most) {
                best = community;
                most = gain;
            }
        }
        tally.clear();
        if (most < 0 && sizes[own] > 1) {
            best = empty.pop();
        }
        if (best == own) {
            return false;
        }
        communities[node] = best;
        volumes[own] -= volume;
        volumes[best] += volume;
        sizes[best]++;
        if (--sizes[own] == 0) {
            empty.push(own);
        }
        return true;
    }
}
