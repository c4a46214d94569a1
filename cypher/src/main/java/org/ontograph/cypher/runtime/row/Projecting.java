package org.ontograph.cypher.runtime.row;

import java.util.List;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.plan.RowStep.Binding;
import org.ontograph.cypher.plan.RowStep.Project;
import org.ontograph.cypher.routine.CypherFunction;
import org.ontograph.cypher.runtime.expression.FunctionCalls;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Operator;
import org.ontograph.cypher.runtime.flow.RowTest;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.Value;

/** Computes values for each row. They must fit the statement's memory a whole batch at a time. */
public final class Projecting implements Operator {
    private interface Column {
        /** Gives what the batch's new values take, given what those of the columns before it do. */
        long fill(List<Value[]> batch, long bytesBefore, Execution execution);
    }

    private final List<Column> columns;

    private Projecting(Project project, Compilation compilation) {
        columns = project.bindings().stream()
                .map(binding -> column(binding, compilation))
                .toList();
    }

    /** It takes single rows only for values that are held elsewhere, since memory is checked by the batch. */
    public static Operator of(Project project, Compilation compilation) {
        Projecting batched = new Projecting(project, compilation);
        if (!project.expressions().stream()
                .allMatch(value -> value instanceof Expression.Variable
                        || value instanceof Expression.Literal
                        || value instanceof Expression.PathOf)) {
            return batched;
        }
        int[] slots = compilation.slots(project.binds());
        Evaluator[] values = compilation.evaluators(project.expressions());
        return new RowTest(batched, (row, execution) -> {
            for (int i = 0; i < slots.length; i++) {
                row[slots[i]] = values[i].evaluate(row, execution);
            }
            return true;
        });
    }

    @Override
    public Rows open(Rows input, Arguments arguments) {
        return input.peek(batch -> {
            long bytes = 0;
            for (Column column : columns) {
                bytes = column.fill(batch, bytes, arguments.execution());
            }
        });
    }

    private static Column column(Binding binding, Compilation compilation) {
        int slot = compilation.slot(binding.variable());
        Expression value = binding.value();
        boolean isShared = value instanceof Expression.Variable || Calls.isConstant(value, compilation.library());
        if (!isShared
                && value instanceof Expression.FunctionCall call
                && Calls.function(call, compilation.library()).body() instanceof CypherFunction.Batched batched) {
            return atOnce(slot, batched, FunctionCalls.arguments(call, compilation));
        }
        return rowByRow(slot, compilation.evaluator(value), isShared);
    }

    private static Column atOnce(int slot, CypherFunction.Batched function, Evaluator[] arguments) {
        return (batch, bytesBefore, execution) -> {
            List<Value[]> calls = batch.stream()
                    .map(row -> Evaluator.evaluateAll(arguments, row, execution))
                    .toList();
            List<Value> values = function.applyAll(calls, execution.context());
            for (int i = 0; i < batch.size(); i++) {
                batch.get(i)[slot] = values.get(i);
            }
            return bytesBefore;
        };
    }

    private static Column rowByRow(int slot, Evaluator evaluator, boolean isShared) {
        return (batch, bytesBefore, execution) -> {
            long bytes = bytesBefore;
            Value previous = null;
            for (Value[] row : batch) {
                execution.guard().poll();
                Value value = evaluator.evaluate(row, execution);
                row[slot] = value;
                if (!isShared) {
                    bytes += Footprint.beside(previous, value);
                    previous = value;
                    execution.guard().require(bytes);
                }
            }
            return bytes;
        };
    }
}
