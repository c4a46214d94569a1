package org.ontograph.store.mapped.pushdown;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ontograph.cypher.plan.Plan;
import org.ontograph.cypher.plan.RowStep.Order;
import org.ontograph.store.mapped.sql.Joins;
import org.ontograph.store.pushdown.Untranslatable;

/**
 * The rows that some steps give: those of all its branches together. A step makes a new one, and leaves the old as it is.
 *
 * @param order what the rows are to be sorted by, once something depends on that
 * @param outer the variables of the query that it is a subquery of
 */
record Relation(List<Branch> branches, List<Order> order, Map<String, Term> outer) {
    private static final int MOST_BRANCHES = 32;

    Relation {
        if (branches.isEmpty()) {
            throw new Untranslatable();
        }
        requireFew(branches.size());
    }

    static void requireFew(int branches) {
        if (branches > MOST_BRANCHES) {
            throw new Untranslatable();
        }
    }

    /** One row, with nothing in it. */
    static Relation unit() {
        return new Relation(List.of(new Branch(new Joins(), new LinkedHashMap<>())), List.of(), Map.of());
    }

    /** The start of a plan that runs for each row of a branch. */
    static Relation within(Branch branch, Plan plan) {
        Map<String, Term> visible = new LinkedHashMap<>(branch.terms());
        visible.keySet().retainAll(plan.imports());
        return new Relation(List.of(new Branch(branch.joins().nested(), visible)), List.of(), Map.copyOf(visible));
    }

    /** Replaces each branch by any number of others. */
    Relation flatMap(Function<Branch, List<Branch>> replacement) {
        return new Relation(
                branches.stream()
                        .flatMap(branch -> replacement.apply(branch).stream())
                        .toList(),
                order,
                outer);
    }

    /** Changes a copy of each branch. */
    Relation map(Consumer<Branch> change) {
        return flatMap(branch -> {
            Branch copy = branch.copy();
            change.accept(copy);
            return List.of(copy);
        });
    }

    Relation orderedBy(List<Order> orders) {
        return new Relation(branches, orders, outer);
    }

    /** A copy of its only branch, or a new one that selects from the union of all. */
    Branch united(Set<String> live, Statement statement) {
        return branches.size() == 1 ? branches.get(0).copy() : sealed(live, "", statement);
    }

    /** A branch that selects from it as a subquery with some ending, and has the live variables and those of its order. */
    Branch sealed(Set<String> live, String ending, Statement statement) {
        DerivedTable table = new DerivedTable(branches, statement);
        Map<String, Term> terms = new LinkedHashMap<>(outer);
        terms.putAll(table.exposeAll(own(live), false));
        return table.select(ending, terms);
    }

    /** Its own variables among the live ones and those of its order. */
    List<String> own(Set<String> live) {
        return branches.get(0).terms().keySet().stream()
                .filter(variable -> !outer.containsKey(variable))
                .filter(variable -> live.contains(variable)
                        || order.stream().anyMatch(key -> key.variable().equals(variable)))
                .toList();
    }

    Relation withBranch(Branch only) {
        return new Relation(List.of(only), order, outer);
    }
}
