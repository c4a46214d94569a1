package org.ontograph.cypher.runtime.row;

import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.plan.RowStep;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Fanout;
import org.ontograph.cypher.runtime.flow.Matches;
import org.ontograph.cypher.runtime.flow.Operator;
import org.ontograph.cypher.runtime.flow.RowBuffer;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.runtime.flow.TransactionalRows;
import org.ontograph.cypher.runtime.spill.SpillingBuffer;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Types;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;

/** Calls a procedure for each row. */
public final class Calling implements Operator {
    private final Procedure procedure;
    private final Evaluator[] operands;
    private final Evaluator[] skipAndLimit;
    private final int[] columns;
    private final int[] slots;

    public Calling(RowStep.Call call, Compilation compilation) {
        procedure = call.procedure();
        operands = compilation.evaluators(call.arguments());
        skipAndLimit = compilation.evaluators(
                call.cut() == null ? List.of() : call.cut().expressions());
        columns = call.yields().stream().mapToInt(RowStep.Yield::column).toArray();
        slots = compilation.slots(call.binds());
    }

    @Override
    public Rows open(Rows input, Arguments arguments) {
        Execution execution = arguments.execution();
        if (procedure.body() instanceof Procedure.PerRow body) {
            // Results that each fit may not fit a batch at a time.
            AtomicLong batchBytes = new AtomicLong();
            return Fanout.perRow(input, arguments, row -> {
                        List<Value[]> results = body.call(operands(row, execution), execution.context());
                        execution.guard().require(batchBytes.addAndGet(Footprint.ofRows(results)));
                        return matches(row, results);
                    })
                    .peek(batch -> batchBytes.set(0));
        }
        if (procedure.body() instanceof Procedure.Batched body) {
            return new Fanout(input, arguments, batch -> {
                List<Value[]> calls =
                        batch.stream().map(row -> operands(row, execution)).toList();
                List<List<Value[]>> results = body instanceof Procedure.Ranked ranked && skipAndLimit.length > 0
                        ? ranked.callBest(calls, wanted(batch.get(0), execution), execution.context())
                        : body.callAll(calls, execution.context());
                return index -> matches(batch.get(index), results.get(index));
            });
        }
        if (procedure.body() instanceof Procedure.Lazy body) {
            return Fanout.perRow(
                    input,
                    arguments,
                    row -> Matches.each(body.call(operands(row, execution), execution.context()), result -> {
                        for (int i = 0; i < slots.length; i++) {
                            row[slots[i]] = result.get(columns[i]);
                        }
                    }));
        }
        SpillingBuffer output = new SpillingBuffer(arguments);
        return TransactionalRows.rows(new Stepping(input, arguments, output), output::rows, execution);
    }

    /** The slice itself refuses a count that is not valid. */
    private int wanted(Value[] row, Execution execution) {
        double sum = 0;
        for (Value count : Evaluator.evaluateAll(skipAndLimit, row, execution)) {
            sum += count instanceof IntegerValue integer && integer.value() >= 0
                    ? integer.asDouble()
                    : Integer.MAX_VALUE;
        }
        return (int) sum;
    }

    private Matches matches(Value[] row, List<Value[]> results) {
        return Matches.each(procedure.columns().isEmpty() ? List.<Value[]>of(row) : results, result -> {
            for (int i = 0; i < slots.length; i++) {
                row[slots[i]] = result[columns[i]];
            }
        });
    }

    private Value[] operands(Value[] row, Execution execution) {
        Value[] values = Evaluator.evaluateAll(operands, row, execution);
        for (int i = 0; i < Math.min(values.length, procedure.parameters().size()); i++) {
            values[i] = coerce(values[i], procedure.parameters().get(i).type());
        }
        return values;
    }

    /** An integer serves for a float, and an entity for a map. */
    private static Value coerce(Value value, CypherType type) {
        if (Types.conforms(value, type)) {
            return value;
        } else if (value instanceof IntegerValue integer && type == CypherType.Simple.FLOAT) {
            return new FloatValue(integer.asDouble());
        } else if (value instanceof EntityValue entity && type == CypherType.Simple.MAP) {
            return new MapValue(new LinkedHashMap<>(entity.properties()));
        } else if (value instanceof ListValue list && type instanceof CypherType.ListOf listOf) {
            return new ListValue(list.elements().stream()
                    .map(element -> coerce(element, listOf.element()))
                    .toList());
        }
        throw Status.TYPE_ERROR.exception("Can't coerce `" + ValueText.brief(value) + "` to " + Types.name(type));
    }

    /** Takes a stepwise procedure through its steps, for one row after another. */
    private final class Stepping implements Execution.Stage {
        private final Rows input;
        private final Arguments arguments;
        private final SpillingBuffer output;
        private @Nullable Queue<Value[]> rows;
        private Procedure.@Nullable Steps steps;

        Stepping(Rows input, Arguments arguments, SpillingBuffer output) {
            this.input = input;
            this.arguments = arguments;
            this.output = output;
        }

        @Override
        public boolean step() {
            if (rows == null) {
                rows = new ArrayDeque<>(new RowBuffer(arguments).addAll(input).rows());
            }
            Execution execution = arguments.execution();
            for (Value[] row = rows.peek(); row != null; row = rows.peek()) {
                if (steps == null) {
                    steps = ((Procedure.Stepwise) procedure.body())
                            .start(operands(row, execution), execution.context());
                }
                if (steps.step()) {
                    return true;
                }
                for (Matches results = matches(row, steps.result()); results.next(); ) {
                    output.add(row.clone());
                }
                steps = null;
                rows.remove();
            }
            return false;
        }
    }
}
