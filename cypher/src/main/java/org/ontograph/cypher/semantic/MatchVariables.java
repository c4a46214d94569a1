package org.ontograph.cypher.semantic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Clause.Match;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.ast.PathPattern.Element;
import org.ontograph.cypher.ast.PathPattern.Group;
import org.ontograph.cypher.ast.PathPattern.Node;
import org.ontograph.cypher.ast.PathPattern.Relationship;

/** Declares the variables of one MATCH, and checks that each stands for one kind of thing. */
final class MatchVariables {
    private final Findings findings;
    private final Scope scope;
    private final Set<String> repeated = new HashSet<>();
    private final Set<String> relationships = new HashSet<>();

    MatchVariables(Findings findings, Scope scope) {
        this.findings = findings;
        this.scope = scope;
    }

    /** The variables of a path's nodes and relationships, as they are seen from inside it. */
    static Map<String, StaticType> of(PathPattern pattern) {
        Map<String, StaticType> variables = new LinkedHashMap<>();
        for (Element element : pattern.elements()) {
            if (element instanceof Node node && node.variable() != null) {
                variables.put(node.variable(), StaticType.NODE);
            } else if (element instanceof Relationship relationship && relationship.variable() != null) {
                variables.put(relationship.variable(), StaticType.RELATIONSHIP);
            } else if (element instanceof Group group) {
                variables.putAll(of(group.path()));
            }
        }
        return variables;
    }

    void declare(PathPattern pattern) {
        for (Element element : pattern.elements()) {
            if (element instanceof Node node) {
                use(node.variable(), StaticType.NODE, node);
            } else if (element instanceof Relationship relationship) {
                declare(relationship, PatternShapeChecker.isShortestPathFunction(pattern));
            } else if (element instanceof Group group) {
                declare(group);
            }
        }
        if (pattern.variable() != null) {
            findings.declare(scope, pattern.variable(), StaticType.PATH, pattern);
        }
    }

    private void declare(Relationship relationship, boolean inShortestPath) {
        String variable = relationship.variable();
        if (inShortestPath && variable != null && scope.has(variable)) {
            throw findings.error("Bound relationships not allowed in shortestPath(...)", relationship);
        }
        if (variable != null && !relationships.add(variable)) {
            findings.advise(Advice.REPEATED_RELATIONSHIP, variable, relationship);
        }
        boolean several = relationship.length() != null;
        use(variable, several ? StaticType.RELATIONSHIP.list() : StaticType.RELATIONSHIP, relationship);
    }

    private void declare(Group group) {
        if (group.quantifier() == null) {
            declare(group.path());
            return;
        }
        Scope inside = Scope.empty();
        new MatchVariables(findings, inside).declare(group.path());
        inside.own().forEach((variable, type) -> {
            if (scope.has(variable)) {
                throw findings.error(
                        "The variable `" + variable
                                + "` is already defined, it cannot be referenced as a node or as a relationship"
                                + " variable inside of a quantified path pattern.",
                        group);
            }
            scope.declare(variable, type.list());
            repeated.add(variable);
        });
    }

    private void use(@Nullable String variable, StaticType type, Element at) {
        if (variable == null) {
            return;
        }
        if (repeated.contains(variable)) {
            throw findings.error(
                    "The variable `" + variable
                            + "` occurs both inside and outside a quantified path pattern and needs to be renamed.",
                    at);
        }
        findings.use(scope, variable, type, at);
    }

    /** Notes the first pattern that shares no variable, directly or through others, with the first one. */
    void noteCartesianProduct(Match match) {
        if (match.patterns().size() < 2) {
            return;
        }
        List<Set<String>> apart = new ArrayList<>();
        for (PathPattern pattern : match.patterns()) {
            apart.add(of(pattern).keySet());
        }
        Set<String> reached = new HashSet<>(apart.remove(0));
        boolean grew = true;
        while (grew) {
            grew = apart.removeIf(part -> {
                boolean joined = !Collections.disjoint(reached, part);
                if (joined) {
                    reached.addAll(part);
                }
                return joined;
            });
        }
        if (!apart.isEmpty()) {
            findings.advise(Advice.CARTESIAN_PRODUCT, String.join(", ", apart.get(0)), match);
        }
    }
}
