package org.ontograph.cypher.semantic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.MapEntry;
import org.ontograph.cypher.ast.Expression.MapLiteral;
import org.ontograph.cypher.ast.Expression.Property;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.ast.LabelExpression;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.ast.PathPattern.Element;
import org.ontograph.cypher.ast.PathPattern.Node;
import org.ontograph.cypher.ast.PathPattern.Relationship;
import org.ontograph.cypher.ast.Syntax;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.graph.Direction;

/** Checks the patterns of one CREATE or MERGE, which must say exactly what to make. */
final class CreatePatternChecker {
    private final Findings findings;
    private final ExpressionChecker expressions;
    private final Scope scope;
    private final boolean merging;
    private final String clause;
    private final Map<Expression, Expression> described = new HashMap<>();
    private final Set<String> madeEarlier = new HashSet<>();
    private Set<String> inPattern = Set.of();

    CreatePatternChecker(Findings findings, ExpressionChecker expressions, Scope scope, boolean merging) {
        this.findings = findings;
        this.expressions = expressions;
        this.scope = scope;
        this.merging = merging;
        this.clause = merging ? "MERGE" : "CREATE";
    }

    /** Declares the variables in the scope. */
    PathPattern check(PathPattern pattern) {
        if (pattern.selector() != null) {
            throw notAllowed("Path selectors and shortestPath(...)", pattern);
        }
        inPattern = MatchVariables.of(pattern).keySet();
        Scope made = scope.inner();
        List<Element> elements = new ArrayList<>();
        for (Element element : pattern.elements()) {
            if (element instanceof Node node) {
                if (elements.size() % 2 != 0) {
                    throw findings.error("Put a relationship between these two nodes, or a comma.", node);
                }
                elements.add(node(node, pattern.elements().size() == 1, made));
            } else if (element instanceof Relationship relationship) {
                elements.add(relationship(relationship, made));
            } else {
                throw notAllowed("Quantified or parenthesized path patterns", element);
            }
        }
        made.own().keySet().stream().filter(variable -> !scope.has(variable)).forEach(madeEarlier::add);
        made.own().forEach((variable, type) -> findings.narrow(scope, variable, type));
        if (pattern.variable() != null) {
            declare(scope, pattern.variable(), StaticType.PATH, pattern);
        }
        return pattern.withElements(elements);
    }

    private void declare(Scope target, String variable, StaticType type, Syntax at) {
        if (scope.mayShadow(variable) && !target.own().containsKey(variable)) {
            target.declare(variable, type);
        } else {
            findings.declare(target, variable, type, at);
        }
    }

    private Node node(Node node, boolean alone, Scope made) {
        if (node.where() != null) {
            throw notAllowed("Node pattern predicates", node.where());
        }
        String variable = node.variable();
        if (variable != null && made.has(variable) && !alone && (node.labels() != null || node.properties() != null)) {
            throw findings.error(
                    "Can't create node `" + variable
                            + "` with labels or properties here. The variable is already declared in this context",
                    node);
        }
        LabelExpression labels = node.labels() == null
                ? null
                : expressions.labels().checkCreated(node.labels(), GraphName.Kind.LABEL, clause, scope);
        Expression properties = properties(node.properties(), made);
        if (variable != null && alone) {
            declare(made, variable, StaticType.NODE, node);
        } else if (variable != null) {
            findings.use(made, variable, StaticType.NODE, node);
        }
        if (merging && variable != null && properties instanceof MapLiteral map) {
            map.entries()
                    .forEach(entry -> described.put(new Property(new Variable(variable), entry.key()), entry.value()));
        }
        return new Node(variable, labels, properties, null);
    }

    private Relationship relationship(Relationship relationship, Scope made) {
        Expression properties = properties(relationship.properties(), made);
        if (relationship.variable() != null) {
            declare(made, relationship.variable(), StaticType.RELATIONSHIP, relationship);
        }
        if (relationship.length() != null) {
            throw notAllowed("Variable length relationships", relationship);
        } else if (relationship.where() != null) {
            throw notAllowed("Relationship pattern predicates", relationship.where());
        } else if (relationship.types() == null) {
            throw findings.error(
                    "Exactly one relationship type must be specified for " + clause
                            + ". Did you forget to prefix your relationship type with a ':'?",
                    relationship);
        } else if (!merging && relationship.direction() == Direction.BOTH) {
            throw findings.error("Only directed relationships are supported in CREATE", relationship);
        }
        LabelExpression type = expressions
                .labels()
                .checkCreated(relationship.types(), GraphName.Kind.RELATIONSHIP_TYPE, clause, scope);
        return new Relationship(relationship.variable(), relationship.direction(), type, properties, null, null);
    }

    private @Nullable Expression properties(@Nullable Expression properties, Scope made) {
        if (properties == null) {
            return null;
        }
        if (properties instanceof MapLiteral map) {
            for (MapEntry entry : map.entries()) {
                findings.writes(
                        GraphName.Kind.PROPERTY_KEY, expressions.labels().checkName(entry.key(), entry));
            }
        } else if (merging) {
            throw findings.error(
                    "Parameter maps cannot be used in `MERGE` patterns (use a literal map instead, e.g. `{id:"
                            + " $param.id}`)",
                    properties);
        }
        if (merging) {
            findings.refuseSubqueries(properties, "a MERGE clause");
        } else {
            refuseReferences(properties);
        }
        Expression checked = expressions.check(properties, StaticType.MAP, made);
        return described.isEmpty() ? checked : withDescribedValues(checked, Set.of());
    }

    /**
     * In a MERGE, a property of a node to the left is the value that the pattern gives it, since that node may not exist yet.
     *
     * @param shadowed the variables that mean something else here than in the pattern
     */
    private Expression withDescribedValues(Expression expression, Set<String> shadowed) {
        Expression value = expression instanceof Property ? described.get(expression) : null;
        if (value != null
                && Collections.disjoint(shadowed, Expressions.freeVariables(expression))
                && Collections.disjoint(shadowed, Expressions.freeVariables(value))) {
            return value;
        }
        Set<String> inBody = new HashSet<>(shadowed);
        inBody.addAll(Expressions.localVariables(expression));
        return Expressions.mapChildren(
                expression, child -> withDescribedValues(child, shadowed), body -> withDescribedValues(body, inBody));
    }

    private void refuseReferences(Expression properties) {
        for (String variable : Expressions.freeVariables(properties)) {
            if (madeEarlier.contains(variable)) {
                findings.deprecated(
                        "Creating an entity (" + variable
                                + ") and referencing that entity in a property definition in the same CREATE is deprecated.",
                        properties);
            } else if (inPattern.contains(variable) && !scope.has(variable)) {
                throw findings.error(
                        "The variable '" + variable
                                + "' is referencing an entity that is created in the same CREATE clause which is not"
                                + " allowed. Please only reference variables created in earlier clauses.",
                        properties);
            }
        }
    }

    private CypherException notAllowed(String what, Syntax at) {
        return findings.error(what + " cannot be used in a " + clause + " clause, but only in a MATCH clause.", at);
    }
}
