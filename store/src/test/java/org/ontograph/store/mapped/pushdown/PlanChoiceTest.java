package org.ontograph.store.mapped.pushdown;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.ontograph.store.mapped.pushdown.PlanChoice.Planning;

class PlanChoiceTest {
    private static final int SEEDS = 50;
    private static final int RUNS = 1000;

    @Test
    void staysPreparedWhereWorkersCostMoreThanTheySave() {
        assertThat(leastShareOf(Planning.PREPARED, (way, work) -> way == Planning.PREPARED ? work : work + 10))
                .isGreaterThan(0.7);
    }

    @Test
    void seldomRetriesAPreparedPlanThatIsFarSlower() {
        assertThat(leastShareOf(Planning.FOR_VALUES, (way, work) -> way == Planning.FOR_VALUES ? work : 100 * work))
                .isGreaterThan(0.95);
    }

    @Test
    void scansWhereThatIsFaster() {
        assertThat(leastShareOf(Planning.FOR_SCANS, (way, work) -> work + (way == Planning.FOR_SCANS ? 100 : 300)))
                .isGreaterThan(0.9);
    }

    /** @param millis what a way takes for some work, which is mostly about 5 and now and then ten times that */
    private static double leastShareOf(Planning wanted, ToDoubleBiFunction<Planning, Double> millis) {
        return IntStream.range(0, SEEDS)
                .mapToDouble(seed -> shareOf(wanted, millis, new Random(seed)))
                .min()
                .orElseThrow();
    }

    private static double shareOf(Planning wanted, ToDoubleBiFunction<Planning, Double> millis, Random random) {
        AtomicLong clock = new AtomicLong();
        PlanChoice choice = new PlanChoice(clock::get);
        int chosen = 0;
        for (int run = 0; run < RUNS; run++) {
            double work = 5 * Math.exp(random.nextGaussian());
            Planning taken = choice.run(way -> {
                clock.addAndGet((long) (1e6 * millis.applyAsDouble(way, work)));
                return way;
            });
            chosen += taken == wanted ? 1 : 0;
        }
        return (double) chosen / RUNS;
    }
}
