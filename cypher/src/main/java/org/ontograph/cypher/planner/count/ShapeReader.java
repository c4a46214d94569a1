package org.ontograph.cypher.planner.count;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Binary;
import org.ontograph.cypher.ast.Expression.BinaryOperator;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.HasLabels;
import org.ontograph.cypher.ast.Expression.Unary;
import org.ontograph.cypher.ast.Expression.UnaryOperator;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.ast.LabelExpression;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.plan.Conditions;
import org.ontograph.cypher.plan.CountedPattern;
import org.ontograph.cypher.plan.CountedPattern.Edge;
import org.ontograph.cypher.plan.CountedPattern.Nested;
import org.ontograph.cypher.plan.CountedPattern.Node;
import org.ontograph.cypher.plan.CountedPattern.Pair;
import org.ontograph.cypher.plan.CountedPattern.Part;
import org.ontograph.cypher.plan.CountedPattern.Source;
import org.ontograph.cypher.plan.CountedPattern.Sum;
import org.ontograph.cypher.plan.LabelTest;
import org.ontograph.cypher.plan.Link;
import org.ontograph.cypher.plan.MatchStep.Ends;
import org.ontograph.cypher.plan.MatchStep.Expand;
import org.ontograph.cypher.plan.MatchStep.Lookup;
import org.ontograph.cypher.plan.MatchStep.Scan;
import org.ontograph.cypher.plan.NestedStep.Apply;
import org.ontograph.cypher.plan.NestedStep.HashJoin;
import org.ontograph.cypher.plan.NestedStep.Join;
import org.ontograph.cypher.plan.Plan;
import org.ontograph.cypher.plan.RowStep.Filter;
import org.ontograph.cypher.plan.Step;

/** Recovers a pattern's logical shape from the steps that match it. Fails with {@link NotCountable} if they do more. */
final class ShapeReader {
    private static final int MOST_NODES = 32;

    private final Plan plan;
    private final List<Node> nodes = new ArrayList<>();
    private final List<Edge> edges = new ArrayList<>();
    private final Map<String, Element> elements = new HashMap<>();
    private final Set<String> constants = new LinkedHashSet<>();
    private final Scope root = new Scope(null, Join.INNER);

    /** A node or an edge, and the part that binds it. */
    private record Element(boolean isEdge, int index, Scope owner) {}

    /** A part while it is read. */
    private static final class Scope {
        @Nullable
        Scope parent;

        Join join;
        final Part part = new Part(
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>());
        final List<Integer> shared = new ArrayList<>();
        final List<Expression> conditions = new ArrayList<>();

        Scope(@Nullable Scope parent, Join join) {
            this.join = join;
            this.parent = parent;
        }

        Nested asNested() {
            return new Nested(join, shared, part);
        }

        boolean isInside(Scope other) {
            return parent != null && (parent == other || parent.isInside(other));
        }

        boolean isNegated() {
            return join == Join.ANTI || (parent != null && parent.isNegated());
        }
    }

    /** @param plan has only the steps to read */
    ShapeReader(Plan plan) {
        this.plan = plan;
        read(plan.steps(), root);
        root.conditions.forEach(condition -> place(condition, root));
        NotCountable.unless(!edges.isEmpty());
    }

    /** Whether the steps bind a variable, as opposed to the input rows. */
    boolean binds(String variable) {
        Element element = elements.get(variable);
        return element != null && (element.isEdge || !isGiven(element.index));
    }

    /** Whether a variable is outside the optional parts. One from the input rows may be null all the same. */
    boolean isMandatory(String variable) {
        Element element = elements.get(variable);
        return element != null && element.owner == root;
    }

    Sum sum(String name, String variable, @Nullable Expression value) {
        Element element = elements.get(variable);
        NotCountable.unless(element != null && !element.owner.isNegated());
        return new Sum(name, requireNonNull(element).isEdge, element.index, value);
    }

    /** @param kept the variables of the pattern that later steps read */
    CountedPattern pattern(Set<String> kept, String count, List<Sum> sums) {
        List<Integer> keys = new ArrayList<>();
        for (String variable : kept) {
            Element element = requireNonNull(elements.get(variable));
            NotCountable.unless(!element.isEdge && element.owner == root);
            keys.add(element.index);
        }
        Integer anchor = null;
        for (int node = 0; node < nodes.size(); node++) {
            if (isGiven(node) && anchor == null) {
                anchor = node;
            } else if (isGiven(node)) {
                constants.add(nodes.get(node).variable());
            }
        }
        NotCountable.unless(keys.size() <= (anchor == null ? 2 : 1));
        NotCountable.unless(elements.entrySet().stream()
                .anyMatch(
                        entry -> !entry.getValue().isEdge && binds(entry.getKey()) && !kept.contains(entry.getKey())));
        for (int edge = 0; edge < edges.size(); edge++) {
            int end = edges.get(edge).to();
            if (!keys.contains(end) && leadsAnywhere(edge, sums)) {
                nodes.set(end, new Node(nodes.get(end).variable(), new Source.Anywhere(), List.of(), List.of()));
            }
        }
        return new CountedPattern(nodes, edges, root.part, anchor, List.copyOf(constants), keys, count, sums);
    }

    private void read(List<Step> steps, Scope scope) {
        Map<String, Scan> scanned = new HashMap<>();
        for (Step step : steps) {
            if (step instanceof Scan scan && scan.entity() == Entity.RELATIONSHIP) {
                scanned.put(scan.variable(), scan);
            } else if (step instanceof Ends ends) {
                NotCountable.unless(scanned.containsKey(ends.relationship()));
                addScannedEdge(requireNonNull(scanned.remove(ends.relationship())), ends, scope);
            } else if (step instanceof Lookup lookup) {
                lookUp(lookup, scope);
            } else if (step instanceof Expand expand) {
                addEdge(expand.from(), expand.link(), expand.to(), !expand.into(), scope);
            } else if (step instanceof Filter filter) {
                scope.conditions.addAll(Conditions.conjuncts(filter.condition()));
            } else if (step instanceof HashJoin join) {
                join(join, scope);
            } else {
                NotCountable.unless(step instanceof Apply);
                nest((Apply) step, scope);
            }
        }
        NotCountable.unless(scanned.isEmpty());
    }

    private void addScannedEdge(Scan scan, Ends ends, Scope scope) {
        Link link = new Link(scan.variable(), ends.direction(), scan.names());
        if (!elements.containsKey(ends.from()) && elements.containsKey(ends.to())) {
            addEdge(ends.to(), link.reversed(), ends.from(), true, scope);
            return;
        }
        if (!elements.containsKey(ends.from())) {
            addNode(ends.from(), new Source.Found(plan.withSteps(List.of(scan, ends))), scope);
        }
        addEdge(ends.from(), link, ends.to(), true, scope);
    }

    private void lookUp(Lookup lookup, Scope scope) {
        NotCountable.unless(lookup.entity() == Entity.NODE && lookup.reads().isEmpty());
        boolean isKnown = elements.containsKey(lookup.variable());
        if (isKnown && lookup instanceof Scan) {
            lookup.names()
                    .forEach(label -> scope.conditions.add(
                            new HasLabels(new Variable(lookup.variable()), new LabelExpression.Name(label))));
            return;
        }
        Source source = new Source.Found(plan.withSteps(List.of(lookup)));
        int node = isKnown
                ? twin(touch(lookup.variable(), scope), source, scope)
                : addNode(lookup.variable(), source, scope);
        nodes.get(node).labels().addAll(lookup.names());
    }

    /** The two sides of a join on nodes bind the same variables, and so are simply one pattern. */
    private void join(HashJoin join, Scope scope) {
        List<String> probed = new ArrayList<>();
        for (Expression key : join.probeKeys()) {
            NotCountable.unless(key instanceof Variable);
            probed.add(((Variable) key).name());
            touch(((Variable) key).name(), scope);
        }
        NotCountable.unless(probed.equals(join.buildKeys()));
        read(join.build().steps(), scope);
    }

    /** A part that hangs on an optional one goes inside it: where that has no match, neither has this. */
    private void nest(Apply apply, Scope scope) {
        NotCountable.unless(apply.join() == Join.OPTIONAL || apply.join() == Join.SEMI || apply.join() == Join.ANTI);
        Scope inner = new Scope(scope, apply.join());
        read(apply.plan().steps(), inner);
        inner.conditions.forEach(condition -> place(condition, inner));
        NotCountable.unless(inner.shared.size() == 1 || inner.shared.size() == 2);
        Scope owner = ownerOf(inner.shared.get(0));
        if (owner.isInside(scope)) {
            NotCountable.unless(apply.join() == Join.OPTIONAL
                    && inner.shared.stream().allMatch(node -> ownerOf(node) == owner && isJoinedIn(node, inner.part)));
            inner.parent = owner;
        } else {
            inner.shared.forEach(node -> touch(nodes.get(node).variable(), scope));
        }
        requireNonNull(inner.parent).part.nested().add(inner.asNested());
    }

    private void addEdge(String from, Link link, String to, boolean bindsEnd, Scope scope) {
        NotCountable.unless(!elements.containsKey(link.relationship()));
        int start = touch(from, scope);
        int end = bindsEnd && !elements.containsKey(to) ? addNode(to, new Source.Reached(), scope) : touch(to, scope);
        elements.put(link.relationship(), new Element(true, edges.size(), scope));
        scope.part.edges().add(edges.size());
        edges.add(new Edge(
                start, link, end == start ? twin(start, new Source.Like(start), scope) : end, new ArrayList<>()));
    }

    private void place(Expression condition, Scope scope) {
        if (placeComparison(condition, scope) || placeNullTest(condition, scope)) {
            return;
        }
        Set<String> read = new LinkedHashSet<>();
        for (String variable : Expressions.freeVariables(condition)) {
            (elements.containsKey(variable) ? read : constants).add(variable);
        }
        if (read.size() == 1 && !requireNonNull(elements.get(read.iterator().next())).isEdge) {
            int touched = touch(read.iterator().next(), scope);
            // What a nested part asks of a node that it shares must not narrow that node for the others.
            Node node = nodes.get(ownerOf(touched) == scope ? touched : twin(touched, new Source.Like(touched), scope));
            LabelTest test = LabelTest.of(condition);
            if (test == null) {
                node.conditions().add(condition);
            } else if (!node.labels().contains(test.label())) {
                node.labels().add(test.label());
            }
            return;
        }
        List<Edge> covering = scope.part.edges().stream()
                .map(edges::get)
                .filter(edge -> List.of(
                                nodes.get(edge.from()).variable(),
                                edge.link().relationship(),
                                nodes.get(edge.to()).variable())
                        .containsAll(read))
                .toList();
        NotCountable.unless(!read.isEmpty() && !covering.isEmpty());
        covering.get(0).conditions().add(condition);
    }

    /** Takes a condition that an optional part has no match, which negates it, or that it has one. */
    private boolean placeNullTest(Expression condition, Scope scope) {
        if (!(condition instanceof Unary test && test.operand() instanceof Variable variable)
                || (test.operator() != UnaryOperator.IS_NULL && test.operator() != UnaryOperator.IS_NOT_NULL)) {
            return false;
        }
        Element element = elements.get(variable.name());
        if (element == null || element.owner.parent != scope || element.owner.join != Join.OPTIONAL) {
            return false;
        }
        Scope optional = element.owner;
        int place = scope.part.nested().indexOf(optional.asNested());
        optional.join = test.operator() == UnaryOperator.IS_NULL ? Join.ANTI : Join.INNER;
        scope.part.nested().set(place, optional.asNested());
        return true;
    }

    /** Takes a condition that two nodes are the same or differ, or that two relationships differ. */
    private boolean placeComparison(Expression condition, Scope scope) {
        boolean isNegated = condition instanceof Unary unary && unary.operator() == UnaryOperator.NOT;
        if (!((isNegated ? ((Unary) condition).operand() : condition) instanceof Binary binary)
                || (binary.operator() != BinaryOperator.EQUAL && binary.operator() != BinaryOperator.NOT_EQUAL)) {
            return false;
        }
        boolean areIds = binary.left() instanceof FunctionCall left
                && binary.right() instanceof FunctionCall right
                && Conditions.isIdOf(left)
                && left.name().equals(right.name());
        List<String> names = Stream.of(binary.left(), binary.right())
                .map(side -> areIds ? ((FunctionCall) side).arguments().get(0) : side)
                .flatMap(side -> side instanceof Variable variable ? Stream.of(variable.name()) : Stream.empty())
                .filter(elements::containsKey)
                .distinct()
                .toList();
        if (names.size() < 2) {
            return false;
        }
        Element one = requireNonNull(elements.get(names.get(0)));
        Element other = requireNonNull(elements.get(names.get(1)));
        boolean differ = isNegated != (binary.operator() == BinaryOperator.NOT_EQUAL);
        if (one.isEdge || other.isEdge) {
            NotCountable.unless(differ && one.isEdge && other.isEdge && one.owner == scope && other.owner == scope);
            scope.part.apart().add(new Pair(one.index, other.index));
        } else {
            (differ ? scope.part.unequal() : scope.part.equal())
                    .add(new Pair(touch(names.get(0), scope), touch(names.get(1), scope)));
        }
        return true;
    }

    /** Makes a node one of a part's. One that no step has bound comes from the input rows. */
    private int touch(String variable, Scope scope) {
        Element element = elements.get(variable);
        if (element == null) {
            NotCountable.unless(!constants.contains(variable));
            addNode(variable, new Source.Given(), root);
            return touch(variable, scope);
        }
        NotCountable.unless(!element.isEdge);
        if (!scope.part.nodes().contains(element.index)) {
            NotCountable.unless(!element.owner.isInside(scope));
            scope.part.nodes().add(element.index);
            scope.shared.add(element.index);
        }
        return element.index;
    }

    private int addNode(String variable, Source source, Scope scope) {
        int node = newNode(variable, source, scope);
        elements.put(variable, new Element(false, node, scope));
        return node;
    }

    /** A second node that stands for the same one. */
    private int twin(int node, Source source, Scope scope) {
        int twin = newNode(nodes.get(node).variable(), source, scope);
        scope.part.equal().add(new Pair(node, twin));
        return twin;
    }

    private int newNode(String variable, Source source, Scope scope) {
        NotCountable.unless(nodes.size() < MOST_NODES);
        scope.part.nodes().add(nodes.size());
        nodes.add(new Node(variable, source, new ArrayList<>(), new ArrayList<>()));
        return nodes.size() - 1;
    }

    private Scope ownerOf(int node) {
        return requireNonNull(elements.get(nodes.get(node).variable())).owner;
    }

    private boolean isGiven(int node) {
        return nodes.get(node).source() instanceof Source.Given;
    }

    /** Whether an edge of the part ends at a node, so that the part has no match when the node is null. */
    private boolean isJoinedIn(int node, Part part) {
        return part.edges().stream().map(edges::get).anyMatch(edge -> edge.from() == node || edge.to() == node);
    }

    private boolean leadsAnywhere(int index, List<Sum> sums) {
        Edge edge = edges.get(index);
        Node end = nodes.get(edge.to());
        Part part = ownerOf(edge.to()).part;
        return end.source() instanceof Source.Reached
                && end.labels().isEmpty()
                && end.conditions().isEmpty()
                && edge.conditions().isEmpty()
                && edges.stream()
                                .filter(other -> other.from() == edge.to() || other.to() == edge.to())
                                .count()
                        == 1
                && Stream.concat(part.equal().stream(), part.unequal().stream()).noneMatch(pair -> has(pair, edge.to()))
                && part.apart().stream().noneMatch(pair -> has(pair, index))
                && part.nested().stream().noneMatch(nested -> nested.shared().contains(edge.to()))
                && sums.stream()
                        .noneMatch(sum -> sum.element() == (sum.isOfEdge() ? index : edge.to()) && sum.value() != null);
    }

    private static boolean has(Pair pair, int element) {
        return pair.one() == element || pair.other() == element;
    }
}
