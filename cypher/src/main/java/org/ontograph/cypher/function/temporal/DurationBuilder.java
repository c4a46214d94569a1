package org.ontograph.cypher.function.temporal;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.Arithmetic;
import org.ontograph.cypher.value.DurationValue;
import org.ontograph.cypher.value.Durations;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.Types;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;

/** Makes the duration that a map of units describes: exactly from integers, and by average lengths from floats. */
final class DurationBuilder {
    private static final List<String> UNITS = List.of(
            "years",
            "months",
            "weeks",
            "days",
            "hours",
            "minutes",
            "seconds",
            "milliseconds",
            "microseconds",
            "nanoseconds");

    private final Map<String, NumberValue> amounts = new HashMap<>();

    private DurationBuilder() {}

    static DurationValue build(Map<String, Value> entries) {
        if (entries.isEmpty()) {
            throw Status.ARGUMENT_ERROR.exception("At least one temporal unit must be specified.");
        }
        DurationBuilder builder = new DurationBuilder();
        entries.forEach(builder::set);
        try {
            return builder.build();
        } catch (CypherException e) {
            throw Durations.overflow(ValueText.brief(new MapValue(entries)));
        }
    }

    private void set(String key, Value amount) {
        String unit = key.toLowerCase(Locale.ROOT);
        if (!UNITS.contains(unit)) {
            throw Status.EXECUTION_FAILED.exception("Unknown field: " + key + ". The units of a duration are " + UNITS);
        }
        if (!(amount instanceof NumberValue number)) {
            throw Status.EXECUTION_FAILED.exception(
                    unit + " must be a number value, but was " + Types.describe(amount));
        }
        amounts.put(unit, number);
    }

    private DurationValue build() {
        NumberValue months = sum(in("years", 12), in("months", 1));
        NumberValue days = sum(in("weeks", 7), in("days", 1));
        NumberValue seconds = sum(sum(in("hours", 3600), in("minutes", 60)), in("seconds", 1));
        NumberValue nanos = sum(sum(in("milliseconds", 1_000_000), in("microseconds", 1000)), in("nanoseconds", 1));
        if (months instanceof IntegerValue wholeMonths
                && days instanceof IntegerValue wholeDays
                && seconds instanceof IntegerValue wholeSeconds
                && nanos instanceof IntegerValue wholeNanos) {
            return Durations.of(wholeMonths.value(), wholeDays.value(), wholeSeconds.value(), wholeNanos.value());
        }
        return Durations.approximate(months.asDouble(), days.asDouble(), seconds.asDouble(), nanos.asDouble());
    }

    private Value in(String unit, long factor) {
        return Arithmetic.multiply(amounts.getOrDefault(unit, new IntegerValue(0)), new IntegerValue(factor));
    }

    private static NumberValue sum(Value a, Value b) {
        return (NumberValue) Arithmetic.add(a, b);
    }
}
