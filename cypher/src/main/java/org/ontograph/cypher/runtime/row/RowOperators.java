package org.ontograph.cypher.runtime.row;

import java.util.ArrayList;
import java.util.List;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.plan.Conditions;
import org.ontograph.cypher.plan.RowStep.Filter;
import org.ontograph.cypher.plan.RowStep.Unwind;
import org.ontograph.cypher.runtime.expression.Logic;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Matches;
import org.ontograph.cypher.runtime.flow.Operator;
import org.ontograph.cypher.runtime.flow.RowMatcher;
import org.ontograph.cypher.runtime.flow.RowTest;
import org.ontograph.cypher.value.Lists;
import org.ontograph.cypher.value.Value;

/** The operators that need no more than a few lines each. */
public final class RowOperators {
    private RowOperators() {}

    /** @param prefiltered the conjuncts that the step before it tests by ids, when it can */
    public static RowTest filter(Filter filter, List<Expression> prefiltered, Compilation compilation) {
        List<Evaluator> conjuncts = new ArrayList<>();
        List<Evaluator> residual = new ArrayList<>();
        for (Expression conjunct : Conditions.conjuncts(filter.condition())) {
            Evaluator compiled = compilation.evaluator(conjunct);
            conjuncts.add(compiled);
            if (!prefiltered.contains(conjunct)) {
                residual.add(compiled);
            }
        }
        Evaluator condition = Logic.all(conjuncts);
        Operator batched = (input, arguments) -> input.map(batch -> {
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
        return new RowTest(batched, condition::holds, residual.isEmpty() ? null : Logic.all(residual)::holds);
    }

    public static RowMatcher unwind(Unwind unwind, Compilation compilation) {
        Evaluator list = compilation.evaluator(unwind.list());
        int slot = compilation.slot(unwind.variable());
        return execution -> row -> Matches.of(Lists.elements(list.evaluate(row, execution)), row, slot);
    }
}
