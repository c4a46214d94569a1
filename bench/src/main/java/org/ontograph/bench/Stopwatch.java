package org.ontograph.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.ontograph.bench.server.Answer;
import org.ontograph.bench.server.Side;

/** Times a workload on all sides in turn, round by round. */
final class Stopwatch {
    private static final int FEWEST_ROUNDS = 5;
    private static final int SMALLEST_READS = 4;

    /** No round is run twice, so a query that should be new is. */
    private static final AtomicInteger ROUNDS = new AtomicInteger();

    private Stopwatch() {}

    static int nextRound() {
        return ROUNDS.incrementAndGet();
    }

    /** Runs the first reads, which are the smallest: only thousands of rounds get a server's request path compiled. */
    static void warm(List<Read> reads, Side side, double seconds) {
        repeat(seconds, 1, () -> reads.stream().limit(SMALLEST_READS).forEach(read -> read.run(side, nextRound())));
    }

    static void repeat(double seconds, int fewest, Runnable round) {
        long end = System.nanoTime() + (long) (seconds * 1e9);
        for (int done = 0; done < fewest || System.nanoTime() < end; done++) {
            round.run();
        }
    }

    static Timing time(Workload workload, List<Side> sides, double seconds) {
        measure(workload, sides, seconds, 1);
        Timing timing = measure(workload, sides, seconds, FEWEST_ROUNDS);
        sides.forEach(workload::finish);
        return timing;
    }

    static double median(List<Double> times) {
        return times.stream().sorted().toList().get(times.size() / 2);
    }

    private static Timing measure(Workload workload, List<Side> sides, double seconds, int fewest) {
        List<List<Double>> times =
                sides.stream().<List<Double>>map(side -> new ArrayList<>()).toList();
        double[] agreement = new double[sides.size()];
        repeat(seconds, fewest, () -> {
            int round = nextRound();
            Answer[] answers = new Answer[sides.size()];
            for (int turn = 0; turn < sides.size(); turn++) {
                int index = (round + turn) % sides.size();
                workload.prepare(sides.get(index), round);
                long started = System.nanoTime();
                answers[index] = workload.run(sides.get(index), round);
                times.get(index).add((System.nanoTime() - started) / 1e6);
            }
            for (int index = 1; index < sides.size(); index++) {
                agreement[index] += workload.agreement(answers[0], answers[index], round);
            }
        });
        double worst = Arrays.stream(agreement).skip(1).min().orElseThrow()
                / times.get(0).size();
        return new Timing(
                workload.name(), times.stream().map(Stopwatch::median).toList(), worst >= workload.leastAgreement());
    }
}
