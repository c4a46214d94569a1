package org.ontograph.cypher.planner;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.PathPattern.Selector;
import org.ontograph.cypher.plan.Conditions;
import org.ontograph.cypher.plan.Leg;
import org.ontograph.cypher.plan.Link;
import org.ontograph.cypher.plan.Route;
import org.ontograph.cypher.plan.RowStep.Binding;
import org.ontograph.cypher.plan.Segment;

/** What patterns ask for, in no order yet. Planning takes the parts out as it places them. */
record PatternGraph(
        Set<String> nodes,
        List<Connection> connections,
        List<Selected> selected,
        List<Expression> conditions,
        List<Binding> paths) {

    record Connection(String from, Leg leg, String to) {
        Connection reversed() {
            return new Connection(to, leg.reversed(), from);
        }
    }

    /**
     * A path pattern of which only the shortest matches count.
     *
     * @param inner those of the graph's conditions that hold before the shortest are chosen
     */
    record Selected(Route route, Selector selector, List<Expression> inner) {}

    PatternGraph() {
        this(new LinkedHashSet<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }

    void require(Expression condition) {
        conditions.addAll(Conditions.conjuncts(condition));
    }

    /** Requires that two parts of one clause share no relationship. */
    void keepApart(Leg one, Leg other) {
        if (mayShareType(one, other)) {
            require(disjoint(one, other));
        }
    }

    /** The variable that holds a leg's relationship, or the list of them. */
    static Expression.Variable relationships(Leg leg) {
        return new Expression.Variable(
                leg instanceof Link link
                        ? link.relationship()
                        : requireNonNull(((Segment) leg).lists().trail()));
    }

    private static boolean mayShareType(Leg one, Leg other) {
        if (one instanceof Segment segment) {
            return segment.links().stream().anyMatch(link -> mayShareType(other, link));
        }
        if (other instanceof Segment) {
            return mayShareType(other, one);
        }
        List<String> types = ((Link) one).types();
        List<String> others = ((Link) other).types();
        return types.isEmpty() || others.isEmpty() || !Collections.disjoint(types, others);
    }

    private static Expression disjoint(Leg one, Leg other) {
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
