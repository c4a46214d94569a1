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
import org.ontograph.cypher.plan.Link;
import org.ontograph.cypher.plan.Route;
import org.ontograph.cypher.plan.RowStep.Binding;
import org.ontograph.cypher.plan.Segment;
import org.ontograph.cypher.plan.Traversal;

/** What patterns ask for, in no order yet. Planning takes the parts out as it places them. */
record QueryGraph(
        Set<String> nodes,
        List<Connection> connections,
        List<Selected> selected,
        List<Expression> conditions,
        List<Binding> paths) {

    record Connection(String from, Traversal traversal, String to) {
        Connection reversed() {
            return new Connection(to, traversal.reversed(), from);
        }
    }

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
