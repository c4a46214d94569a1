package org.ontograph.cypher.plan;

import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.HasLabels;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.LabelExpression;

/** A condition that asks no more than that a variable has one label. */
public record LabelTest(String variable, String label) {
    public static @Nullable LabelTest of(Expression condition) {
        return condition instanceof HasLabels has
                        && has.subject() instanceof Variable subject
                        && has.labels() instanceof LabelExpression.Name label
                ? new LabelTest(subject.name(), label.name())
                : null;
    }
}
