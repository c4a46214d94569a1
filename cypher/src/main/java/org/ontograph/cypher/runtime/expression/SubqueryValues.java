package org.ontograph.cypher.runtime.expression;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.ontograph.cypher.ast.Expression.SubqueryKind;
import org.ontograph.cypher.ast.Rules.Rule;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.plan.MatchStep.Expand;
import org.ontograph.cypher.plan.NestedStep;
import org.ontograph.cypher.plan.Plan;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Folding;
import org.ontograph.cypher.runtime.flow.ImportedValues;
import org.ontograph.cypher.runtime.flow.Matches;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.runtime.flow.RunLocal;
import org.ontograph.cypher.runtime.flow.Subplan;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.Value;

/** Evaluates EXISTS, COUNT and COLLECT. */
public final class SubqueryValues {
    private final SubqueryKind kind;
    private final Subplan plan;
    private final int collected;
    private final int[] imports;
    private final boolean memoizes;
    private final boolean memoPersists;
    private final RunLocal<SubqueryCache> lastingMemo;
    private final RunLocal<Function<Value[], Matches>> loops;

    public SubqueryValues(NestedStep.Subquery subquery, Compilation compilation) {
        this.kind = subquery.kind();
        this.plan = compilation.subplan(subquery.plan());
        this.collected = subquery.collected() == null ? -1 : compilation.slot(subquery.collected());
        this.imports = compilation.slots(List.copyOf(subquery.plan().imports()));
        this.memoizes = compilation.rules().allows(Rule.MEMOIZE)
                && (compilation.rules().forces(Rule.MEMOIZE) || !isOneProbe(subquery.plan()))
                && Calls.isDeterministic(subquery.plan(), compilation.library());
        this.memoPersists = compilation.rules().forces(Rule.MEMOIZE);
        this.lastingMemo = compilation.newLocal(execution -> new SubqueryCache(execution, memoPersists));
        this.loops =
                compilation.newLocal(execution -> requireNonNull(plan.loops()).matcher(execution));
    }

    /** Whether asking for a single row is as quick as for a batch, when the graph is in memory. */
    public boolean runsRowByRow() {
        return plan.loops() != null;
    }

    /** Within an expression nothing keeps a write from coming between two evaluations, so then none is remembered. */
    public Value valueFor(Value[] row, Execution execution) {
        SubqueryCache memo = execution.get(lastingMemo);
        if (!memoizes || execution.writes() || !memo.pays()) {
            return run(row, execution);
        }
        ImportedValues imported = new ImportedValues(row, imports);
        Value value = memo.find(imported);
        if (value == null) {
            value = run(row, execution);
            memo.remember(imported, value);
        }
        return value;
    }

    /** Looking for a relationship between two nodes is no more work than looking up the answer. */
    private static boolean isOneProbe(Plan plan) {
        return plan.steps().size() == 1 && plan.steps().get(0) instanceof Expand expand && expand.into();
    }

    /** Gives the value for each row of a step's batches. No write that it could see comes between those. */
    public Function<List<Value[]>, Value[]> open(Arguments arguments) {
        Execution execution = arguments.execution();
        SubqueryCache memo =
                execution.writes() ? new SubqueryCache(arguments, memoPersists) : execution.get(lastingMemo);
        return rows -> recall(rows, memo, execution);
    }

    private Value[] recall(List<Value[]> rows, SubqueryCache memo, Execution execution) {
        if (!memoizes || !memo.pays()) {
            return run(rows, execution);
        }
        Value[] values = new Value[rows.size()];
        int[] sources = new int[rows.size()];
        Map<ImportedValues, Integer> missing = new HashMap<>();
        List<Value[]> asking = new ArrayList<>();
        for (int i = 0; i < values.length; i++) {
            ImportedValues imported = new ImportedValues(rows.get(i), imports);
            Value known = memo.find(imported);
            if (known != null) {
                values[i] = known;
                continue;
            }
            sources[i] = missing.computeIfAbsent(imported, first -> asking.size());
            if (sources[i] == asking.size()) {
                asking.add(rows.get(i));
            } else {
                memo.countShared(1);
            }
        }
        Value[] computed = run(asking, execution);
        missing.forEach((imported, source) -> memo.remember(imported, computed[source]));
        Arrays.setAll(values, i -> values[i] == null ? computed[sources[i]] : values[i]);
        return values;
    }

    private Value run(Value[] row, Execution execution) {
        if (!(runsRowByRow() && execution.readsRowByRow())) {
            return run(List.<Value[]>of(row), execution)[0];
        }
        Matches matches = execution.get(loops).apply(row);
        if (kind == SubqueryKind.EXISTS) {
            return BooleanValue.of(matches.next());
        }
        Tally tally = new Tally(execution.guard());
        while (matches.next()) {
            tally.add(row);
        }
        return tally.value();
    }

    /** The value for each row. Those that are not found row by row come from one run of the plan. */
    private Value[] run(List<Value[]> rows, Execution execution) {
        Value[] values = new Value[rows.size()];
        int done = 0;
        for (long bytes = 0; done < values.length && runsRowByRow() && execution.readsRowByRow(); done++) {
            values[done] = run(rows.get(done), execution);
            bytes += Footprint.of(values[done]);
            execution.guard().require(bytes);
        }
        int first = done;
        if (first < values.length) {
            try (Arguments arguments = plan.arguments(rows.subList(first, values.length), execution)) {
                Rows found = plan.open(arguments);
                if (kind == SubqueryKind.EXISTS) {
                    found.expectFew(rows.size());
                }
                new Folding(found, arguments, index -> new Folding.Fold() {
                            private final Tally tally = new Tally(execution.guard());

                            @Override
                            public boolean add(Value[] row) {
                                tally.add(row);
                                return kind != SubqueryKind.EXISTS;
                            }

                            @Override
                            public Rows finish() {
                                values[first + index] = tally.value();
                                arguments.reserve(Footprint.of(values[first + index]));
                                return List::of;
                            }
                        })
                        .exhaust();
            }
        }
        return values;
    }

    /** Sums up the rows that the plan gives for one argument. */
    private final class Tally {
        private final ListBuilder elements;
        private long count;

        Tally(Guard guard) {
            elements = new ListBuilder(guard);
        }

        void add(Value[] row) {
            count++;
            if (kind == SubqueryKind.COLLECT) {
                elements.add(Evaluator.read(row, collected));
            }
        }

        Value value() {
            return switch (kind) {
                case EXISTS -> BooleanValue.of(count > 0);
                case COUNT -> new IntegerValue(count);
                case COLLECT -> elements.build();
            };
        }
    }
}
