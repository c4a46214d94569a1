package org.ontograph.algorithms.similarity;

import com.carrotsearch.hppc.BitMixer;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.ObjIntConsumer;
import org.ontograph.algorithms.graph.BestNodes;
import org.ontograph.algorithms.graph.EdgeList;
import org.ontograph.algorithms.job.Job;

/**
 * Each node's k most similar nodes, by NN-Descent (Dong, Charikar and Li, 2011): a neighbour's neighbour is likely a
 * neighbour. Each node improves only its own list, from the lists of the round before, so threads need no locks. A graph
 * so small that this would save nothing is searched exactly.
 */
public final class NearestNeighbours {
    /** All pairs cost no more than the descent if there are fewer nodes than this many times k squared. */
    private static final int EXACT_FACTOR = 12;

    /** Shorter lists lead the descent into dead ends. */
    private static final int SHORTEST_LIST = 10;

    /** @param deltaThreshold the search ends when no larger share of the lists changes in a round */
    public record Options(
            int topK, int maxIterations, double sampleRate, double deltaThreshold, int randomJoins, long seed) {}

    /** Rows of nodes; one that joined its row in the last round is there as its complement. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Rows(int[] cells, int width) {}

    private final int count;
    private final int width;
    private final PropertySimilarity similarity;
    private final Options options;
    private final Job job;
    private final double[] scores;
    private final LongAdder considered = new LongAdder();
    private Rows neighbours;
    private int iterations;
    private boolean converged;

    public NearestNeighbours(int count, PropertySimilarity similarity, Options options, Job job) {
        this.count = count;
        this.similarity = similarity;
        this.options = options;
        this.job = job;
        width = Math.max(0, Math.min(count - 1, Math.max(SHORTEST_LIST, options.topK())));
        scores = job.doubles((long) count * width);
        neighbours = new Rows(job.ints(scores.length), width);
        boolean isExact = count <= (double) EXACT_FACTOR * width * width || width == 0;
        round((seeker, node) -> seeker.start(node, isExact));
        converged = isExact;
        iterations = isExact ? 1 : 0;
        while (!converged && iterations < options.maxIterations()) {
            job.progress(iterations, ++iterations + 3L);
            Rows admirers = admirers();
            converged =
                    round((seeker, node) -> seeker.explore(node, admirers)) <= options.deltaThreshold() * scores.length;
            job.free(admirers.cells());
        }
    }

    public int iterations() {
        return iterations;
    }

    public boolean converged() {
        return converged;
    }

    public long pairsConsidered() {
        return considered.sum();
    }

    /** By node, and for each the best first. */
    public EdgeList pairs(double cutoff) {
        EdgeList pairs = new EdgeList(1, job);
        for (int cell = 0; cell < scores.length; cell++) {
            if (cell % width < options.topK() && scores[cell] >= cutoff) {
                pairs.add(cell / width, plain(neighbours.cells()[cell]));
                pairs.setValue(0, scores[cell]);
            }
        }
        return pairs;
    }

    /** Gives how many neighbours are new. */
    private long round(ObjIntConsumer<Seeker> search) {
        Rows next = new Rows(job.ints(scores.length), width);
        List<Seeker> seekers = job.forEach(count, Seeker::new, (seeker, from, to) -> {
            for (int node = from; node < to; node++) {
                job.poll();
                search.accept(seeker, node);
                seeker.store(node, next);
            }
        });
        seekers.forEach(seeker -> job.free(seeker.marks));
        job.free(neighbours.cells());
        neighbours = next;
        return Arrays.stream(next.cells()).filter(cell -> cell < 0).count();
    }

    /** For each node, a sample of those that have it as a neighbour; the node itself fills the rest. */
    private Rows admirers() {
        int most = (int) Math.ceil(2 * options.sampleRate() * width);
        int[] cells = job.ints((long) count * most);
        Arrays.setAll(cells, cell -> cell / most);
        int[] met = job.ints(count);
        SplittableRandom random = new SplittableRandom(options.seed() + iterations);
        for (int cell = 0; cell < scores.length; cell++) {
            int entry = neighbours.cells()[cell];
            int admired = plain(entry);
            int place = met[admired] < most ? met[admired] : random.nextInt(met[admired] + 1);
            met[admired]++;
            if (place < most) {
                cells[admired * most + place] = entry < 0 ? ~(cell / width) : cell / width;
            }
        }
        job.free(met);
        return new Rows(cells, most);
    }

    private static int plain(int cell) {
        return cell < 0 ? ~cell : cell;
    }

    /** One thread's search, for one node at a time. */
    private final class Seeker {
        private final BestNodes best = new BestNodes(width, job);

        /** The node for which each was last looked at; its complement for one that was a neighbour already. */
        private final int[] marks = job.ints(count, Integer.MAX_VALUE);

        private int compared;

        void start(int node, boolean isExact) {
            marks[node] = node;
            for (int other = 0; isExact && other < count; other++) {
                consider(node, other);
            }
            SplittableRandom random = randomFor(node);
            while (best.size() < width) {
                consider(node, random.nextInt(count));
            }
        }

        void explore(int node, Rows admirers) {
            marks[node] = node;
            for (int cell = node * width; cell < (node + 1) * width; cell++) {
                int neighbour = plain(neighbours.cells()[cell]);
                marks[neighbour] = ~node;
                best.offer(neighbour, scores[cell]);
            }
            considerRow(node, admirers, node, false);
            considerBeyond(node, neighbours, admirers);
            considerBeyond(node, admirers, admirers);
            SplittableRandom random = randomFor(node);
            for (int join = 0; join < Math.min(count, options.randomJoins()); join++) {
                consider(node, random.nextInt(count));
            }
        }

        void store(int node, Rows into) {
            for (int place = 0; place < width; place++) {
                int neighbour = best.node(place);
                into.cells()[node * width + place] = marks[neighbour] == ~node ? neighbour : ~neighbour;
                scores[node * width + place] = best.score(place);
            }
            best.clear();
            considered.add(compared);
            compared = 0;
        }

        /** Two old links were followed in an earlier round. */
        private void considerBeyond(int node, Rows first, Rows admirers) {
            for (int cell = node * first.width(); cell < (node + 1) * first.width(); cell++) {
                int entry = first.cells()[cell];
                considerRow(node, neighbours, plain(entry), entry < 0);
                considerRow(node, admirers, plain(entry), entry < 0);
            }
        }

        private void considerRow(int node, Rows rows, int row, boolean takesOld) {
            for (int cell = row * rows.width(); cell < (row + 1) * rows.width(); cell++) {
                if (takesOld || rows.cells()[cell] < 0) {
                    consider(node, plain(rows.cells()[cell]));
                }
            }
        }

        private void consider(int node, int other) {
            if (plain(marks[other]) != node) {
                marks[other] = node;
                compared++;
                double score = similarity.between(node, other);
                best.offer(other, Double.isNaN(score) ? 0 : score);
            }
        }

        private SplittableRandom randomFor(int node) {
            return new SplittableRandom(BitMixer.mix64(options.seed() + (long) iterations * count + node));
        }
    }
}
