package org.ontograph.compat.function;

import static org.ontograph.cypher.value.NullValue.NULL;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.HdrHistogram.DoubleHistogram;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;
import org.ontograph.compat.call.Read;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.Ordering;
import org.ontograph.cypher.value.Value;

/** Numbers in a histogram, as in APOC: integers to three significant digits, and floats to five. */
final class NumberHistogram {
    private final List<NumberValue> numbers;
    private final Histogram integers = new Histogram(3);
    private final @Nullable DoubleHistogram floats;

    NumberHistogram(List<Value> values) {
        numbers = Read.listOf(NumberValue.class, toValue(values), "value");
        if (numbers.stream().anyMatch(number -> number.asDouble() < 0 || !Double.isFinite(number.asDouble()))) {
            throw Status.PROCEDURE_CALL_FAILED.exception("A histogram takes only finite numbers that are not negative");
        }
        floats = numbers.stream().allMatch(IntegerValue.class::isInstance) ? null : new DoubleHistogram(5);
        try {
            numbers.forEach(this::record);
        } catch (IndexOutOfBoundsException tooWide) {
            throw Status.PROCEDURE_CALL_FAILED.exception("The numbers are too far apart for a histogram", tooWide);
        }
    }

    private void record(NumberValue number) {
        if (floats == null) {
            integers.recordValue(((IntegerValue) number).value());
        } else {
            floats.recordValue(number.asDouble());
        }
    }

    Value percentiles(List<Value> shares) {
        return toValue(shares.stream().map(this::at).toList());
    }

    Value statistics(List<Value> shares) {
        Map<String, Value> summary = new LinkedHashMap<>();
        summary.put("min", numbers.isEmpty() ? NULL : Collections.min(numbers, Ordering::compare));
        summary.put(
                "minNonZero",
                toValue(floats == null ? (double) integers.getMinNonZeroValue() : floats.getMinNonZeroValue()));
        summary.put("max", numbers.isEmpty() ? NULL : Collections.max(numbers, Ordering::compare));
        summary.put("total", toValue(numbers.size()));
        summary.put("mean", toValue(floats == null ? integers.getMean() : floats.getMean()));
        summary.put("stdev", toValue(floats == null ? integers.getStdDeviation() : floats.getStdDeviation()));
        for (Value share : shares) {
            if (share instanceof NumberValue number) {
                summary.put(Double.toString(number.asDouble()), at(share));
            }
        }
        return toValue(summary);
    }

    private Value at(Value share) {
        if (!(share instanceof NumberValue number)) {
            return NULL;
        }
        double percentile = number.asDouble() * 100;
        return floats == null
                ? toValue(integers.getValueAtPercentile(percentile))
                : toValue(floats.getValueAtPercentile(percentile));
    }
}
