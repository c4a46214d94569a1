package org.ontograph.store.pushdown;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Property;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.plan.Conditions;
import org.ontograph.cypher.plan.MatchStep.Scan;
import org.ontograph.cypher.plan.Pushed;
import org.ontograph.cypher.plan.RowStep.Filter;
import org.ontograph.cypher.plan.RowStep.Order;
import org.ontograph.cypher.plan.RowStep.Project;
import org.ontograph.cypher.plan.RowStep.Slice;
import org.ontograph.cypher.plan.RowStep.Sort;
import org.ontograph.cypher.plan.Step;
import org.ontograph.cypher.routine.Library;

/**
 * A scan of which only the first few by an indexed property are wanted. It reads the start of the index, with all that tie
 * with the last, and the plan's own steps then order and slice those.
 */
record IndexOrder(Scan scan, List<Expression> conditions, Property property, boolean descending, Slice slice) {
    /** Beyond this many, which are mostly ties, a scan is as quick. */
    private static final int MOST_ROWS = 1024;

    /** Replaces the scan that the steps start with, and its filter, if they have that shape. */
    static boolean push(List<Step> steps, Set<String> results, Statement statement, boolean inMemory) {
        Block block = new Block(statement);
        Optional<IndexOrder> found =
                find(steps, statement.library()).filter(order -> block.attempt(() -> order.translate(block)));
        found.ifPresent(order -> {
            List<Step> replaced = steps.subList(0, order.conditions.isEmpty() ? 1 : 2);
            List<Step> original = List.copyOf(replaced);
            replaced.clear();
            Set<String> read = Fragments.readBy(steps, results);
            Set<String> inspected = inMemory ? Set.of() : read;
            steps.add(0, new Pushed(new SqlFragment(block, read, inspected, MOST_ROWS), original));
        });
        return found.isPresent();
    }

    private static Optional<IndexOrder> find(List<Step> steps, Library library) {
        Scan scan = steps.size() < 2 ? null : MatchTranslator.scanOf(steps.get(0), library);
        if (scan == null) {
            return Optional.empty();
        }
        List<Expression> conditions =
                steps.get(1) instanceof Filter filter ? Conditions.conjuncts(filter.condition()) : List.of();
        List<Project> projections = new ArrayList<>();
        int at = conditions.isEmpty() ? 1 : 2;
        for (; at < steps.size() && steps.get(at) instanceof Project project; at++) {
            projections.add(project);
        }
        if (at + 1 >= steps.size()
                || !(steps.get(at) instanceof Sort sort)
                || !(steps.get(at + 1) instanceof Slice slice)
                || slice.limit() == null) {
            return Optional.empty();
        }
        Order first = sort.orders().get(0);
        return definition(first.variable(), projections) instanceof Property property
                        && property.subject().equals(new Variable(scan.variable()))
                        // A condition on anything else could pass over the whole index, which is slower than a scan.
                        && conditions.stream().allMatch(condition -> readsOnly(property, condition))
                ? Optional.of(new IndexOrder(scan, conditions, property, first.descending(), slice))
                : Optional.empty();
    }

    static Expression definition(String variable, List<Project> projections) {
        return projections.stream()
                .flatMap(project -> project.bindings().stream())
                .filter(binding -> binding.variable().equals(variable))
                .findFirst()
                .map(binding -> binding.value() instanceof Variable alias
                        ? definition(alias.name(), projections)
                        : binding.value())
                .orElse(new Variable(variable));
    }

    private static boolean readsOnly(Property property, Expression expression) {
        return expression.equals(property)
                || (!expression.equals(property.subject())
                        && Expressions.children(expression).stream().allMatch(child -> readsOnly(property, child)));
    }

    private void translate(Block block) {
        Term indexed = new MatchTranslator(block).scanInOrder(scan, property.key(), conditions);
        ExpressionTranslator expressions = new ExpressionTranslator(block);
        conditions.forEach(condition -> block.require(expressions.truth(condition)));
        String key = block.sortKey(indexed, descending);
        block.select().ending().add("ORDER BY " + key + " FETCH FIRST (" + block.rowsUpTo(slice) + ") ROWS WITH TIES");
    }
}
