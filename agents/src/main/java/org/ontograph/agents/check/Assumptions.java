package org.ontograph.agents.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ontograph.agents.check.Assumption.Folding;
import org.ontograph.agents.check.Assumption.Symptom;
import org.ontograph.agents.check.Assumption.Test;
import org.ontograph.cypher.ast.Assignment;
import org.ontograph.cypher.ast.Clause;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.ast.Projection;
import org.ontograph.cypher.ast.Query;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.semantic.CheckedStatement;
import org.ontograph.cypher.semantic.GraphName;

/** Reads a statement's assumptions from its patterns and expressions. */
public final class Assumptions {
    private static final int MOST = 200;

    private final Map<Assumption, Symptom> found = new LinkedHashMap<>();

    /** Those of a statement's keys that it does not write itself. */
    private final Set<String> keysRead;

    public Assumptions(CheckedStatement statement) {
        keysRead = statement.namesRead().stream()
                .filter(name -> name.kind() == GraphName.Kind.PROPERTY_KEY)
                .map(GraphName::name)
                .collect(Collectors.toSet());
        Query query = statement.statement().query();
        query(query, Map.of(), query.branches().size() == 1 ? Symptom.NOTHING_FOUND : Symptom.NONE);
    }

    /** Those that a result with this symptom leaves in doubt; links first. */
    List<Assumption> inDoubt(Symptom shown) {
        List<Assumption> doubted = new ArrayList<>();
        found.forEach((assumption, symptom) -> {
            if (symptom.compareTo(shown) >= 0) {
                doubted.add(assumption);
            }
        });
        doubted.sort(Comparator.comparing(assumption -> !(assumption instanceof Assumption.Link)));
        return doubted;
    }

    private void assume(Assumption assumption, Symptom symptom) {
        if (found.size() < MOST) {
            // The plainest symptom is enough to tell.
            found.merge(assumption, symptom, (one, other) -> one.compareTo(other) <= 0 ? one : other);
        }
    }

    /** Gives what the query returns, if it has one branch. */
    private Map<String, EntitySet> query(Query query, Map<String, EntitySet> outer, Symptom symptom) {
        Map<String, EntitySet> scope = new HashMap<>();
        for (List<Clause> branch : query.branches()) {
            scope = new HashMap<>(outer);
            for (Clause clause : branch) {
                clause(clause, scope, symptom);
            }
        }
        return query.branches().size() == 1 ? scope : Map.of();
    }

    private void clause(Clause clause, Map<String, EntitySet> scope, Symptom symptom) {
        if (clause instanceof Clause.Match match) {
            Map<String, EntitySet> before = new HashMap<>(scope);
            Symptom shown = match.optional() ? Symptom.NONE : symptom;
            match.patterns().forEach(pattern -> declare(pattern, scope));
            match.patterns().forEach(pattern -> pattern(pattern, scope, shown));
            expression(match.where(), scope, shown);
            if (match.optional()) {
                scope.putAll(before);
            }
        } else if (clause instanceof Clause.With with) {
            // An aggregate may carry a row past a match that found nothing.
            if (symptom != Symptom.NONE) {
                found.replaceAll((assumption, shown) -> shown == Symptom.NOTHING_FOUND ? Symptom.GAP : shown);
            }
            projection(with.projection(), with.where(), scope, Symptom.NONE);
        } else if (clause instanceof Clause.Return returned) {
            projection(returned.projection(), null, scope, symptom == Symptom.NONE ? symptom : Symptom.GAP);
        } else if (clause instanceof Clause.Unwind unwind) {
            expression(unwind.list(), scope, Symptom.NONE);
        } else if (clause instanceof Clause.Update update) {
            for (Assignment assignment : update.assignments()) {
                if (assignment instanceof Assignment.SetProperty set) {
                    expression(set.value(), scope, Symptom.NONE);
                }
            }
        } else if (clause instanceof Clause.CallSubquery call) {
            Map<String, EntitySet> imported = new HashMap<>(scope);
            imported.keySet().retainAll(Objects.requireNonNullElse(call.imports(), List.<String>of()));
            Map<String, EntitySet> returned = query(call.query(), imported, Symptom.NONE);
            List<Clause> body = call.query().branches().get(0);
            if (body.get(body.size() - 1) instanceof Clause.Return) {
                returned.forEach(scope::putIfAbsent);
            }
        }
    }

    private void projection(
            Projection projection, @Nullable Expression where, Map<String, EntitySet> scope, Symptom ofColumns) {
        Map<String, EntitySet> projected = new HashMap<>();
        for (Projection.Item item : projection.items()) {
            boolean isColumn = item.expression() instanceof Expression.Property;
            expression(item.expression(), scope, isColumn ? ofColumns : Symptom.NONE);
            if (item.expression() instanceof Expression.Variable variable && scope.containsKey(variable.name())) {
                projected.put(item.name(), scope.get(variable.name()));
            }
        }
        projection.items().forEach(item -> scope.remove(item.name()));
        scope.putAll(projected);
        projection.order().forEach(key -> expression(key.expression(), scope, Symptom.NONE));
        expression(where, scope, Symptom.NONE);
        scope.keySet().retainAll(projected.keySet());
    }

    private static void declare(PathPattern pattern, Map<String, EntitySet> scope) {
        List<PathPattern.Element> elements = pattern.elements();
        for (int i = 0; i < elements.size(); i++) {
            if (elements.get(i) instanceof PathPattern.Node node && node.variable() != null) {
                EntitySet known = scope.get(node.variable());
                EntitySet written = EntitySet.of(Entity.NODE, node.labels());
                if (known == null || !written.isEverything()) {
                    scope.put(node.variable(), written.isEverything() ? inferred(elements, i) : written);
                }
            } else if (elements.get(i) instanceof PathPattern.Relationship link
                    && link.variable() != null
                    && link.length() == null) {
                scope.putIfAbsent(link.variable(), EntitySet.of(Entity.RELATIONSHIP, link.types()));
            }
        }
    }

    /** The nodes that the relationship before a place in a pattern, or else the one after it, can lead to. */
    private static EntitySet inferred(List<PathPattern.Element> elements, int place) {
        for (int side : new int[] {place - 1, place + 1}) {
            if (side >= 0
                    && side < elements.size()
                    && elements.get(side) instanceof PathPattern.Relationship link
                    && isTaken(link)) {
                List<String> types =
                        EntitySet.of(Entity.RELATIONSHIP, link.types()).names();
                if (!types.isEmpty()) {
                    Direction direction = side < place ? link.direction().reversed() : link.direction();
                    return new EntitySet(Entity.NODE, List.of(), new EntitySet.Reach(types, direction));
                }
            }
        }
        return EntitySet.NODES;
    }

    private static boolean isTaken(PathPattern.Relationship link) {
        return link.length() == null || link.length().min() > 0;
    }

    private void pattern(PathPattern pattern, Map<String, EntitySet> scope, Symptom symptom) {
        List<PathPattern.Element> elements = pattern.elements();
        for (int i = 0; i < elements.size(); i++) {
            if (elements.get(i) instanceof PathPattern.Node node) {
                EntitySet owner = nodes(node, scope);
                map(node.properties(), owner.isEverything() ? inferred(elements, i) : owner, node.variable(), symptom);
                expression(node.where(), scope, symptom);
            } else if (elements.get(i) instanceof PathPattern.Relationship link) {
                EntitySet via = EntitySet.of(Entity.RELATIONSHIP, link.types());
                if (isTaken(link)) {
                    EntitySet from = apartFrom(via, link.direction(), nodes(elements.get(i - 1), scope));
                    EntitySet to = apartFrom(via, link.direction().reversed(), nodes(elements.get(i + 1), scope));
                    link(from, link, via, to, symptom);
                }
                map(link.properties(), via, link.variable(), symptom);
                expression(link.where(), scope, symptom);
            } else if (elements.get(i) instanceof PathPattern.Group group) {
                Map<String, EntitySet> inner = new HashMap<>(scope);
                declare(group.path(), inner);
                pattern(group.path(), inner, Symptom.NONE);
                expression(group.where(), inner, Symptom.NONE);
            }
        }
    }

    /** What a relationship tells of its own end is no evidence for it. */
    private static EntitySet apartFrom(EntitySet via, Direction direction, EntitySet end) {
        return new EntitySet.Reach(via.names(), direction).equals(end.reachedBy()) ? EntitySet.NODES : end;
    }

    private void link(EntitySet from, PathPattern.Relationship link, EntitySet via, EntitySet to, Symptom symptom) {
        if (link.length() == null) {
            if (!from.isEverything() || !to.isEverything()) {
                assume(new Assumption.Link(from, via, link.direction(), to), symptom);
            }
            return;
        }
        // Of a longer path only the first step and the last are known.
        if (!from.names().isEmpty()) {
            assume(new Assumption.Link(from, via, link.direction(), EntitySet.NODES), symptom);
        }
        if (!to.names().isEmpty()) {
            assume(new Assumption.Link(EntitySet.NODES, via, link.direction(), to), symptom);
        }
    }

    private static EntitySet nodes(PathPattern.Element element, Map<String, EntitySet> scope) {
        if (!(element instanceof PathPattern.Node node)) {
            return EntitySet.NODES;
        }
        EntitySet written = EntitySet.of(Entity.NODE, node.labels());
        return written.isEverything() && node.variable() != null
                ? scope.getOrDefault(node.variable(), written)
                : written;
    }

    private void map(@Nullable Expression properties, EntitySet owner, @Nullable String variable, Symptom symptom) {
        if (properties instanceof Expression.MapLiteral map) {
            for (Expression.MapEntry entry : map.entries()) {
                Assumption.Key key = new Assumption.Key(owner, Objects.requireNonNullElse(variable, ""), entry.key());
                if (keysRead.contains(entry.key())) {
                    assume(key, symptom);
                }
                if (Constant.isOne(entry.value())) {
                    assume(new Assumption.Comparison(key, Folding.NONE, Test.EQUALS, entry.value()), symptom);
                }
            }
        }
    }

    private void expression(@Nullable Expression expression, Map<String, EntitySet> scope, Symptom symptom) {
        if (expression == null || isChoiceOfKeys(expression)) {
            return;
        }
        if (expression instanceof Expression.Subquery subquery) {
            query(subquery.query(), scope, Symptom.NONE);
            return;
        }
        key(expression, scope).filter(key -> keysRead.contains(key.key())).ifPresent(key -> assume(key, symptom));
        Map<String, EntitySet> inner = without(Expressions.localVariables(expression), scope);
        Symptom ofParts = passesOn(expression) ? symptom : Symptom.NONE;
        Expressions.children(expression).forEach(child -> expression(child, inner, ofParts));
        if (expression instanceof Expression.Binary binary) {
            comparison(binary, scope, symptom);
        }
    }

    /** Whether an expression is true only if its parts are true, or not null. */
    private static boolean passesOn(Expression expression) {
        return expression instanceof Expression.Logical logical
                ? logical.operator() == Expression.LogicalOperator.AND
                : expression instanceof Expression.Binary binary
                        && (binary.left() instanceof Expression.Property
                                || binary.right() instanceof Expression.Property);
    }

    /** {@code coalesce(n.name, n.title)} expects some of its keys to be missing. */
    private static boolean isChoiceOfKeys(Expression expression) {
        return expression instanceof Expression.FunctionCall call
                && call.name().equals("coalesce")
                && call.arguments().stream()
                                .filter(Expression.Property.class::isInstance)
                                .count()
                        > 1;
    }

    private static Map<String, EntitySet> without(List<String> variables, Map<String, EntitySet> scope) {
        if (variables.isEmpty()) {
            return scope;
        }
        Map<String, EntitySet> rest = new HashMap<>(scope);
        variables.forEach(rest::remove);
        return rest;
    }

    private static Optional<Assumption.Key> key(Expression expression, Map<String, EntitySet> scope) {
        return expression instanceof Expression.Property property
                        && property.subject() instanceof Expression.Variable variable
                ? Optional.ofNullable(scope.get(variable.name()))
                        .map(owner -> new Assumption.Key(owner, variable.name(), property.key()))
                : Optional.empty();
    }

    private void comparison(Expression.Binary binary, Map<String, EntitySet> scope, Symptom symptom) {
        boolean constantFirst = Constant.isOne(binary.left());
        Expression constant = constantFirst ? binary.left() : binary.right();
        Expression read = constantFirst ? binary.right() : binary.left();
        Test test =
                switch (binary.operator()) {
                    case EQUAL, NOT_EQUAL -> Test.EQUALS;
                    case LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL -> Test.ORDER;
                    case IN -> constantFirst ? Test.HAS_ELEMENT : Test.IS_AMONG;
                    case STARTS_WITH -> constantFirst ? null : Test.STARTS_WITH;
                    case ENDS_WITH -> constantFirst ? null : Test.ENDS_WITH;
                    case CONTAINS -> constantFirst ? null : Test.CONTAINS;
                    default -> null;
                };
        if (test == null || !Constant.isOne(constant)) {
            return;
        }
        Folding folding = foldingOf(read);
        // A wrong value among right ones, or one that is excluded, leaves rows.
        boolean leavesRows = binary.operator() == Expression.BinaryOperator.NOT_EQUAL || test == Test.IS_AMONG;
        key(folding == Folding.NONE ? read : Expressions.children(read).get(0), scope)
                .ifPresent(key -> assume(
                        new Assumption.Comparison(key, folding, test, constant), leavesRows ? Symptom.NONE : symptom));
    }

    private static Folding foldingOf(Expression expression) {
        return switch (expression instanceof Expression.FunctionCall call ? call.name() : "") {
            case "toLower", "lower" -> Folding.LOWER_CASE;
            case "toUpper", "upper" -> Folding.UPPER_CASE;
            default -> Folding.NONE;
        };
    }
}
