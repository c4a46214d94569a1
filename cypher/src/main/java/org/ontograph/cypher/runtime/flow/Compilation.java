package org.ontograph.cypher.runtime.flow;

import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Rules;
import org.ontograph.cypher.plan.Plan;
import org.ontograph.cypher.plan.RowStep;
import org.ontograph.cypher.routine.Library;

/** What compiling one part of a plan needs of the whole. */
public interface Compilation {
    Library library();

    /** Where rows keep a variable. */
    int slot(String variable);

    /** The same, for the step that binds a variable only if {@link #isRead}. */
    int slotToFill(String variable);

    /** Tells, once the whole plan is compiled, whether anything asked for the variable's {@link #slot}. */
    BooleanSupplier isRead(String variable);

    /** A place for something that is computed once in a run; see {@link Execution#once}. */
    int newCell();

    <T> RunLocal<T> newLocal(Function<Execution, T> initial);

    /** The same place for the same sort. */
    RunLocal<SortBound> boundOf(RowStep.Sort sort);

    Rules rules();

    Evaluator evaluator(Expression expression);

    Subplan subplan(Plan plan);

    default int[] slots(List<String> variables) {
        int[] slots = new int[variables.size()];
        Arrays.setAll(slots, i -> slot(variables.get(i)));
        return slots;
    }

    default Evaluator[] evaluators(List<? extends Expression> expressions) {
        Evaluator[] evaluators = new Evaluator[expressions.size()];
        Arrays.setAll(evaluators, i -> evaluator(expressions.get(i)));
        return evaluators;
    }
}
