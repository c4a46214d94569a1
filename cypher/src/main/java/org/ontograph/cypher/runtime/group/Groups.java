package org.ontograph.cypher.runtime.group;

import com.carrotsearch.hppc.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.routine.CypherFunction;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.runtime.spill.SpillBudget;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.Value;

/**
 * Aggregates tuples, which are the keys and then each call's operands, into tuples of the keys and each call's result. Once
 * memory is short, the groups that it has go on in memory, and the tuples of all others overflow. Each overflow adds a slot to
 * both kinds of tuple.
 */
final class Groups {
    /** An aggregating call, and where a tuple has its operands. */
    record Call(
            AggregateStates.Form form,
            CypherFunction.Aggregating function,
            boolean isDistinct,
            int first,
            int operands) {}

    private final int keys;
    private final List<Call> calls;
    private final int depth;
    private final Arguments arguments;
    private final Guard guard;
    private final SpillBudget budget;
    private final Column[] columns;
    private final long bytesPerGroup;
    private final Value[] lastKey;
    private KeyTable table;
    private int lastGroup = -1;

    /** For each group, the slots that overflows have added to its first tuple. */
    private final LongArrayList serials = new LongArrayList(0);

    /** What the accumulators have reserved for themselves. */
    private long collected;

    private @Nullable SpilledPartitions overflow;

    /** @param depth how often its tuples have overflowed before */
    Groups(int keys, List<Call> calls, int depth, Arguments arguments) {
        this.keys = keys;
        this.calls = calls;
        this.depth = depth;
        this.arguments = arguments;
        guard = arguments.execution().guard();
        budget = new SpillBudget(arguments);
        table = new KeyTable(firstSlots(keys), depth);
        lastKey = new Value[keys];
        columns = new Column[calls.size()];
        long bytes = 2L * Long.BYTES * depth;
        for (int i = 0; i < columns.length; i++) {
            columns[i] = new Column(calls.get(i));
            bytes += calls.get(i).form().bytesPerGroup();
        }
        bytesPerGroup = bytes;
        if (keys == 0) {
            lastGroup = groupOf(lastKey);
        }
    }

    /** The tuple stays the caller's. */
    void add(Value[] tuple) {
        if (!continuesGroup(tuple)) {
            lastGroup = groupOf(tuple);
            System.arraycopy(tuple, 0, lastKey, 0, keys);
        }
        if (lastGroup >= 0) {
            for (Column column : columns) {
                column.add(lastGroup, tuple);
            }
        }
    }

    /** The groups in the order in which they were first met. */
    Rows finish() {
        for (Column column : columns) {
            column.addLateValues();
        }
        Rows inMemory = new Rows() {
            private int group;

            @Override
            public List<Value[]> next() {
                List<Value[]> results = new ArrayList<>();
                while (results.size() < BATCH && group < table.size()) {
                    results.add(result(group++));
                }
                return results;
            }
        };
        SpilledPartitions late = overflow;
        return late == null
                ? inMemory.atEnd(this::release)
                : inMemory.atEnd(this::release).followedBy(Rows.deferred(() -> late.reduce(this::aggregate)));
    }

    private Rows aggregate(Rows partition) {
        Groups deeper = new Groups(keys, calls, depth + 1, arguments);
        partition.peek(batch -> batch.forEach(deeper::add)).exhaust();
        return deeper.finish();
    }

    /** What was collected lives on in the rows, unless those are going to disk or are many batches ago. */
    private void release() {
        budget.release();
        if (depth > 0 || overflow != null) {
            arguments.release(collected);
            table = new KeyTable(firstSlots(keys), depth);
            Arrays.setAll(columns, i -> new Column(calls.get(i)));
        }
    }

    /** The rows of a group often come together, with the very same values. */
    @SuppressWarnings("ReferenceEquality")
    private boolean continuesGroup(Value[] tuple) {
        for (int key = 0; key < keys; key++) {
            if (tuple[key] != lastKey[key]) {
                return false;
            }
        }
        return lastGroup >= 0;
    }

    /** Negative if the tuple has overflowed. */
    private int groupOf(Value[] tuple) {
        int group = table.find(tuple);
        if (group >= 0) {
            return group;
        }
        if (overflow == null && table.size() > 0 && SpillBudget.isSpent(budget.held() + collected, guard)) {
            overflow = new SpilledPartitions(arguments);
        }
        if (overflow != null) {
            overflow.add(tuple, table.hash());
            return -1;
        }
        group = table.size();
        budget.reserve(table.add(tuple) + bytesPerGroup);
        for (Column column : columns) {
            column.states.open(group);
        }
        for (int slot = tuple.length - depth; slot < tuple.length; slot++) {
            serials.add(((IntegerValue) tuple[slot]).value());
        }
        return group;
    }

    private Value[] result(int group) {
        Value[] result = new Value[keys + columns.length + depth];
        for (int key = 0; key < keys; key++) {
            result[key] = table.value(group, key);
        }
        for (int i = 0; i < columns.length; i++) {
            result[keys + i] = columns[i].states.result(group);
        }
        for (int i = 0; i < depth; i++) {
            result[keys + columns.length + i] = new IntegerValue(serials.get(group * depth + i));
        }
        return result;
    }

    private static int[] firstSlots(int count) {
        return IntStream.range(0, count).toArray();
    }

    private final class Column {
        final AggregateStates states;
        private final Call call;
        private final Value[] operands;

        /** With DISTINCT: over the operands and then the group's number, of which the first and the last are the key. */
        private final @Nullable Deduplicator seen;

        private final Value[] candidate;

        Column(Call call) {
            this.call = call;
            states = new AggregateStates(call.form(), () -> call.function()
                    .start(arguments.execution().context()));
            operands = new Value[call.operands()];
            candidate = new Value[call.isDistinct() ? call.operands() + 1 : 0];
            seen = call.isDistinct()
                    ? new Deduplicator(keys == 0 ? new int[] {0} : new int[] {0, call.operands()}, 0, arguments)
                    : null;
        }

        void add(int group, Value[] tuple) {
            if (tuple[call.first()].isNull()) {
                return;
            }
            if (seen != null) {
                System.arraycopy(tuple, call.first(), candidate, 0, operands.length);
                candidate[operands.length] = new IntegerValue(group);
                if (!seen.add(candidate)) {
                    return;
                }
            }
            accumulate(group, tuple, call.first());
        }

        void addLateValues() {
            if (seen != null) {
                seen.finish()
                        .peek(batch -> batch.forEach(
                                late -> accumulate((int) ((IntegerValue) late[operands.length]).value(), late, 0)))
                        .exhaust();
            }
        }

        private void accumulate(int group, Value[] source, int first) {
            if (!states.addDirectly(group, source[first])) {
                System.arraycopy(source, first, operands, 0, operands.length);
                long before = guard.held();
                states.accumulator(group).add(operands);
                arguments.adopt(guard.held() - before);
                collected += guard.held() - before;
            }
        }
    }
}
