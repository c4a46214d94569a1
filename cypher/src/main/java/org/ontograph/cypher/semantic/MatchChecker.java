package org.ontograph.cypher.semantic;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Clause.Match;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.MapEntry;
import org.ontograph.cypher.ast.Expression.MapLiteral;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.ast.LabelExpression;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.ast.PathPattern.Element;
import org.ontograph.cypher.ast.PathPattern.Group;
import org.ontograph.cypher.ast.PathPattern.Node;
import org.ontograph.cypher.ast.PathPattern.Relationship;

/** Checks a MATCH. All its variables are declared first, since a predicate may use one that stands to its right. */
final class MatchChecker {
    private final Findings findings;
    private final ExpressionChecker expressions;
    private final LabelChecker labels;

    MatchChecker(Findings findings, ExpressionChecker expressions) {
        this.findings = findings;
        this.expressions = expressions;
        this.labels = expressions.labels();
    }

    /** Declares the variables in the scope. */
    Match check(Match match, Scope scope) {
        new PatternShapeChecker(findings).check(match.patterns());
        List<PathPattern> written = match.patterns().stream()
                .map(pattern -> withNodeTest(pattern, scope))
                .toList();
        MatchVariables variables = new MatchVariables(findings, scope);
        for (PathPattern pattern : match.patterns()) {
            variables.declare(pattern);
        }
        variables.noteCartesianProduct(match);
        List<PathPattern> patterns = new ArrayList<>();
        for (PathPattern pattern : written) {
            if (pattern.selector() != null) {
                expressions.expect(pattern.selector().count(), StaticType.INTEGER, ExpressionContext.in(scope));
            }
            refuseOwnPathInGroups(pattern);
            patterns.add(path(pattern, scope));
        }
        return new Match(
                match.optional(), patterns, expressions.checkCondition(match.where(), ExpressionContext.in(scope)));
    }

    /** A lone variable of unknown type gets a label test that every node passes, and that refuses other values. */
    private static PathPattern withNodeTest(PathPattern pattern, Scope scope) {
        if (pattern.elements().size() == 1
                && pattern.elements().get(0) instanceof Node node
                && node.variable() != null
                && node.labels() == null
                && !Objects.requireNonNullElse(scope.find(node.variable()), StaticType.NODE)
                        .is(StaticType.NODE)) {
            LabelExpression any = new LabelExpression.Wildcard();
            LabelExpression always = new LabelExpression.Or(List.of(any, new LabelExpression.Not(any)));
            Node tested = new Node(node.variable(), always, node.properties(), node.where());
            return pattern.withElements(List.of(tested));
        }
        return pattern;
    }

    private void refuseOwnPathInGroups(PathPattern pattern) {
        for (Element element : pattern.elements()) {
            if (element instanceof Group group
                    && group.where() != null
                    && Expressions.freeVariables(group.where()).contains(pattern.variable())) {
                throw findings.error(
                        "From within a parenthesized path pattern, one may not reference the path `"
                                + pattern.variable() + "` that it is a part of.",
                        group.where());
            }
        }
    }

    private PathPattern path(PathPattern pattern, Scope scope) {
        List<Element> elements = new ArrayList<>();
        for (Element element : pattern.elements()) {
            elements.add(element(element, scope));
        }
        return pattern.withElements(elements);
    }

    private Element element(Element element, Scope scope) {
        if (element instanceof Node node) {
            return new Node(
                    node.variable(),
                    labels.checkMatched(node.labels(), GraphName.Kind.LABEL, scope),
                    properties(node.properties(), scope),
                    expressions.checkCondition(node.where(), ExpressionContext.in(scope)));
        } else if (element instanceof Relationship relationship) {
            if (relationship.length() != null) {
                checkVariableLength(relationship);
            }
            return new Relationship(
                    relationship.variable(),
                    relationship.direction(),
                    labels.checkMatched(relationship.types(), GraphName.Kind.RELATIONSHIP_TYPE, scope),
                    properties(relationship.properties(), scope),
                    expressions.checkCondition(relationship.where(), ExpressionContext.in(scope)),
                    relationship.length());
        }
        Group group = (Group) element;
        Scope inside = scope;
        if (group.quantifier() != null) {
            inside = scope.inner();
            MatchVariables.of(group.path()).forEach(inside::declare);
        }
        return new Group(
                path(group.path(), inside),
                expressions.checkCondition(group.where(), ExpressionContext.in(inside)),
                group.quantifier());
    }

    private void checkVariableLength(Relationship relationship) {
        if (relationship.where() != null) {
            throw findings.error(
                    "Relationship pattern predicates are not supported for variable-length relationships.",
                    relationship.where());
        }
        if (relationship.types() != null && !isAlternatives(relationship.types())) {
            throw findings.error(
                    "Variable length relationships must not use relationship type expressions.", relationship.types());
        }
    }

    private static boolean isAlternatives(LabelExpression types) {
        return types instanceof LabelExpression.Or or
                ? or.operands().stream().allMatch(MatchChecker::isAlternatives)
                : types instanceof LabelExpression.Name || types instanceof LabelExpression.Dynamic;
    }

    private @Nullable Expression properties(@Nullable Expression properties, Scope scope) {
        if (properties == null) {
            return null;
        }
        if (!(properties instanceof MapLiteral map)) {
            throw findings.error(
                    "Parameter maps cannot be used in `MATCH` patterns (use a literal map instead, e.g. `{id:"
                            + " $param.id}`)",
                    properties);
        }
        for (MapEntry entry : map.entries()) {
            findings.reads(GraphName.Kind.PROPERTY_KEY, labels.checkName(entry.key(), entry), entry);
        }
        return expressions.check(map, StaticType.MAP, scope);
    }
}
