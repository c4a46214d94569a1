package org.ontograph.cypher.planner;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Binary;
import org.ontograph.cypher.ast.Expression.BinaryOperator;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.HasLabels;
import org.ontograph.cypher.ast.Expression.MapEntry;
import org.ontograph.cypher.ast.Expression.MapLiteral;
import org.ontograph.cypher.ast.Expression.PathOf;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.ast.LabelExpression;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.ast.PathPattern.Bounds;
import org.ontograph.cypher.ast.PathPattern.Element;
import org.ontograph.cypher.ast.PathPattern.Group;
import org.ontograph.cypher.ast.PathPattern.Node;
import org.ontograph.cypher.ast.PathPattern.Relationship;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.plan.Conditions;
import org.ontograph.cypher.plan.Link;
import org.ontograph.cypher.plan.Route;
import org.ontograph.cypher.plan.RowStep.Binding;
import org.ontograph.cypher.plan.Segment;
import org.ontograph.cypher.plan.Traversal;

/** One path pattern in the plan's terms: nodes with a traversal between each two, conditions, and the paths that it names. */
final class PathChain {
    private final Scope scope;
    private final Set<String> claimed;
    private final PathPattern.Mode mode;
    private final List<String> nodes = new ArrayList<>();
    private final List<Traversal> traversals = new ArrayList<>();
    private final List<Expression> conditions = new ArrayList<>();
    private final List<Binding> paths = new ArrayList<>();

    /**
     * @param scope has every variable of the pattern declared
     * @param claimed the variables that something else binds
     */
    PathChain(PathPattern pattern, Scope scope, Set<String> claimed) {
        this.scope = scope;
        this.claimed = claimed;
        this.mode = pattern.mode();
        read(pattern);
        closeTraversal();
        if (mode == PathPattern.Mode.ACYCLIC && pattern.selector() == null) {
            keepNodesApart();
        }
    }

    /** A segment repeats no node of its own, and a search for shortest paths none of its route. */
    private void keepNodesApart() {
        if (traversals.stream().allMatch(Link.class::isInstance)) {
            for (int later = 1; later < nodes.size(); later++) {
                for (String earlier : nodes.subList(0, later)) {
                    conditions.add(new Binary(
                            BinaryOperator.NOT_EQUAL, new Variable(earlier), new Variable(nodes.get(later))));
                }
            }
        } else if (traversals.size() > 1) {
            Expression all = new FunctionCall("nodes", false, List.of(pathFrom(0)));
            conditions.add(
                    new Binary(BinaryOperator.EQUAL, all, new FunctionCall("coll.distinct", false, List.of(all))));
        }
    }

    private Expression pathFrom(int first) {
        List<Expression> steps = new ArrayList<>(List.of(new Variable(nodes.get(first))));
        traversals
                .subList(first, traversals.size())
                .forEach(traversal -> steps.add(QueryGraph.relationships(traversal)));
        return new PathOf(steps);
    }

    /** The variables that a pattern names, its path's among them. */
    static List<String> names(PathPattern pattern) {
        List<String> names = new ArrayList<>();
        for (Element element : pattern.elements()) {
            if (element instanceof Node node) {
                Optional.ofNullable(node.variable()).ifPresent(names::add);
            } else if (element instanceof Relationship relationship) {
                Optional.ofNullable(relationship.variable()).ifPresent(names::add);
            } else {
                names.addAll(names(((Group) element).path()));
            }
        }
        Optional.ofNullable(pattern.variable()).ifPresent(names::add);
        return names;
    }

    List<String> nodes() {
        return nodes;
    }

    List<Traversal> traversals() {
        return traversals;
    }

    List<Expression> conditions() {
        return conditions;
    }

    List<Binding> paths() {
        return paths;
    }

    /** The chain as one search binds it: all at once, apart from its ends. */
    Route route() {
        claimed.add(nodes.get(0));
        claimed.add(nodes.get(traversals.size()));
        List<Route.Stop> stops = new ArrayList<>();
        for (int i = 0; i < nodes.size(); i++) {
            boolean end = i == 0 || i == traversals.size();
            stops.add(new Route.Stop(end ? nodes.get(i) : claim(nodes.get(i)), List.of()));
        }
        List<Segment> segments = traversals.stream()
                .map(traversal -> traversal instanceof Link link
                        ? around(claim(link), List.of(), new Bounds(1, 1), null)
                        : (Segment) traversal)
                .toList();
        return new Route(stops, segments);
    }

    private void read(PathPattern pattern) {
        int first = traversals.size();
        for (Element element : pattern.elements()) {
            if (element instanceof Node node) {
                add(node);
            } else if (element instanceof Relationship relationship) {
                connect(
                        relationship.length() == null
                                ? link(relationship)
                                : repeated(relationship, relationship.length()));
            } else if (element instanceof Group group && group.quantifier() != null) {
                connect(repeated(group, group.quantifier()));
            } else if (element instanceof Group group) {
                read(group.path());
                require(group.where());
            }
        }
        if (pattern.variable() != null) {
            paths.add(new Binding(scope.variable(pattern.variable()), pathFrom(first)));
        }
    }

    private void add(Node node) {
        if (nodes.size() > traversals.size()) {
            throw Status.SYNTAX_ERROR.exception("Two node patterns may not stand side by side");
        }
        String variable = scope.findOrDeclare(node.variable());
        nodes.add(variable);
        conditions.addAll(describe(variable, node.labels(), node.properties()));
        require(node.where());
    }

    private void connect(Traversal traversal) {
        closeTraversal();
        traversals.add(traversal);
    }

    /** A quantified pattern needs no node pattern beside it. */
    private void closeTraversal() {
        if (nodes.size() == traversals.size()) {
            nodes.add(scope.declare(null));
        }
    }

    private Link link(Relationship relationship) {
        Link link = link(relationship, scope.findOrDeclare(relationship.variable()), conditions);
        require(relationship.where());
        return link;
    }

    private Link link(Relationship relationship, String variable, List<Expression> described) {
        List<String> types = relationship.types() == null ? List.of() : alternatives(relationship.types());
        described.addAll(describe(variable, types.isEmpty() ? relationship.types() : null, relationship.properties()));
        return new Link(variable, relationship.direction(), types);
    }

    private Segment repeated(Relationship relationship, Bounds length) {
        List<Expression> described = new ArrayList<>();
        Link link = link(relationship, scope.declare(null), described);
        String list = scope.findOrDeclare(relationship.variable());
        String trail = claim(list);
        if (!trail.equals(list)) {
            // Only the relationships of the list that is bound already are worth following.
            described.add(new Binary(BinaryOperator.IN, new Variable(link.relationship()), new Variable(list)));
        }
        return around(link, described, length, trail);
    }

    private Segment around(Link link, List<Expression> described, Bounds rounds, @Nullable String trail) {
        Segment.Lists lists =
                trail == null ? Segment.Lists.NONE : new Segment.Lists(trail, Map.of(link.relationship(), trail));
        return new Segment(
                List.of(scope.declare(null), scope.declare(null)),
                List.of(link),
                described,
                rounds,
                mode,
                lists,
                false);
    }

    private Segment repeated(Group group, Bounds rounds) {
        Scope inside = scope.copy();
        Map<String, String> groups = new LinkedHashMap<>();
        names(group.path()).stream().distinct().forEach(name -> groups.put(inside.declare(name), scope.variable(name)));
        PathChain round = new PathChain(group.path(), inside, new HashSet<>());
        round.require(group.where());
        List<String> roundNodes = round.nodes.stream().map(round::claim).toList();
        List<Link> links = round.traversals.stream()
                .map(traversal -> round.claim((Link) traversal))
                .toList();
        Segment segment = new Segment(roundNodes, links, round.conditions, rounds, mode, Segment.Lists.NONE, false);
        segment.roundVariables().forEach(variable -> groups.computeIfAbsent(variable, unnamed -> scope.declare(null)));
        return segment.withLists(new Segment.Lists(scope.declare(null), groups));
    }

    /** The variable if nothing binds it yet, or else a stand-in that must equal it. */
    private String claim(String variable) {
        if (claimed.add(variable)) {
            return variable;
        }
        String standIn = scope.planner().fresh(variable);
        conditions.add(Conditions.same(standIn, variable));
        return standIn;
    }

    private Link claim(Link link) {
        return new Link(claim(link.relationship()), link.direction(), link.types());
    }

    private void require(@Nullable Expression where) {
        if (where != null) {
            conditions.addAll(Conditions.conjuncts(scope.resolve(where)));
        }
    }

    private List<Expression> describe(
            String variable, @Nullable LabelExpression labels, @Nullable Expression properties) {
        List<Expression> described = new ArrayList<>();
        if (labels != null) {
            LabelExpression resolved = Expressions.mapDynamicLabels(labels, scope::resolve);
            described.addAll(Conditions.conjuncts(new HasLabels(new Variable(variable), resolved)));
        }
        if (properties != null) {
            for (MapEntry entry : ((MapLiteral) properties).entries()) {
                described.add(Conditions.hasProperty(variable, entry.key(), scope.resolve(entry.value())));
            }
        }
        return described;
    }

    /** The types of {@code A|B|C}; none for any other expression. */
    private static List<String> alternatives(LabelExpression types) {
        if (types instanceof LabelExpression.Name name) {
            return List.of(name.name());
        }
        if (types instanceof LabelExpression.Or any) {
            List<List<String>> each =
                    any.operands().stream().map(PathChain::alternatives).toList();
            if (each.stream().noneMatch(List::isEmpty)) {
                return each.stream().flatMap(List::stream).distinct().toList();
            }
        }
        return List.of();
    }
}
