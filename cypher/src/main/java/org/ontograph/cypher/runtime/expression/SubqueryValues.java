package org.ontograph.cypher.runtime.expression;

import java.util.ArrayList;
import java.util.List;
import org.ontograph.cypher.ast.Expression.SubqueryKind;
import org.ontograph.cypher.plan.NestedStep;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Folding;
import org.ontograph.cypher.runtime.flow.Subplan;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.Value;

/** Evaluates EXISTS, COUNT and COLLECT. */
public final class SubqueryValues {
    private final SubqueryKind kind;
    private final Subplan plan;
    private final int collected;

    public SubqueryValues(NestedStep.Subquery subquery, Compilation compilation) {
        this.kind = subquery.kind();
        this.plan = compilation.subplan(subquery.plan());
        this.collected = subquery.collected() == null ? -1 : compilation.slot(subquery.collected());
    }

    Value valueFor(Value[] row, Execution execution) {
        return valuesFor(List.<Value[]>of(row), execution)[0];
    }

    /** The value for each row, from one run of the plan. */
    public Value[] valuesFor(List<Value[]> rows, Execution execution) {
        Value[] values = new Value[rows.size()];
        try (Arguments arguments = plan.arguments(rows, execution)) {
            new Folding(plan.open(arguments), arguments, index -> new Tally(values, index, arguments)).exhaust();
        }
        return values;
    }

    private final class Tally implements Folding.Fold {
        private final Value[] values;
        private final int index;
        private final Arguments arguments;
        private final List<Value> elements = new ArrayList<>();
        private long count;

        Tally(Value[] values, int index, Arguments arguments) {
            this.values = values;
            this.index = index;
            this.arguments = arguments;
        }

        @Override
        public boolean add(Value[] row) {
            count++;
            if (kind == SubqueryKind.COLLECT) {
                Value element = Evaluator.read(row, collected);
                arguments.reserve(Integer.BYTES + Footprint.of(element));
                elements.add(element);
            }
            return kind != SubqueryKind.EXISTS;
        }

        @Override
        public List<Value[]> finish() {
            values[index] = switch (kind) {
                case EXISTS -> BooleanValue.of(count > 0);
                case COUNT -> new IntegerValue(count);
                case COLLECT -> new ListValue(elements);
            };
            return List.of();
        }
    }
}
