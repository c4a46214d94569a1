package org.ontograph.cypher.plan;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Steps that rows flow through, first to last. A plan runs for many argument rows at once, and its rows stay grouped in
 * their order. Steps that sort, count or slice do so for each argument row by itself.
 *
 * @param argument the variable that tells which argument row a row came from
 */
public record Plan(String argument, List<Step> steps) {
    public Plan {
        steps = List.copyOf(steps);
    }

    public Plan withSteps(List<Step> replacement) {
        return new Plan(argument, replacement);
    }

    /** The variables that its steps bind. */
    public List<String> binds() {
        return steps.stream().flatMap(step -> step.binds().stream()).toList();
    }

    /** The variables that its steps read, its own among them. */
    public Set<String> reads() {
        Set<String> variables = new LinkedHashSet<>();
        steps.forEach(step -> variables.addAll(step.reads()));
        return variables;
    }

    /** The variables that it reads from its argument rows. */
    public Set<String> imports() {
        Set<String> variables = reads();
        steps.forEach(step -> step.binds().forEach(variables::remove));
        return variables;
    }
}
