package org.ontograph.cypher.runtime.row;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.plan.Fragment;
import org.ontograph.cypher.plan.Pushed;
import org.ontograph.cypher.plan.RowStep;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Operator;
import org.ontograph.cypher.runtime.flow.Profile;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.runtime.flow.Subplan;
import org.ontograph.cypher.value.Value;

/** Runs a fragment in the store. From the first batch that it declines on, the original steps run instead. */
public final class Pushing implements Operator {
    private final Pushed pushed;
    private final Fragment fragment;
    private final Evaluator[] constants;
    private final Evaluator[] inputs;
    private final int[] outputs;
    private final Subplan original;
    private final boolean folds;

    public Pushing(Pushed pushed, Subplan original, Compilation compilation) {
        this.pushed = pushed;
        this.fragment = pushed.fragment();
        this.constants = compilation.evaluators(fragment.constants());
        this.inputs = compilation.evaluators(fragment.inputs());
        this.outputs = compilation.slots(fragment.outputs());
        this.original = original;
        this.folds = pushed.original().stream().anyMatch(RowStep.Aggregate.class::isInstance);
    }

    @Override
    public Rows open(Rows input, Arguments arguments) {
        return new Rows() {
            private Rows ready = List::of;
            private boolean declined;
            private long expected = Long.MAX_VALUE;

            @Override
            public List<Value[]> next() {
                List<Value[]> rows = ready.next();
                while (rows.isEmpty() && !declined) {
                    // An aggregate answers for every argument, so it must get them all at once, whoever runs it.
                    List<Value[]> batch = folds ? input.drain() : input.next();
                    if (batch.isEmpty()) {
                        break;
                    }
                    Optional<Rows> found = run(batch, arguments.execution());
                    declined = found.isEmpty();
                    ready = found.orElseGet(() -> runOriginal(Rows.concat(List.of(Rows.of(batch), input)), arguments));
                    ready.expectFew(expected);
                    rows = ready.next();
                }
                return rows;
            }

            @Override
            public void skipThrough(int argument) {
                (declined ? ready : input).skipThrough(argument);
            }

            @Override
            public void expectFew(long rows) {
                expected = rows;
            }
        };
    }

    private Rows runOriginal(Rows input, Arguments arguments) {
        Profile profile = arguments.execution().profile();
        if (profile != null) {
            profile.noteDeclined(pushed);
        }
        return original.open(input, arguments);
    }

    private Optional<Rows> run(List<Value[]> batch, Execution execution) {
        List<Value> values;
        List<Value[]> given = new ArrayList<>(batch.size());
        try {
            values = Arrays.asList(Evaluator.evaluateAll(constants, batch.get(0), execution));
            batch.forEach(row -> given.add(Evaluator.evaluateAll(inputs, row, execution)));
        } catch (CypherException e) {
            if (e.status().endsStatement()) {
                throw e;
            }
            // The original steps fail only if a row needs the value.
            return Optional.empty();
        }
        return fragment.run(values, given, execution.context()).map(found -> Rows.of(bound(found, batch)));
    }

    private List<Value[]> bound(List<Fragment.Output> found, List<Value[]> batch) {
        List<Value[]> rows = new ArrayList<>(found.size());
        for (Fragment.Output output : found) {
            Value[] row = batch.get(output.input()).clone();
            for (int i = 0; i < outputs.length; i++) {
                row[outputs[i]] = output.values()[i];
            }
            rows.add(row);
        }
        return rows;
    }
}
