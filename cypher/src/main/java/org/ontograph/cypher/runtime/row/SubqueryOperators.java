package org.ontograph.cypher.runtime.row;

import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.ontograph.cypher.ast.Expression.SubqueryKind;
import org.ontograph.cypher.plan.NestedStep;
import org.ontograph.cypher.plan.NestedStep.Join;
import org.ontograph.cypher.runtime.expression.Logic;
import org.ontograph.cypher.runtime.expression.SubqueryValues;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Operator;
import org.ontograph.cypher.runtime.flow.RowBuffer;
import org.ontograph.cypher.runtime.flow.RowTest;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.runtime.flow.Subplan;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.Value;

/** The operators for a subquery's value, for semi joins and for UNION. */
public final class SubqueryOperators {
    private SubqueryOperators() {}

    public static Operator rollup(NestedStep.Rollup rollup, Compilation compilation) {
        SubqueryValues subquery = new SubqueryValues(rollup.subquery(), compilation);
        int slot = compilation.slot(rollup.variable());
        Evaluator[] unless = compilation.evaluators(rollup.unless());
        return (input, arguments) -> {
            Function<List<Value[]>, Value[]> valuesFor = subquery.open(arguments);
            return input.peek(batch -> {
                List<Value[]> asking = batch.stream()
                        .filter(row -> !Logic.anyHolds(unless, row, arguments.execution()))
                        .toList();
                Value[] values = valuesFor.apply(asking);
                for (int i = 0; i < values.length; i++) {
                    asking.get(i)[slot] = values[i];
                }
            });
        };
    }

    /** A semi join or an anti join. */
    public static Operator semiJoin(NestedStep.Apply apply, Compilation compilation) {
        SubqueryValues subquery =
                new SubqueryValues(new NestedStep.Subquery(SubqueryKind.EXISTS, apply.plan(), null), compilation);
        Value wanted = BooleanValue.of(apply.join() == Join.SEMI);
        Operator batched = (input, arguments) -> {
            Function<List<Value[]>, Value[]> valuesFor = subquery.open(arguments);
            return input.map(batch -> {
                Value[] exists = valuesFor.apply(batch);
                return IntStream.range(0, exists.length)
                        .filter(i -> exists[i].equals(wanted))
                        .mapToObj(batch::get)
                        .toList();
            });
        };
        return subquery.runsRowByRow()
                ? new RowTest(batched, (row, execution) -> subquery.valueFor(row, execution)
                        .equals(wanted))
                : batched;
    }

    public static Operator union(NestedStep.Union union, Compilation compilation) {
        List<Subplan> branches =
                union.branches().stream().map(compilation::subplan).toList();
        return (input, arguments) -> input.flatMap(batch -> {
            Rows rows = inTurn(branches, batch, arguments);
            if (arguments.size() == 1) {
                return rows;
            }
            List<Value[]> all = new RowBuffer(arguments).addAll(rows).takeAll();
            all.sort(Comparator.comparingInt(arguments::indexOf));
            return Rows.of(all);
        });
    }

    private static Rows inTurn(List<Subplan> branches, List<Value[]> batch, Arguments outer) {
        Iterator<Subplan> remaining = branches.iterator();
        Rows onceForEach = () -> remaining.hasNext() ? batch : List.of();
        return onceForEach.flatMap(rows -> {
            Subplan branch = remaining.next();
            return branch.run(branch.arguments(rows, outer));
        });
    }
}
