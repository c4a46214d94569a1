package org.ontograph.cypher.runtime.row;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.graph.Cursor;
import org.ontograph.cypher.plan.Fragment;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Operator;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.runtime.flow.Subplan;
import org.ontograph.cypher.value.Value;

/** Runs a fragment in the store, or the original steps when it declines. */
public final class Pushing implements Operator {
    private final Fragment fragment;
    private final Evaluator[] constants;
    private final Evaluator[] inputs;
    private final int[] outputs;
    private final Subplan original;

    public Pushing(Fragment fragment, Subplan original, Compilation compilation) {
        this.fragment = fragment;
        this.constants = compilation.evaluators(fragment.constants());
        this.inputs = compilation.evaluators(fragment.inputs());
        this.outputs = compilation.slots(fragment.outputs());
        this.original = original;
    }

    @Override
    public Rows open(Rows input, Arguments arguments) {
        Execution execution = arguments.execution();
        return Rows.deferred(() -> {
            List<Value> values = constants(arguments);
            if (values == null || !fragment.accepts(values, execution.context())) {
                return original.open(input, arguments);
            }
            return input.flatMap(batch -> run(values, batch, execution));
        });
    }

    /** Null if one cannot be evaluated: the original steps then fail only if a row needs it. */
    private @Nullable List<Value> constants(Arguments arguments) {
        try {
            return Arrays.asList(Evaluator.evaluateAll(constants, arguments.newRow(0), arguments.execution()));
        } catch (CypherException e) {
            if (e.status().endsStatement()) {
                throw e;
            }
            return null;
        }
    }

    private Rows run(List<Value> values, List<Value[]> batch, Execution execution) {
        List<Value[]> given = batch.stream()
                .map(row -> Evaluator.evaluateAll(inputs, row, execution))
                .toList();
        Cursor<Fragment.Output> found = fragment.run(values, given, execution.context());
        return () -> {
            execution.guard().poll();
            List<Value[]> rows = new ArrayList<>();
            for (Fragment.Output output : found.next()) {
                Value[] row = batch.get(output.input()).clone();
                for (int i = 0; i < outputs.length; i++) {
                    row[outputs[i]] = output.values()[i];
                }
                rows.add(row);
            }
            return rows;
        };
    }
}
