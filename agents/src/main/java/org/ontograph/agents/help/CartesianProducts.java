package org.ontograph.agents.help;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.ontograph.cypher.ast.Clause;
import org.ontograph.cypher.ast.PathPattern;

/** Finds a pattern that shares no variable with those before it, while no equality narrows either down. */
final class CartesianProducts {
    /** The variables of each connected group of patterns that nothing narrows. */
    private final List<Set<String>> open = new ArrayList<>();

    private final Set<String> narrowed = new HashSet<>();

    private CartesianProducts() {}

    static boolean occurIn(List<Clause> clauses) {
        CartesianProducts products = new CartesianProducts();
        for (Clause clause : clauses) {
            products.follow(clause);
            if (products.open.size() > 1) {
                return true;
            }
        }
        return false;
    }

    private void follow(Clause clause) {
        if (clause instanceof Clause.Match match) {
            Conjuncts conditions = new Conjuncts(match.where());
            match.patterns().forEach(pattern -> connect(pattern, conditions));
        } else if (clause instanceof Clause.With with) {
            open.clear();
            with.projection().items().forEach(item -> narrowed.add(item.name()));
        } else if (clause instanceof Clause.CallProcedure call) {
            call.yields().items().forEach(item -> narrowed.add(item.variable()));
        }
    }

    private void connect(PathPattern pattern, Conjuncts conditions) {
        Set<String> variables = new HashSet<>();
        boolean isNarrowed = false;
        for (PathPattern.Element element : pattern.elements()) {
            if (element instanceof PathPattern.Node node) {
                Stream.ofNullable(node.variable()).forEach(variables::add);
                isNarrowed |= narrowed.contains(node.variable())
                        || !conditions.equatedKeys(node).isEmpty();
            }
        }
        List<Set<String>> touched = open.stream()
                .filter(group -> !Collections.disjoint(group, variables))
                .toList();
        open.removeAll(touched);
        touched.forEach(variables::addAll);
        if (isNarrowed) {
            narrowed.addAll(variables);
        } else {
            open.add(variables);
        }
    }
}
