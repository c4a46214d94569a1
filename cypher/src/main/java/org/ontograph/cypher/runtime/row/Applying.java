package org.ontograph.cypher.runtime.row;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.plan.Effects;
import org.ontograph.cypher.plan.MatchStep;
import org.ontograph.cypher.plan.NestedStep;
import org.ontograph.cypher.plan.NestedStep.Join;
import org.ontograph.cypher.plan.RowStep;
import org.ontograph.cypher.plan.Step;
import org.ontograph.cypher.routine.Library;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Matches;
import org.ontograph.cypher.runtime.flow.Operator;
import org.ontograph.cypher.runtime.flow.RowBuffer;
import org.ontograph.cypher.runtime.flow.RowMatcher;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.runtime.flow.RowsByArgument;
import org.ontograph.cypher.runtime.flow.Subplan;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.Value;

/** Runs a plan for each batch of rows, or for each row where it must. */
public final class Applying implements Operator {
    /** The first steps of a plan that runs row by row, which none of its writes can affect. */
    private final Subplan independent;

    private final Subplan plan;
    private final int[] bound;
    private final Join join;
    private final boolean rowByRow;

    public Applying(NestedStep.Apply apply, Compilation compilation) {
        List<Step> steps = apply.plan().steps();
        int shared = apply.rowByRow() ? independentSteps(steps, compilation.library()) : 0;
        independent = compilation.subplan(apply.plan().withSteps(steps.subList(0, shared)));
        plan = compilation.subplan(apply.plan().withSteps(steps.subList(shared, steps.size())));
        bound = apply.binds().stream().mapToInt(compilation::slotToFill).toArray();
        join = apply.join();
        rowByRow = apply.rowByRow();
    }

    @Override
    public Rows open(Rows input, Arguments arguments) {
        return input.flatMap(batch -> run(batch, arguments));
    }

    /** An operator for the step. It can be one of several nested loops if its plan's steps all can. */
    public static Operator of(NestedStep.Apply apply, Compilation compilation) {
        Applying applying = new Applying(apply, compilation);
        RowMatcher loops = applying.plan.loops();
        if (loops == null || apply.join() == Join.UNIT) {
            return applying;
        }

        return new RowMatcher() {
            @Override
            public Rows open(Rows input, Arguments arguments) {
                return applying.open(input, arguments);
            }

            @Override
            public Function<Value[], Matches> matcher(Execution execution) {
                return apply.join() == Join.INNER
                        ? loops.matcher(execution)
                        : new OrNulls(loops.matcher(execution), applying::bindNulls);
            }
        };
    }

    Rows run(List<Value[]> batch, Arguments outer) {
        if (!rowByRow) {
            Arguments arguments = plan.arguments(batch, outer);
            return joined(batch, plan.run(arguments), arguments);
        }
        RowBuffer output = new RowBuffer(outer);
        try (Arguments all = independent.arguments(batch, outer)) {
            RowsByArgument found = new RowsByArgument(independent.open(all), all);
            for (int index = 0; index < batch.size(); index++) {
                List<Value[]> row = List.<Value[]>of(batch.get(index));
                Arguments one = plan.arguments(row, outer);
                output.addAll(joined(row, one.closing(plan.open(found.of(index), one)), one));
            }
        }
        return Rows.of(output.takeAll());
    }

    private Rows joined(List<Value[]> rows, Rows inner, Arguments arguments) {
        if (join == Join.UNIT) {
            inner.exhaust();
            return Rows.of(rows);
        }
        return join == Join.OPTIONAL ? new Padded(inner, arguments) : inner;
    }

    /** Nested loops may have left an earlier match in the row. */
    private void bindNulls(Value[] row) {
        for (int slot : bound) {
            row[slot] = NullValue.NULL;
        }
    }

    private static int independentSteps(List<Step> steps, Library library) {
        Effects all = Effects.of(steps);
        return (int) steps.stream()
                .takeWhile(step -> (step instanceof MatchStep || step instanceof RowStep.Filter)
                        && Calls.isDeterministic(step, library)
                        && !Effects.of(List.of(step)).conflictsWith(all))
                .count();
    }

    /** A plan's rows, with each argument that gave none in its place. */
    private final class Padded implements Rows {
        private final Rows input;
        private final Arguments arguments;
        private int answered;
        private boolean done;

        Padded(Rows input, Arguments arguments) {
            this.input = input;
            this.arguments = arguments;
        }

        @Override
        public List<Value[]> next() {
            List<Value[]> batch = done ? List.of() : input.next();
            List<Value[]> rows = new ArrayList<>(batch.size());
            for (Value[] row : batch) {
                int index = arguments.indexOf(row);
                padUpTo(index, rows);
                answered = index + 1;
                rows.add(row);
            }
            if (batch.isEmpty()) {
                done = true;
                padUpTo(arguments.size(), rows);
            }
            return rows;
        }

        @Override
        public void expectFew(long rows) {
            input.expectFew(rows);
        }

        private void padUpTo(int end, List<Value[]> rows) {
            for (; answered < end; answered++) {
                bindNulls(arguments.original(answered));
                rows.add(arguments.original(answered));
            }
        }
    }

    /** A row's matches, or else one that binds nulls. */
    private static final class OrNulls implements Function<Value[], Matches>, Matches {
        private final Function<Value[], Matches> matcher;
        private final Consumer<Value[]> bindNulls;
        private Value[] row = {};
        private Matches matches = Matches.NONE;
        private boolean answered;

        OrNulls(Function<Value[], Matches> matcher, Consumer<Value[]> bindNulls) {
            this.matcher = matcher;
            this.bindNulls = bindNulls;
        }

        @Override
        public Matches apply(Value[] next) {
            row = next;
            matches = matcher.apply(next);
            answered = false;
            return this;
        }

        @Override
        public boolean next() {
            boolean found = matches.next();
            if (!found && !answered) {
                bindNulls.accept(row);
                found = true;
            }
            answered = true;
            return found;
        }
    }
}
