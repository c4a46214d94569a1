package org.ontograph.cypher.runtime.expression;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.routine.CypherFunction;
import org.ontograph.cypher.routine.Signature;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.Value;

/** Evaluates calls of functions. */
public final class FunctionCalls {
    private FunctionCalls() {}

    /** The arguments as written, followed by the defaults of those left out. */
    public static Evaluator[] arguments(FunctionCall call, Compilation compilation) {
        int given = call.arguments().size();
        List<Expression> all = new ArrayList<>(call.arguments());
        Calls.function(call, compilation.library()).signatures().stream()
                .map(Signature::parameters)
                .filter(parameters -> parameters.size() >= given
                        && parameters.stream().skip(given).allMatch(field -> field.defaultValue() != null))
                .min(Comparator.comparingInt(List::size))
                .ifPresent(parameters -> parameters.stream()
                        .skip(given)
                        .forEach(field -> all.add(new Expression.Literal(requireNonNull(field.defaultValue())))));
        return compilation.evaluators(all);
    }

    static Evaluator of(FunctionCall call, Compilation compilation) {
        Evaluator[] arguments = arguments(call, compilation);
        if (call.name().equals("coalesce")) {
            return (row, execution) -> firstPresent(arguments, row, execution);
        }
        CypherFunction.Body body = Calls.function(call, compilation.library()).body();
        if (body instanceof CypherFunction.Batched batched) {
            return (row, execution) -> batched.applyAll(
                            List.<Value[]>of(Evaluator.evaluateAll(arguments, row, execution)), execution.context())
                    .get(0);
        }
        CypherFunction.Scalar scalar = (CypherFunction.Scalar) body;
        return (row, execution) -> scalar.apply(Evaluator.evaluateAll(arguments, row, execution), execution.context());
    }

    /** Unlike any other function, coalesce leaves arguments unevaluated. */
    private static Value firstPresent(Evaluator[] arguments, Value[] row, Execution execution) {
        for (Evaluator argument : arguments) {
            Value value = argument.evaluate(row, execution);
            if (!value.isNull()) {
                return value;
            }
        }
        return NullValue.NULL;
    }
}
