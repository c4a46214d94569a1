package org.ontograph.cypher.planner;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.PathPattern.Selector;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.plan.Conditions;
import org.ontograph.cypher.plan.Connection;
import org.ontograph.cypher.plan.Link;
import org.ontograph.cypher.plan.Route;
import org.ontograph.cypher.plan.RowStep.Binding;
import org.ontograph.cypher.plan.Segment;
import org.ontograph.cypher.plan.Traversal;
import org.ontograph.cypher.planner.cardinality.VariableFacts;
import org.ontograph.cypher.planner.join.Pattern;
import org.ontograph.cypher.routine.Library;

/** What patterns ask for, in no order yet. Planning takes the conditions and paths out as it places them. */
record QueryGraph(
        Set<String> nodes,
        List<Connection> connections,
        List<Selected> selected,
        List<Expression> conditions,
        List<Binding> paths) {

    /**
     * A path pattern of which only the shortest matches count.
     *
     * @param inner those of the graph's conditions that hold before the shortest are chosen
     */
    record Selected(Route route, Selector selector, List<Expression> inner) {}

    QueryGraph() {
        this(new LinkedHashSet<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }

    void require(Expression condition) {
        conditions.addAll(Conditions.conjuncts(condition));
    }

    void rewriteConditions(UnaryOperator<Expression> rewrite) {
        conditions.replaceAll(rewrite);
        selected.replaceAll(each -> new Selected(
                each.route(),
                each.selector(),
                each.inner().stream().map(rewrite).toList()));
    }

    Pattern pattern() {
        return new Pattern(List.copyOf(nodes), connections, conditions);
    }

    /** All that a match binds, apart from the selected paths. */
    List<String> variables() {
        Set<String> variables = new LinkedHashSet<>(nodes);
        connections.forEach(connection -> variables.addAll(connection.variables()));
        paths.forEach(path -> variables.add(path.variable()));
        return List.copyOf(variables);
    }

    /** A copy with another condition in the place of one. */
    QueryGraph replacing(Expression condition, Expression replacement) {
        QueryGraph copy =
                new QueryGraph(nodes, connections, selected, new ArrayList<>(conditions), new ArrayList<>(paths));
        copy.conditions.remove(condition);
        copy.require(replacement);
        return copy;
    }

    boolean isDeterministic(Library library) {
        Stream<Expression> repeated = connections.stream()
                .flatMap(each ->
                        each.traversal() instanceof Segment segment ? segment.conditions().stream() : Stream.empty());
        return Stream.concat(conditions.stream(), repeated)
                .allMatch(condition -> Calls.isDeterministic(condition, library));
    }

    void describeTo(VariableFacts facts) {
        facts.declareNodes(nodes);
        connections.forEach(facts::connect);
        conditions.forEach(facts::require);
    }

    /** Requires that two parts of one clause share no relationship. */
    void keepApart(Traversal one, Traversal other) {
        if (mayShareType(one, other)) {
            require(disjoint(one, other));
        }
    }

    /** The variable that holds a traversal's relationship, or the list of them. */
    static Expression.Variable relationships(Traversal traversal) {
        return new Expression.Variable(
                traversal instanceof Link link
                        ? link.relationship()
                        : requireNonNull(((Segment) traversal).lists().trail()));
    }

    private static boolean mayShareType(Traversal one, Traversal other) {
        return one.links().stream().map(Link::types).anyMatch(types -> other.links().stream()
                .anyMatch(link -> overlap(types, link.types())));
    }

    private static boolean overlap(List<String> types, List<String> others) {
        return types.isEmpty() || others.isEmpty() || !Collections.disjoint(types, others);
    }

    private static Expression disjoint(Traversal one, Traversal other) {
        if (one instanceof Segment segment) {
            Link each = segment.links().get(0);
            return other instanceof Link
                    ? disjoint(other, one)
                    : new Expression.Quantified(
                            Expression.Quantifier.ALL, each.relationship(), relationships(one), disjoint(each, other));
        }
        return other instanceof Link
                ? new Expression.Binary(Expression.BinaryOperator.NOT_EQUAL, relationships(one), relationships(other))
                : new Expression.Unary(
                        Expression.UnaryOperator.NOT,
                        new Expression.Binary(Expression.BinaryOperator.IN, relationships(one), relationships(other)));
    }
}
