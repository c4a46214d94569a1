package org.ontograph.cypher.runtime.row;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.ontograph.cypher.plan.NestedStep;
import org.ontograph.cypher.plan.NestedStep.Join;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Matches;
import org.ontograph.cypher.runtime.flow.Operator;
import org.ontograph.cypher.runtime.flow.RowBuffer;
import org.ontograph.cypher.runtime.flow.RowMatcher;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.runtime.flow.Subplan;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.Value;

/** Runs a plan for each batch of rows, or for each row where it must. */
public final class Applying implements Operator {
    private final Subplan plan;
    private final Join join;
    private final boolean rowByRow;

    public Applying(NestedStep.Apply apply, Compilation compilation) {
        plan = compilation.subplan(apply.plan());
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
        int[] bound = apply.binds().stream().mapToInt(compilation::slotToFill).toArray();
        return new RowMatcher() {
            @Override
            public Rows open(Rows input, Arguments arguments) {
                return applying.open(input, arguments);
            }

            @Override
            public Function<Value[], Matches> matcher(Execution execution) {
                return apply.join() == Join.INNER
                        ? loops.matcher(execution)
                        : new OrNulls(loops.matcher(execution), bound);
            }
        };
    }

    Rows run(List<Value[]> batch, Arguments outer) {
        if (!rowByRow) {
            return joined(batch, outer.execution());
        }
        RowBuffer output = new RowBuffer(outer);
        batch.forEach(row -> output.addAll(joined(List.<Value[]>of(row), outer.execution())));
        return Rows.of(output.takeAll());
    }

    private Rows joined(List<Value[]> rows, Execution execution) {
        if (join == Join.OPTIONAL) {
            Arguments arguments = plan.arguments(rows, execution);
            return arguments.closing(new Padded(plan.open(arguments), arguments));
        }
        Rows inner = plan.run(rows, execution);
        if (join == Join.INNER) {
            return inner;
        }
        inner.exhaust();
        return Rows.of(rows);
    }

    /** A plan's rows, with each argument that gave none in its place. */
    private static final class Padded implements Rows {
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
                rows.add(arguments.original(answered));
            }
        }
    }

    /** A row's matches, or else one that binds nulls. */
    private static final class OrNulls implements Function<Value[], Matches>, Matches {
        private final Function<Value[], Matches> matcher;
        private final int[] slots;
        private Value[] row = {};
        private Matches matches = Matches.NONE;
        private boolean answered;

        OrNulls(Function<Value[], Matches> matcher, int[] slots) {
            this.matcher = matcher;
            this.slots = slots;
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
                for (int slot : slots) {
                    row[slot] = NullValue.NULL;
                }
                found = true;
            }
            answered = true;
            return found;
        }
    }
}
