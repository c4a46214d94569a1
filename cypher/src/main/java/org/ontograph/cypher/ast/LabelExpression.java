package org.ontograph.cypher.ast;

import java.util.List;

/** A condition on a node's labels or a relationship's type. */
public sealed interface LabelExpression extends Syntax {
    record Name(String name) implements LabelExpression {}

    /** {@code $(names)}, {@code $all(names)} or {@code $any(names)}. */
    record Dynamic(Expression names, boolean all) implements LabelExpression {}

    record Wildcard() implements LabelExpression {}

    record Not(LabelExpression operand) implements LabelExpression {}

    record And(List<LabelExpression> operands) implements LabelExpression {}

    record Or(List<LabelExpression> operands) implements LabelExpression {}
}
