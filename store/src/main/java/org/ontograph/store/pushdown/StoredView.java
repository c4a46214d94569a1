package org.ontograph.store.pushdown;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Property;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.plan.Conditions;
import org.ontograph.cypher.plan.LabelTest;
import org.ontograph.cypher.plan.MatchStep;
import org.ontograph.cypher.plan.QueryPlan;
import org.ontograph.cypher.plan.RowStep.Filter;
import org.ontograph.cypher.plan.RowStep.Project;
import org.ontograph.cypher.plan.Step;
import org.ontograph.cypher.routine.Library;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.catalog.GraphCatalog;

/** A whole query on a stored graph as one SELECT, whose columns are {@code c1} and so on and hold stored values. */
public final class StoredView {
    /** A property of the nodes with a label, on which the graph has an index. */
    public record IndexedProperty(String label, String key) {}

    private StoredView() {}

    /**
     * A view cannot decline, so there is one only if no row can be in doubt.
     *
     * @param constants the value of an expression, if that is the same whenever the view is read
     */
    public static Optional<String> of(
            QueryPlan query, GraphCatalog catalog, Library library, Function<Expression, Optional<Value>> constants) {
        Block block = new Block(new Statement(catalog, library, constants));
        List<Step> steps = new ArrayList<>(query.root().steps());
        new StepTranslator(block).take(steps, new ArrayList<>(), true);
        List<String> columns = new ArrayList<>();
        boolean onlyRenames = steps.stream()
                .allMatch(step ->
                        step instanceof Project && step.expressions().stream().allMatch(Variable.class::isInstance));
        boolean translated = onlyRenames
                && block.attempt(() -> {
                    for (String result : query.results()) {
                        Term term = new ExpressionTranslator(block)
                                .translate(definition(result, steps))
                                .asStored();
                        columns.add(term.sql() + " AS c" + (columns.size() + 1));
                    }
                });
        return translated && !block.hasDoubts()
                ? Optional.of(block.select().text(String.join(", ", columns)))
                : Optional.empty();
    }

    /** What a result is, if it is an indexed property. */
    public static Optional<IndexedProperty> indexedProperty(QueryPlan query, String result, GraphCatalog catalog) {
        List<Step> steps = query.root().steps();
        if (!(definition(result, steps) instanceof Property property && property.subject() instanceof Variable node)) {
            return Optional.empty();
        }
        return steps.stream()
                .flatMap(step -> labels(step, node))
                .filter(label -> !catalog.sortedBy(Entity.NODE, List.of(label), List.of(property.key()))
                        .isEmpty())
                .map(label -> new IndexedProperty(label, property.key()))
                .findFirst();
    }

    private static Expression definition(String variable, List<Step> steps) {
        return IndexOrder.definition(
                variable,
                steps.stream()
                        .filter(Project.class::isInstance)
                        .map(Project.class::cast)
                        .toList());
    }

    private static Stream<String> labels(Step step, Variable node) {
        if (step instanceof MatchStep.Lookup lookup
                && lookup.entity() == Entity.NODE
                && lookup.variable().equals(node.name())) {
            return lookup.names().stream();
        }
        return (step instanceof Filter filter ? Conditions.conjuncts(filter.condition()) : List.<Expression>of())
                .stream()
                        .map(LabelTest::of)
                        .filter(test -> test != null && test.variable().equals(node.name()))
                        .map(LabelTest::label);
    }
}
