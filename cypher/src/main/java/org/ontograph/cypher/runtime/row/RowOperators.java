package org.ontograph.cypher.runtime.row;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.plan.RowStep.Binding;
import org.ontograph.cypher.plan.RowStep.Distinct;
import org.ontograph.cypher.plan.RowStep.Filter;
import org.ontograph.cypher.plan.RowStep.Project;
import org.ontograph.cypher.plan.RowStep.Unwind;
import org.ontograph.cypher.routine.CypherFunction;
import org.ontograph.cypher.runtime.expression.FunctionCalls;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Fanout;
import org.ontograph.cypher.runtime.flow.Matches;
import org.ontograph.cypher.runtime.flow.Operator;
import org.ontograph.cypher.runtime.flow.RowBuffer;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.Lists;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/** The operators that need no more than a few lines each. */
public final class RowOperators {
    private RowOperators() {}

    public static Operator filter(Filter filter, Compilation compilation) {
        Evaluator condition = compilation.evaluator(filter.condition());
        return (input, arguments) -> input.map(batch -> {
            Execution execution = arguments.execution();
            List<Value[]> kept = new ArrayList<>(batch.size());
            for (Value[] row : batch) {
                execution.guard().poll();
                if (condition.holds(row, execution)) {
                    kept.add(row);
                }
            }
            return kept;
        });
    }

    public static Operator project(Project project, Compilation compilation) {
        List<BiConsumer<List<Value[]>, Execution>> columns = project.bindings().stream()
                .map(binding -> column(binding, compilation))
                .toList();
        return (input, arguments) ->
                input.peek(batch -> columns.forEach(column -> column.accept(batch, arguments.execution())));
    }

    public static Operator unwind(Unwind unwind, Compilation compilation) {
        Evaluator list = compilation.evaluator(unwind.list());
        int slot = compilation.slot(unwind.variable());
        return (input, arguments) -> Fanout.perRow(
                input,
                arguments,
                row -> Matches.of(Lists.elements(list.evaluate(row, arguments.execution())), row, slot));
    }

    public static Operator eager() {
        return (input, arguments) -> Rows.deferred(
                () -> Rows.of(new RowBuffer(arguments).addAll(input).rows()));
    }

    public static Operator distinct(Distinct distinct, Compilation compilation) {
        int[] keys = compilation.slots(distinct.keys());
        return (input, arguments) -> input.map(new UnaryOperator<>() {
            private SeenValues seen = new SeenValues(arguments);
            private int argument;

            @Override
            public List<Value[]> apply(List<Value[]> batch) {
                List<Value[]> kept = new ArrayList<>();
                for (Value[] row : batch) {
                    if (arguments.indexOf(row) != argument) {
                        argument = arguments.indexOf(row);
                        seen = new SeenValues(arguments);
                    }
                    if (seen.add(SeenValues.key(row, keys))) {
                        kept.add(row);
                    }
                }
                return kept;
            }
        });
    }

    private static BiConsumer<List<Value[]>, Execution> column(Binding binding, Compilation compilation) {
        int slot = compilation.slot(binding.variable());
        if (binding.value() instanceof Expression.FunctionCall call
                && !Calls.isConstant(call, compilation.library())
                && Calls.function(call, compilation.library()).body() instanceof CypherFunction.Batched batched) {
            Evaluator[] arguments = FunctionCalls.arguments(call, compilation);
            return (batch, execution) -> {
                List<Value[]> calls = batch.stream()
                        .map(row -> Evaluator.evaluateAll(arguments, row, execution))
                        .toList();
                List<Value> values = batched.applyAll(calls, execution.context());
                for (int i = 0; i < batch.size(); i++) {
                    batch.get(i)[slot] = values.get(i);
                }
            };
        }
        Evaluator value = compilation.evaluator(binding.value());
        boolean builds =
                !(binding.value() instanceof Expression.Property || binding.value() instanceof Expression.Variable)
                        && !Calls.isConstant(binding.value(), compilation.library());
        return (batch, execution) -> {
            long bytes = 0;
            for (Value[] row : batch) {
                execution.guard().poll();
                row[slot] = value.evaluate(row, execution);
                if (builds && (row[slot] instanceof ListValue || row[slot] instanceof StringValue)) {
                    // Values that each fit may not fit a batch at a time.
                    bytes += Footprint.of(row[slot]);
                    execution.guard().require(bytes);
                }
            }
        };
    }
}
