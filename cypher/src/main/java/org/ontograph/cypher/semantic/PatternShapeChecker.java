package org.ontograph.cypher.semantic;

import java.util.List;
import java.util.function.Predicate;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.ast.PathPattern.Bounds;
import org.ontograph.cypher.ast.PathPattern.Element;
import org.ontograph.cypher.ast.PathPattern.Group;
import org.ontograph.cypher.ast.PathPattern.Relationship;
import org.ontograph.cypher.ast.PathPattern.Selector;

/** The rules for how the parts of a MATCH's patterns may be put together, whatever their variables stand for. */
final class PatternShapeChecker {
    private final Findings findings;

    PatternShapeChecker(Findings findings) {
        this.findings = findings;
    }

    void check(List<PathPattern> patterns) {
        for (PathPattern pattern : patterns) {
            if (isShortestPathFunction(pattern)) {
                checkShortestPath(pattern);
                continue;
            }
            boolean repeatable = pattern.mode() == PathPattern.Mode.WALK;
            if (repeatable && anyElement(List.of(pattern), PatternShapeChecker::isUnbounded)) {
                throw findings.error(
                        "The quantified path pattern may yield an infinite number of rows under match mode 'REPEATABLE ELEMENTS'. Add an upper bound to the quantified path pattern.",
                        pattern);
            }
            if (pattern.selector() != null && patterns.size() > 1 && !repeatable) {
                throw findings.error(
                        "Multiple path patterns cannot be used in the same clause in combination with a selective path"
                                + " selector.",
                        pattern);
            }
            checkSequence(pattern, false);
            if (pattern.selector() == null
                    && anyElement(
                            List.of(pattern),
                            element -> element instanceof Group group
                                    && group.path().variable() != null)) {
                throw findings.error(
                        "Sub-path assignment is supported only in a pattern that has a path selector.", pattern);
            }
            if (mayBeEmpty(pattern)) {
                throw findings.error(
                        "A top-level path pattern in a `MATCH` clause must be written such that it always evaluates to"
                                + " at least one node pattern.",
                        pattern);
            }
        }
        if (anyElement(patterns, element -> element instanceof Group group && group.quantifier() != null)) {
            refuseOlderForms(patterns);
        }
    }

    private static boolean isUnbounded(Element element) {
        Bounds bounds = element instanceof Group group
                ? group.quantifier()
                : element instanceof Relationship step ? step.length() : null;
        return bounds != null && bounds.max() == Bounds.UNBOUNDED;
    }

    static boolean isShortestPathFunction(PathPattern pattern) {
        return pattern.selector() != null
                && (pattern.selector().kind() == Selector.Kind.SHORTEST_PATH_FUNCTION
                        || pattern.selector().kind() == Selector.Kind.ALL_SHORTEST_PATHS_FUNCTION);
    }

    private void checkShortestPath(PathPattern pattern) {
        List<Element> elements = pattern.elements();
        if (elements.size() != 3 || !(elements.get(1) instanceof Relationship relationship)) {
            throw findings.error("shortestPath(...) requires a pattern containing a single relationship", pattern);
        }
        if (relationship.length() != null && relationship.length().min() > 1) {
            throw findings.error(
                    "shortestPath(...) does not support a minimal length different from 0 or 1", relationship.length());
        }
        if (relationship.properties() != null) {
            throw findings.error(
                    "shortestPath(...) contains properties. This is currently not supported.",
                    relationship.properties());
        }
    }

    private void checkSequence(PathPattern pattern, boolean repeated) {
        Element previous = null;
        for (Element element : pattern.elements()) {
            if (previous != null && !joins(previous) && !joins(element)) {
                throw findings.error(
                        "Juxtaposition is currently only supported for quantified path patterns. Put a relationship"
                                + " between these two parts, or a comma.",
                        element);
            }
            if (element instanceof Group group) {
                checkGroup(group, repeated);
            }
            previous = element;
        }
    }

    private static boolean joins(Element element) {
        return element instanceof Relationship || (element instanceof Group group && group.quantifier() != null);
    }

    private void checkGroup(Group group, boolean repeated) {
        PathPattern path = group.path();
        if (path.selector() != null) {
            throw findings.error(
                    "Path selectors and shortestPath(...) are not supported within parenthesized path patterns.", path);
        }
        Bounds bounds = group.quantifier();
        if (bounds != null) {
            if (repeated) {
                throw findings.error("Quantified path patterns are not allowed to be nested.", group);
            } else if (bounds.max() == 0) {
                throw findings.error("A quantifier for a path pattern must not be limited by 0.", bounds);
            } else if (bounds.min() > bounds.max()) {
                throw findings.error(
                        "A quantifier for a path pattern must not have a lower bound which exceeds its upper bound.",
                        bounds);
            } else if (!anyElement(List.of(path), Relationship.class::isInstance)) {
                throw findings.error("A quantified path pattern needs to have at least one relationship.", group);
            }
        }
        if (path.variable() != null && (repeated || bounds != null)) {
            throw findings.error("Assigning a path in a quantified path pattern is not yet supported.", path);
        }
        checkSequence(path, repeated || bounds != null);
    }

    private static boolean mayBeEmpty(PathPattern pattern) {
        for (Element element : pattern.elements()) {
            boolean optional = element instanceof Group group
                    && (group.quantifier() == null
                            ? mayBeEmpty(group.path())
                            : group.quantifier().min() == 0);
            if (!optional) {
                return false;
            }
        }
        return true;
    }

    private void refuseOlderForms(List<PathPattern> patterns) {
        for (PathPattern pattern : patterns) {
            if (anyElement(
                    List.of(pattern), element -> element instanceof Relationship step && step.length() != null)) {
                throw findings.error(
                        "Mixing variable-length relationships ('-[*]-') with quantified relationships ('()-->*()') or"
                                + " quantified path patterns ('(()-->())*') is not allowed.",
                        pattern);
            }
        }
    }

    private static boolean anyElement(List<PathPattern> patterns, Predicate<Element> test) {
        for (PathPattern pattern : patterns) {
            for (Element element : pattern.elements()) {
                if (test.test(element) || (element instanceof Group group && anyElement(List.of(group.path()), test))) {
                    return true;
                }
            }
        }
        return false;
    }
}
