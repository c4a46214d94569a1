package org.ontograph.store.mapped.pushdown;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.ListLiteral;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.NestedPlan;
import org.ontograph.cypher.ast.Expression.Property;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.plan.MatchStep;
import org.ontograph.cypher.plan.NestedStep;
import org.ontograph.cypher.plan.NestedStep.Apply;
import org.ontograph.cypher.plan.NestedStep.Union;
import org.ontograph.cypher.plan.Plan;
import org.ontograph.cypher.plan.Pushed;
import org.ontograph.cypher.plan.QueryPlan;
import org.ontograph.cypher.plan.RowStep.Project;
import org.ontograph.cypher.plan.Step;
import org.ontograph.cypher.routine.Library;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.mapped.catalog.Mapping;
import org.ontograph.store.pushdown.Fragments;

/** Replaces the longest runs of a mapped graph's steps that SQL can do by fragments. */
public final class TablePushdown {
    private final Mapping mapping;
    private final Library library;
    private final Set<String> keysRead = new HashSet<>();
    private final Set<String> variables = new HashSet<>();

    TablePushdown(QueryPlan query, Mapping mapping, Library library) {
        this.mapping = mapping;
        this.library = library;
        survey(query.root());
    }

    public static QueryPlan rewrite(QueryPlan query, Mapping mapping, Library library) {
        return Fragments.rewrite(query, new TablePushdown(query, mapping, library)::push);
    }

    Statement newStatement(Function<Expression, Optional<Value>> constants) {
        return new Statement(mapping, library, keysRead, constants);
    }

    private void push(List<Step> before, List<Step> steps, Set<String> results, boolean runsOnce) {
        Step first = steps.get(0);
        boolean hasAllRows = before.stream().allMatch(Project.class::isInstance);
        boolean isSubquery = first instanceof Apply || first instanceof Union;
        if (!(first instanceof MatchStep || (isSubquery && hasAllRows && runsOnce))) {
            return;
        }
        Statement statement = newStatement(TablePushdown::literal);
        TranslatedPrefix prefix = new TranslatedPrefix(statement, steps, results, hasAllRows);
        if (prefix.taken().isEmpty()) {
            return;
        }
        prefix.fetchProperties(this::freshName);
        // The operators do a single step in one statement too, and stream its rows.
        if (prefix.taken().size() > 1 || !(first instanceof MatchStep)) {
            TableFragment.of(statement, prefix.relation(), prefix.rest(), results)
                    .ifPresent(fragment -> {
                        steps.clear();
                        steps.add(new Pushed(fragment, List.copyOf(prefix.taken())));
                        steps.addAll(prefix.rest());
                    });
        }
    }

    private String freshName(String hint) {
        String name = hint;
        while (!variables.add(name)) {
            name += "_";
        }
        return name;
    }

    private void survey(Plan plan) {
        variables.add(plan.argument());
        for (Step step : plan.steps()) {
            variables.addAll(step.binds());
            step.expressions().forEach(this::survey);
            step.subplans().forEach(this::survey);
        }
    }

    private void survey(Expression expression) {
        if (expression instanceof Property property) {
            keysRead.add(property.key());
        } else if (expression instanceof NestedPlan nested) {
            survey(((NestedStep.Subquery) nested.subquery()).plan());
        }
        Expressions.children(expression).forEach(this::survey);
    }

    /** What the text spells out goes into the SQL, where PostgreSQL's planner sees it. */
    private static Optional<Value> literal(Expression expression) {
        if (expression instanceof ListLiteral list) {
            List<Value> elements = list.elements().stream()
                    .flatMap(element -> literal(element).stream())
                    .toList();
            return elements.size() == list.elements().size() ? Optional.of(new ListValue(elements)) : Optional.empty();
        }
        return expression instanceof Literal literal ? Optional.of(literal.value()) : Optional.empty();
    }
}
