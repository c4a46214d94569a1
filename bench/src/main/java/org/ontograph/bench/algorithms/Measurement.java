package org.ontograph.bench.algorithms;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.neo4j.driver.exceptions.Neo4jException;
import org.ontograph.bench.server.Side;

/**
 * A task's time on one side.
 *
 * @param seconds NaN if it failed
 * @param isCutShort whether it was stopped, and so would have taken longer
 * @param figure what the task returned, or why it failed
 */
record Measurement(double seconds, boolean isCutShort, String figure) {
    private static final int MOST_RUNS = 9;

    /** NaN unless it is known, or at least bounded from above. */
    double ratioTo(Measurement reference) {
        return isCutShort ? Double.NaN : seconds / reference.seconds;
    }

    /** Two cells of a table's row. */
    String cells(Measurement reference) {
        return String.format(
                Locale.ROOT,
                "%s%.3f (%s%.2f) | %s",
                isCutShort ? "> " : "",
                seconds,
                reference.isCutShort && !isCutShort ? "< " : "",
                ratioTo(reference),
                figure);
    }

    /** Runs a task until the time is used up, and takes the median of the runs after the first, if there are any. */
    static Measurement of(Task task, Side side, double budgetSeconds, Duration timeout) {
        List<Double> times = new ArrayList<>();
        double figure = 0;
        long started = System.nanoTime();
        try {
            for (double spent = 0;
                    spent < budgetSeconds && times.size() < MOST_RUNS;
                    spent += times.get(times.size() - 1)) {
                if (!task.preparation().isEmpty()) {
                    side.run(task.preparation());
                }
                started = System.nanoTime();
                figure = side.run(task.statement(), Map.of(), timeout)
                        .rows()
                        .get(0)
                        .get(0)
                        .asNumber()
                        .doubleValue();
                times.add((System.nanoTime() - started) / 1e9);
            }
        } catch (Neo4jException failure) {
            // A procedure that is stopped reports a failure of its own.
            if (System.nanoTime() - started >= timeout.toNanos()) {
                return new Measurement((double) timeout.toSeconds(), true, "stopped");
            }
            System.err.println(task.name() + " on " + side.name() + ": " + failure.getMessage());
            return new Measurement(
                    Double.NaN, false, failure.code().substring(failure.code().lastIndexOf('.') + 1));
        }
        List<Double> warm =
                times.stream().skip(times.size() > 1 ? 1 : 0).sorted().toList();
        return new Measurement(
                warm.get((warm.size() - 1) / 2),
                false,
                new BigDecimal(figure, new MathContext(7)).stripTrailingZeros().toPlainString());
    }
}
