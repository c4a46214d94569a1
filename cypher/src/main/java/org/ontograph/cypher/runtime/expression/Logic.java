package org.ontograph.cypher.runtime.expression;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.Value;

/** Three-valued logic. */
public final class Logic {
    /** An operand that fails in one of these ways counts only if no other operand decides the answer. */
    private static final Set<Status> OUTWEIGHED =
            EnumSet.of(Status.TYPE_ERROR, Status.ARITHMETIC_ERROR, Status.ARGUMENT_ERROR);

    private Logic() {}

    static Value not(Value truth) {
        return truth instanceof BooleanValue known ? BooleanValue.of(!known.value()) : truth;
    }

    public static Evaluator all(List<Evaluator> conditions) {
        return conditions.size() == 1
                ? conditions.get(0)
                : of(Expression.LogicalOperator.AND, conditions.toArray(Evaluator[]::new));
    }

    static Evaluator of(Expression.LogicalOperator operator, Evaluator[] operands) {
        return switch (operator) {
            case AND -> (row, execution) -> decidedBy(BooleanValue.FALSE, operands, row, execution);
            case OR -> (row, execution) -> decidedBy(BooleanValue.TRUE, operands, row, execution);
            case XOR -> (row, execution) -> odd(operands, row, execution);
        };
    }

    /** A condition that fails in a way that another could outweigh does not hold. */
    public static boolean anyHolds(Evaluator[] conditions, Value[] row, Execution execution) {
        for (Evaluator condition : conditions) {
            execution.guard().poll();
            Evaluator truth = (same, run) -> Evaluator.truth(condition.evaluate(same, run));
            if (tentatively(truth, row, execution) == BooleanValue.TRUE) {
                return true;
            }
        }
        return false;
    }

    /** The value of part of a condition, or null if it fails in a way that another part could outweigh. */
    public static Value tentatively(Evaluator part, Value[] row, Execution execution) {
        try {
            return part.evaluate(row, execution);
        } catch (CypherException e) {
            if (!OUTWEIGHED.contains(e.status())) {
                throw e;
            }
            return NullValue.NULL;
        }
    }

    private static Value decidedBy(BooleanValue deciding, Evaluator[] operands, Value[] row, Execution execution) {
        boolean open = false;
        CypherException failure = null;
        for (Evaluator operand : operands) {
            try {
                Value truth = Evaluator.truth(operand.evaluate(row, execution));
                if (truth == deciding) {
                    return deciding;
                }
                open |= truth == NullValue.NULL;
            } catch (CypherException e) {
                if (!OUTWEIGHED.contains(e.status())) {
                    throw e;
                }
                failure = failure == null ? e : failure;
            }
        }
        if (failure != null) {
            throw failure;
        }
        return open ? NullValue.NULL : not(deciding);
    }

    private static Value odd(Evaluator[] operands, Value[] row, Execution execution) {
        boolean odd = false;
        boolean open = false;
        for (Evaluator operand : operands) {
            Value truth = Evaluator.truth(operand.evaluate(row, execution));
            odd ^= truth == BooleanValue.TRUE;
            open |= truth == NullValue.NULL;
        }
        return open ? NullValue.NULL : BooleanValue.of(odd);
    }
}
