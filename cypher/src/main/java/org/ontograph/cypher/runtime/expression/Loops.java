package org.ontograph.cypher.runtime.expression;

import java.util.List;
import org.ontograph.cypher.ast.Expression.Comprehension;
import org.ontograph.cypher.ast.Expression.Quantified;
import org.ontograph.cypher.ast.Expression.Quantifier;
import org.ontograph.cypher.ast.Expression.Reduce;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.plan.Conditions;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.Lists;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.Value;

/** Evaluates the expressions that go through a list. The element is kept in a slot of the row. */
final class Loops {
    private Loops() {}

    static Evaluator comprehension(Comprehension loop, Compilation compilation) {
        Evaluator list = compilation.evaluator(loop.list());
        int slot = compilation.slot(loop.variable());
        Evaluator where = compilation.evaluator(loop.where() == null ? Conditions.all(List.of()) : loop.where());
        Evaluator result = compilation.evaluator(loop.result() == null ? new Variable(loop.variable()) : loop.result());
        return (row, execution) -> {
            Value source = list.evaluate(row, execution);
            if (source.isNull()) {
                return source;
            }
            ListBuilder results = new ListBuilder(execution.guard());
            for (Value element : Lists.elements(source)) {
                execution.guard().poll();
                row[slot] = element;
                if (where.holds(row, execution)) {
                    results.add(result.evaluate(row, execution));
                }
            }
            return results.build();
        };
    }

    static Evaluator quantified(Quantified loop, Compilation compilation) {
        Evaluator list = compilation.evaluator(loop.list());
        int slot = compilation.slot(loop.variable());
        Evaluator predicate = compilation.evaluator(loop.predicate());
        Quantifier quantifier = loop.quantifier();
        BooleanValue sought = BooleanValue.of(quantifier != Quantifier.ALL);
        int deciding = quantifier == Quantifier.SINGLE ? 2 : 1;
        return (row, execution) -> {
            Value source = list.evaluate(row, execution);
            if (source.isNull()) {
                return source;
            }
            int found = 0;
            boolean open = false;
            for (Value element : Lists.elements(source)) {
                execution.guard().poll();
                row[slot] = element;
                Value truth = Evaluator.truth(predicate.evaluate(row, execution));
                open |= truth.isNull();
                if (truth == sought && ++found == deciding) {
                    return BooleanValue.of(quantifier == Quantifier.ANY);
                }
            }
            if (open) {
                return NullValue.NULL;
            }
            return BooleanValue.of(quantifier == Quantifier.SINGLE ? found == 1 : quantifier != Quantifier.ANY);
        };
    }

    static Evaluator reduce(Reduce loop, Compilation compilation) {
        Evaluator list = compilation.evaluator(loop.list());
        Evaluator initial = compilation.evaluator(loop.initial());
        Evaluator step = compilation.evaluator(loop.step());
        int slot = compilation.slot(loop.variable());
        int accumulator = compilation.slot(loop.accumulator());
        return (row, execution) -> {
            Value source = list.evaluate(row, execution);
            if (source.isNull()) {
                return source;
            }
            row[accumulator] = initial.evaluate(row, execution);
            for (Value element : Lists.elements(source)) {
                execution.guard().poll();
                row[slot] = element;
                row[accumulator] = step.evaluate(row, execution);
            }
            return row[accumulator];
        };
    }
}
