package org.ontograph.cypher.runtime.group;

import java.util.ArrayList;
import java.util.List;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.plan.RowStep;
import org.ontograph.cypher.plan.RowStep.Aggregation;
import org.ontograph.cypher.routine.CypherFunction;
import org.ontograph.cypher.runtime.expression.FunctionCalls;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Folding;
import org.ontograph.cypher.runtime.flow.Operator;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.value.Value;

/** Groups rows and aggregates each group. Only the keys and the operands of a row go on to {@link Groups}. */
public final class Aggregating implements Operator {
    private final int[] keys;
    private final int[] results;
    private final List<Groups.Call> calls = new ArrayList<>();
    private final Evaluator[] operands;

    public Aggregating(RowStep.Aggregate aggregate, Compilation compilation) {
        keys = compilation.slots(aggregate.keys());
        results = compilation.slots(aggregate.binds());
        List<Evaluator> all = new ArrayList<>();
        for (Aggregation aggregation : aggregate.aggregations()) {
            FunctionCall call = aggregation.call();
            CypherFunction.Aggregating function = (CypherFunction.Aggregating)
                    Calls.function(call, compilation.library()).body();
            Evaluator[] own = FunctionCalls.arguments(call, compilation);
            calls.add(new Groups.Call(
                    AggregateStates.Form.of(call.name()),
                    function,
                    call.distinct(),
                    keys.length + all.size(),
                    own.length));
            all.addAll(List.of(own));
        }
        operands = all.toArray(Evaluator[]::new);
    }

    @Override
    public Rows open(Rows input, Arguments arguments) {
        Execution execution = arguments.execution();
        Value[] tuple = new Value[keys.length + operands.length];
        return new Folding(input, arguments, argument -> new Folding.Fold() {
            private final Groups groups = new Groups(keys.length, calls, 0, arguments);

            @Override
            public boolean add(Value[] row) {
                execution.guard().poll();
                for (int i = 0; i < keys.length; i++) {
                    tuple[i] = Evaluator.read(row, keys[i]);
                }
                for (int i = 0; i < operands.length; i++) {
                    tuple[keys.length + i] = operands[i].evaluate(row, execution);
                }
                groups.add(tuple);
                return true;
            }

            @Override
            public Rows finish() {
                return groups.finish().map(batch -> {
                    batch.replaceAll(result -> fill(arguments.newRow(argument), result));
                    return batch;
                });
            }
        });
    }

    private Value[] fill(Value[] row, Value[] result) {
        for (int i = 0; i < keys.length; i++) {
            row[keys[i]] = result[i];
        }
        for (int i = 0; i < results.length; i++) {
            row[results[i]] = result[keys.length + i];
        }
        return row;
    }
}
