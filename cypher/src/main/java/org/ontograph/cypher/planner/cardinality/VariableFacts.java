package org.ontograph.cypher.planner.cardinality;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Binary;
import org.ontograph.cypher.ast.Expression.Comprehension;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.ListLiteral;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.plan.Conditions;
import org.ontograph.cypher.plan.Connection;
import org.ontograph.cypher.plan.LabelTest;
import org.ontograph.cypher.plan.Link;
import org.ontograph.cypher.plan.MatchStep;
import org.ontograph.cypher.plan.MatchStep.Ends;
import org.ontograph.cypher.plan.MatchStep.Expand;
import org.ontograph.cypher.plan.MatchStep.Reach;
import org.ontograph.cypher.plan.MatchStep.Repeat;
import org.ontograph.cypher.plan.Pushed;
import org.ontograph.cypher.plan.RowStep.Aggregate;
import org.ontograph.cypher.plan.RowStep.Filter;
import org.ontograph.cypher.plan.RowStep.Project;
import org.ontograph.cypher.plan.RowStep.Unwind;
import org.ontograph.cypher.plan.Segment;
import org.ontograph.cypher.plan.Step;

/** What a statement's text says of its variables: their labels and types, their neighbours, and where they come from. */
public final class VariableFacts {
    private final Map<String, Set<String>> labels = new HashMap<>();
    private final Map<String, List<String>> types = new HashMap<>();
    private final Map<String, Set<Connection>> connections = new HashMap<>();
    private final Map<String, Expression> definitions = new HashMap<>();
    private final Map<String, Expression> lists = new HashMap<>();

    /** Notes what a step, and the plans within it, tell. */
    public void observeAll(Step step) {
        observe(step);
        step.subplans().forEach(plan -> plan.steps().forEach(this::observeAll));
    }

    public void observe(Step step) {
        if (step instanceof Pushed pushed) {
            pushed.original().forEach(this::observe);
        } else if (step instanceof MatchStep.Lookup lookup && lookup.entity() == Entity.NODE) {
            declareNodes(List.of(lookup.variable()));
            lookup.names().forEach(label -> label(lookup.variable(), label));
        } else if (step instanceof MatchStep.Lookup lookup) {
            types.putIfAbsent(lookup.variable(), lookup.names());
        } else if (step instanceof MatchStep match) {
            connectionsOf(match).forEach(this::connect);
        } else if (step instanceof Filter filter) {
            Conditions.conjuncts(filter.condition()).forEach(this::require);
        } else if (step instanceof Project project) {
            project.bindings().forEach(binding -> definitions.putIfAbsent(binding.variable(), binding.value()));
        } else if (step instanceof Aggregate aggregate) {
            aggregate.aggregations().forEach(each -> definitions.putIfAbsent(each.variable(), each.call()));
        } else if (step instanceof Unwind unwind) {
            iterate(unwind.variable(), unwind.list());
        }
    }

    public void declareNodes(Collection<String> nodes) {
        nodes.forEach(node -> labels.putIfAbsent(node, new LinkedHashSet<>()));
    }

    /** Notes a condition that every row must meet. */
    public void require(Expression condition) {
        LabelTest test = LabelTest.of(condition);
        if (test != null) {
            label(test.variable(), test.label());
        }
    }

    public void connect(Connection connection) {
        connections
                .computeIfAbsent(connection.from(), node -> new LinkedHashSet<>())
                .add(connection);
        connections
                .computeIfAbsent(connection.to(), node -> new LinkedHashSet<>())
                .add(connection.reversed());
        connection.traversal().links().forEach(link -> types.putIfAbsent(link.relationship(), link.types()));
    }

    /** Notes that a variable takes the elements of a list. */
    public void iterate(String variable, Expression list) {
        lists.put(variable, list);
    }

    /** What a step follows, in its order. */
    List<Connection> connectionsOf(MatchStep step) {
        if (step instanceof Expand expand) {
            return List.of(new Connection(expand.from(), expand.link(), expand.to()));
        } else if (step instanceof Ends ends) {
            Link link = new Link(ends.relationship(), ends.direction(), typesOf(ends.relationship()));
            return List.of(new Connection(ends.from(), link, ends.to()));
        } else if (step instanceof Repeat repeat) {
            return List.of(new Connection(repeat.from(), repeat.segment(), repeat.to()));
        } else if (step instanceof Reach reach) {
            Segment segment = new Segment(
                    List.of("", ""),
                    List.of(new Link("", reach.direction(), reach.types())),
                    List.of(),
                    new PathPattern.Bounds(reach.min(), reach.max()),
                    PathPattern.Mode.TRAIL,
                    Segment.Lists.NONE,
                    false);
            return List.of(new Connection(reach.from(), segment, reach.to()));
        }
        return List.of();
    }

    Set<String> labelsOf(String node) {
        return labels.getOrDefault(node, Set.of());
    }

    List<String> typesOf(String relationship) {
        return types.getOrDefault(relationship, List.of());
    }

    boolean isRelationship(String variable) {
        return types.containsKey(variable);
    }

    boolean isNode(String variable) {
        String origin = originOf(variable);
        return labels.containsKey(variable) || connections.containsKey(variable) || (origin != null && isNode(origin));
    }

    /** Those that start at the node. */
    Set<Connection> around(String node) {
        return connections.getOrDefault(node, Set.of());
    }

    @Nullable
    Expression definitionOf(String variable) {
        return definitions.get(variable);
    }

    /** The earlier variable whose values this one takes, by a copy or by way of a list. */
    @Nullable
    String originOf(String variable) {
        Expression list = lists.get(variable);
        if (list != null) {
            return memberOf(list);
        }
        return definitions.get(variable) instanceof Variable copied ? copied.name() : null;
    }

    private @Nullable String memberOf(Expression list) {
        if (list instanceof Variable variable) {
            Expression definition = definitions.get(variable.name());
            return definition == null ? null : memberOf(definition);
        } else if (list instanceof Binary joined) {
            return memberOf(joined.left());
        } else if (list instanceof Comprehension filtered && filtered.result() == null) {
            return memberOf(filtered.list());
        }
        boolean collects = list instanceof ListLiteral
                || (list instanceof FunctionCall call && call.name().equals("collect"));
        List<Expression> members = collects ? Expressions.children(list) : List.of();
        return !members.isEmpty() && members.get(0) instanceof Variable member ? member.name() : null;
    }

    private void label(String node, String label) {
        labels.computeIfAbsent(node, first -> new LinkedHashSet<>()).add(label);
    }
}
