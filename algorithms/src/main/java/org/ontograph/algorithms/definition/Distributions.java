package org.ontograph.algorithms.definition;

import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.HdrHistogram.DoubleHistogram;
import org.HdrHistogram.Histogram;
import org.ontograph.cypher.value.Value;

/** Percentiles as GDS gives them: from histograms of five significant digits. */
public final class Distributions {
    private static final int DIGITS = 5;
    private static final List<String> UPPER = List.of("50", "75", "90", "95", "99", "999");
    private static final List<String> LOWER = List.of("1", "5", "10", "25");

    private Distributions() {}

    public static Value ofDegrees(IntStream degrees) {
        return ofCounts(degrees, UPPER);
    }

    static Value ofSizes(int[] sizes) {
        return ofCounts(
                Arrays.stream(sizes).filter(size -> size > 0),
                Stream.concat(LOWER.stream(), UPPER.stream()).toList());
    }

    static Value ofScores(DoubleStream scores) {
        return ofNumbers(scores, (histogram, figures) -> {});
    }

    static Value ofSimilarities(DoubleStream similarities) {
        return ofNumbers(similarities, (histogram, figures) -> {
            LOWER.forEach(rank -> figures.put("p" + rank, toValue(histogram.getValueAtPercentile(percentile(rank)))));
            figures.remove("p999");
            figures.put("p100", toValue(histogram.getValueAtPercentile(100)));
            figures.put("stdDev", toValue(histogram.getStdDeviation()));
        });
    }

    private static Value ofCounts(IntStream counts, List<String> ranks) {
        Histogram histogram = new Histogram(DIGITS);
        counts.forEach(histogram::recordValue);
        Map<String, Value> figures = new LinkedHashMap<>();
        figures.put("min", toValue(histogram.getMinValue()));
        figures.put("mean", toValue(histogram.getMean()));
        figures.put("max", toValue(histogram.getMaxValue()));
        ranks.forEach(rank -> figures.put("p" + rank, toValue(histogram.getValueAtPercentile(percentile(rank)))));
        return toValue(figures);
    }

    private static Value ofNumbers(DoubleStream numbers, BiConsumer<DoubleHistogram, Map<String, Value>> addMore) {
        DoubleHistogram histogram = new DoubleHistogram(DIGITS);
        try {
            numbers.forEach(histogram::recordValue);
        } catch (IndexOutOfBoundsException outOfRange) {
            return toValue(Map.of(
                    "Error",
                    toValue("Unable to create histogram due to range of scores exceeding implementation limits.")));
        }
        Map<String, Value> figures = new LinkedHashMap<>();
        figures.put("min", toValue(histogram.getMinValue()));
        figures.put("mean", toValue(histogram.getMean()));
        figures.put("max", toValue(histogram.getMaxValue()));
        UPPER.forEach(rank -> figures.put("p" + rank, toValue(histogram.getValueAtPercentile(percentile(rank)))));
        addMore.accept(histogram, figures);
        return toValue(figures);
    }

    private static double percentile(String rank) {
        return rank.equals("999") ? 99.9 : Double.parseDouble(rank);
    }
}
