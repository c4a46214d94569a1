package org.ontograph.cypher.runtime.expression;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Comprehension;
import org.ontograph.cypher.ast.Expression.Quantified;
import org.ontograph.cypher.ast.Expression.Quantifier;
import org.ontograph.cypher.ast.Expression.Reduce;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.plan.Conditions;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.Lists;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Types;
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

    static Evaluator allReduce(Expression.AllReduce loop, Compilation compilation) {
        Reduce reduction = loop.reduction();
        Evaluator list = compilation.evaluator(reduction.list());
        Evaluator initial = compilation.evaluator(reduction.initial());
        Evaluator step = compilation.evaluator(reduction.step());
        Evaluator predicate = compilation.evaluator(loop.predicate());
        int slot = compilation.slot(reduction.variable());
        int accumulator = compilation.slot(reduction.accumulator());
        return (row, execution) -> {
            Value source = list.evaluate(row, execution);
            if (source.isNull()) {
                return source;
            }
            row[accumulator] = initial.evaluate(row, execution);
            boolean open = false;
            for (Value element : Lists.elements(source)) {
                execution.guard().poll();
                row[slot] = element;
                row[accumulator] = step.evaluate(row, execution);
                Value truth = Evaluator.truth(predicate.evaluate(row, execution));
                if (truth == BooleanValue.FALSE) {
                    return truth;
                }
                open |= truth.isNull();
            }
            return open ? NullValue.NULL : BooleanValue.TRUE;
        };
    }

    static Evaluator mapComprehension(Expression.MapComprehension loop, Compilation compilation) {
        Evaluator source = compilation.evaluator(loop.source());
        int keySlot = loop.keyVariable() == null ? -1 : compilation.slot(loop.keyVariable());
        int slot = compilation.slot(loop.variable());
        Evaluator where = compilation.evaluator(loop.where() == null ? Conditions.all(List.of()) : loop.where());
        Evaluator key = compilation.evaluator(loop.key());
        Evaluator value = compilation.evaluator(loop.value());
        return (row, execution) -> {
            Value given = source.evaluate(row, execution);
            if (given.isNull()) {
                return given;
            } else if (keySlot >= 0 && !(given instanceof MapValue)) {
                throw Types.mismatch("a map", given);
            }
            Map<String, Value> entries = keySlot >= 0 ? ((MapValue) given).entries() : Map.of();
            Iterator<String> keys = entries.keySet().iterator();
            Map<String, Value> results = new LinkedHashMap<>();
            long bytes = 0;
            for (Value element : keySlot >= 0 ? entries.values() : Lists.elements(given)) {
                execution.guard().poll();
                row[slot] = element;
                if (keySlot >= 0) {
                    row[keySlot] = new StringValue(keys.next());
                }
                if (where.holds(row, execution)) {
                    Value name = key.evaluate(row, execution);
                    if (!(name instanceof StringValue text)) {
                        throw Types.mismatch("a string as a map's key", name);
                    }
                    Value result = value.evaluate(row, execution);
                    if (results.put(text.value(), result) == null) {
                        bytes += Footprint.of(name) + Footprint.of(result);
                        execution.guard().require(bytes);
                    }
                }
            }
            return execution.guard().admit(new MapValue(results));
        };
    }
}
