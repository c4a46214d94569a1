package org.ontograph.cypher.runtime.group;

import java.util.Arrays;
import java.util.function.Supplier;
import org.ontograph.cypher.routine.CypherFunction.Accumulator;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.Value;

/** The state of one aggregating call for each group. A count, and a sum for as long as it is an integer, takes no object. */
final class AggregateStates {
    enum Form {
        COUNT,
        SUM,
        OTHER;

        static Form of(String function) {
            return switch (function) {
                case "count" -> COUNT;
                case "sum" -> SUM;
                default -> OTHER;
            };
        }

        long bytesPerGroup() {
            return this == COUNT ? 12 : 56;
        }
    }

    /** A sum to which no integer was added. */
    private static final long NO_INTEGER = Long.MIN_VALUE;

    private final Form form;
    private final Supplier<Accumulator> start;
    private long[] integers = {};
    private Accumulator[] accumulators = {};

    AggregateStates(Form form, Supplier<Accumulator> start) {
        this.form = form;
        this.start = start;
    }

    /** Makes room for the next group. */
    void open(int group) {
        if (form != Form.OTHER) {
            if (group == integers.length) {
                integers = Arrays.copyOf(integers, 2 * group + 1);
            }
            integers[group] = form == Form.SUM ? NO_INTEGER : 0;
        }
    }

    /** Adds a value that is not null, if that needs no accumulator. */
    boolean addDirectly(int group, Value value) {
        if (form == Form.COUNT) {
            integers[group]++;
            return true;
        } else if (form == Form.OTHER || !(value instanceof IntegerValue addend) || hasAccumulator(group)) {
            return false;
        } else {
            long before = integers[group] == NO_INTEGER ? 0 : integers[group];
            long sum = before + addend.value();
            boolean fits = ((before ^ sum) & (addend.value() ^ sum)) >= 0 && sum != NO_INTEGER;
            if (fits) {
                integers[group] = sum;
            }
            return fits;
        }
    }

    Accumulator accumulator(int group) {
        if (group >= accumulators.length) {
            accumulators = Arrays.copyOf(accumulators, 2 * group + 1);
        }
        if (accumulators[group] == null) {
            accumulators[group] = start.get();
            if (form == Form.SUM && integers[group] != NO_INTEGER) {
                accumulators[group].add(new Value[] {new IntegerValue(integers[group])});
            }
        }
        return accumulators[group];
    }

    Value result(int group) {
        return form == Form.OTHER || hasAccumulator(group) || integers[group] == NO_INTEGER
                ? accumulator(group).result()
                : new IntegerValue(integers[group]);
    }

    private boolean hasAccumulator(int group) {
        return group < accumulators.length && accumulators[group] != null;
    }
}
