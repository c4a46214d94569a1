package org.ontograph.cypher.runtime.row;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.plan.RowStep;
import org.ontograph.cypher.plan.RowStep.Aggregation;
import org.ontograph.cypher.routine.CypherFunction;
import org.ontograph.cypher.routine.CypherFunction.Accumulator;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.runtime.expression.FunctionCalls;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Folding;
import org.ontograph.cypher.runtime.flow.Operator;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.Value;

/** Groups rows and aggregates each group. */
public final class Aggregating implements Operator {
    private static final long GROUP_BYTES = 96;
    private static final long ACCUMULATOR_BYTES = 32;

    private final int[] keys;
    private final Column[] columns;

    private static final class Column {
        final int slot;
        final CypherFunction.Aggregating function;
        final Evaluator[] arguments;
        final boolean distinct;

        Column(Aggregation aggregation, Compilation compilation) {
            slot = compilation.slot(aggregation.variable());
            function = (CypherFunction.Aggregating)
                    Calls.function(aggregation.call(), compilation.library()).body();
            arguments = FunctionCalls.arguments(aggregation.call(), compilation);
            distinct = aggregation.call().distinct();
        }
    }

    public Aggregating(RowStep.Aggregate aggregate, Compilation compilation) {
        keys = compilation.slots(aggregate.keys());
        columns = aggregate.aggregations().stream()
                .map(aggregation -> new Column(aggregation, compilation))
                .toArray(Column[]::new);
    }

    @Override
    public Rows open(Rows input, Arguments arguments) {
        return new Folding(input, arguments, argument -> new Groups(arguments, argument));
    }

    private final class Group {
        final Value[] row;
        final Accumulator[] accumulators = new Accumulator[columns.length];
        final SeenValues[] seen = new SeenValues[columns.length];

        Group(Value[] row, Arguments arguments) {
            this.row = row;
            for (int i = 0; i < columns.length; i++) {
                accumulators[i] =
                        columns[i].function.start(arguments.execution().context());
                if (columns[i].distinct) {
                    seen[i] = new SeenValues(arguments);
                }
            }
        }
    }

    private final class Groups implements Folding.Fold {
        private final Arguments arguments;
        private final Execution execution;
        private final int argument;
        private final Map<Value, Group> groups = new LinkedHashMap<>();
        private final Value[][] operands = new Value[columns.length][];
        private @Nullable Group last;

        Groups(Arguments arguments, int argument) {
            this.arguments = arguments;
            this.execution = arguments.execution();
            this.argument = argument;
            Arrays.setAll(operands, i -> new Value[columns[i].arguments.length]);
            if (keys.length == 0) {
                last = find(arguments.original(argument));
            }
        }

        @Override
        public boolean add(Value[] row) {
            Group group = last != null && continues(last, row) ? last : find(row);
            last = group;
            Guard guard = execution.guard();
            guard.poll();
            for (int i = 0; i < columns.length; i++) {
                Value[] values = operands[i];
                Evaluator[] evaluators = columns[i].arguments;
                for (int j = 0; j < values.length; j++) {
                    values[j] = evaluators[j].evaluate(row, execution);
                }
                if (values[0] != NullValue.NULL && (!columns[i].distinct || group.seen[i].add(values[0]))) {
                    long before = guard.held();
                    group.accumulators[i].add(values);
                    arguments.adopt(guard.held() - before);
                }
            }
            return true;
        }

        /** The rows of a group often come together, with the very same values. */
        @SuppressWarnings("ReferenceEquality")
        private boolean continues(Group group, Value[] row) {
            for (int key : keys) {
                if (group.row[key] != row[key]) {
                    return false;
                }
            }
            return true;
        }

        private Group find(Value[] row) {
            Value key = SeenValues.key(row, keys);
            Group group = groups.get(key);
            if (group == null) {
                arguments.reserve(GROUP_BYTES
                        + (long) Integer.BYTES * row.length
                        + ACCUMULATOR_BYTES * columns.length
                        + Footprint.of(key));
                group = new Group(arguments.newRow(argument), arguments);
                for (int slot : keys) {
                    group.row[slot] = row[slot];
                }
                groups.put(key, group);
            }
            return group;
        }

        @Override
        public List<Value[]> finish() {
            List<Value[]> rows = new ArrayList<>(groups.size());
            for (Group group : groups.values()) {
                for (int i = 0; i < columns.length; i++) {
                    group.row[columns[i].slot] = group.accumulators[i].result();
                }
                rows.add(group.row);
            }
            return rows;
        }
    }
}
