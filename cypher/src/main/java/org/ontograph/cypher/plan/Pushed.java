package org.ontograph.cypher.plan;

import java.util.List;
import org.ontograph.cypher.ast.Expression;

/** Steps that the store carries out as one statement of its own, whenever the fragment accepts the constants. */
public record Pushed(Fragment fragment, List<Step> original) implements Step {
    @Override
    public List<Expression> expressions() {
        return original.stream().flatMap(step -> step.expressions().stream()).toList();
    }

    @Override
    public List<String> binds() {
        return original.stream().flatMap(step -> step.binds().stream()).toList();
    }

    @Override
    public List<Plan> subplans() {
        return original.stream().flatMap(step -> step.subplans().stream()).toList();
    }
}
