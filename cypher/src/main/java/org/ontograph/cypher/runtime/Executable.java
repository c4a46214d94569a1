package org.ontograph.cypher.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.plan.NestedStep;
import org.ontograph.cypher.plan.QueryPlan;
import org.ontograph.cypher.routine.Library;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Profile;
import org.ontograph.cypher.runtime.flow.Subplan;
import org.ontograph.cypher.value.Value;

/** A compiled plan. It keeps no state, and can run any number of times. */
public final class Executable {
    private final QueryPlan plan;
    private final Subplan root;
    private final int[] results;
    private final int width;
    private final Execution.Layout layout;

    public Executable(QueryPlan plan, Library library) {
        PlanCompiler compiler = new PlanCompiler(plan, library);
        this.plan = plan;
        this.root = compiler.subplan(plan.root());
        this.results = compiler.slots(plan.results());
        this.width = compiler.width();
        this.layout = compiler.layout();
    }

    public QueryPlan plan() {
        return plan;
    }

    /** Whether it must commit midway, and so cannot share a transaction. */
    public boolean commits() {
        return plan.root().steps().stream().anyMatch(NestedStep.Transactions.class::isInstance);
    }

    /** Starts a run; nothing happens before it is advanced. Every parameter that the plan reads must be given. */
    public Run start(QueryContext context, Map<String, Value> parameters, @Nullable Profile profile) {
        Execution execution = new Execution(context, parameters, layout, profile);
        Arguments arguments = root.arguments(List.<Value[]>of(new Value[width]), execution);
        return new Run(root.open(arguments).map(this::columns), arguments, layout.writes() || results.length == 0);
    }

    private List<Value[]> columns(List<Value[]> batch) {
        if (results.length == 0) {
            return List.of();
        }
        List<Value[]> rows = new ArrayList<>(batch.size());
        for (Value[] row : batch) {
            Value[] values = new Value[results.length];
            for (int i = 0; i < values.length; i++) {
                values[i] = Evaluator.read(row, results[i]);
            }
            rows.add(values);
        }
        return rows;
    }
}
