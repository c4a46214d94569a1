package org.ontograph.algorithms.centrality;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.function.DoubleUnaryOperator;

/** A way to normalise scores. One that would divide by zero gives zeros. */
public enum Scaler {
    NONE,
    MINMAX,
    MAX,
    MEAN,
    LOG,
    STDSCORE,
    CENTER,
    L1NORM,
    L2NORM;

    private static final double NEARLY_ZERO = 1e-15;

    /** Changes the scores in place. */
    public void apply(double[] scores) {
        if (this == NONE) {
            return;
        }
        DoubleSummaryStatistics all = Arrays.stream(scores).summaryStatistics();
        double mean = all.getAverage();
        double range = all.getMax() - all.getMin();
        DoubleUnaryOperator scale =
                switch (this) {
                    case NONE -> score -> score;
                    case MINMAX -> linear(all.getMin(), range);
                    case MAX -> linear(0, Math.max(all.getMax(), -all.getMin()));
                    case MEAN -> linear(mean, range);
                    case LOG -> Math::log;
                    case STDSCORE -> linear(mean, Math.sqrt(squares(scores, mean) / scores.length));
                    case CENTER -> linear(mean, 1);
                    case L1NORM ->
                        linear(0, Arrays.stream(scores).map(Math::abs).sum());
                    case L2NORM -> linear(0, Math.sqrt(squares(scores, 0)));
                };
        Arrays.setAll(scores, node -> scale.applyAsDouble(scores[node]));
    }

    private static DoubleUnaryOperator linear(double origin, double unit) {
        return score -> unit < NEARLY_ZERO ? 0 : (score - origin) / unit;
    }

    private static double squares(double[] scores, double origin) {
        return Arrays.stream(scores)
                .map(score -> (score - origin) * (score - origin))
                .sum();
    }
}
