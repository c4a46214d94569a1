package org.ontograph.cypher.ast;

import static org.ontograph.cypher.ast.ExpressionText.after;
import static org.ontograph.cypher.ast.ExpressionText.join;

import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.PathPattern.Bounds;
import org.ontograph.cypher.ast.PathPattern.Element;
import org.ontograph.cypher.ast.PathPattern.Group;
import org.ontograph.cypher.ast.PathPattern.Node;
import org.ontograph.cypher.ast.PathPattern.Relationship;
import org.ontograph.cypher.ast.PathPattern.Selector;
import org.ontograph.cypher.graph.Direction;

/** Writes patterns and label expressions as Cypher. */
public final class PatternText {
    private PatternText() {}

    public static String of(PathPattern pattern) {
        String name = pattern.variable() == null ? "" : ExpressionText.name(pattern.variable()) + " = ";
        String mode = pattern.mode() == PathPattern.Mode.ACYCLIC ? "ACYCLIC " : "";
        String path = join(pattern.elements(), PatternText::of, "");
        Selector selector = pattern.selector();
        if (selector == null) {
            return name + mode + path;
        }
        return name
                + switch (selector.kind()) {
                    case SHORTEST -> "SHORTEST " + ExpressionText.of(selector.count()) + " " + mode + path;
                    case SHORTEST_GROUPS ->
                        "SHORTEST " + ExpressionText.of(selector.count()) + " " + mode + "GROUPS " + path;
                    case SHORTEST_PATH_FUNCTION -> "shortestPath(" + path + ")";
                    case ALL_SHORTEST_PATHS_FUNCTION -> "allShortestPaths(" + path + ")";
                };
    }

    public static String of(Element element) {
        if (element instanceof Node node) {
            return "(" + detail(node.variable(), node.labels(), "", node.properties(), node.where()) + ")";
        } else if (element instanceof Relationship step) {
            String length = step.length() == null ? "" : "*" + bounds(step.length(), "..");
            String detail = detail(step.variable(), step.types(), length, step.properties(), step.where());
            return (step.direction() == Direction.INCOMING ? "<-" : "-")
                    + (detail.isEmpty() ? "" : "[" + detail + "]")
                    + (step.direction() == Direction.OUTGOING ? "->" : "-");
        }
        Group group = (Group) element;
        String quantifier = group.quantifier() == null ? "" : "{" + bounds(group.quantifier(), ",") + "}";
        return "(" + of(group.path()) + after(" WHERE ", group.where()) + ")" + quantifier;
    }

    /** Without the leading colon. */
    public static String of(LabelExpression labels) {
        if (labels instanceof LabelExpression.Name name) {
            return ExpressionText.name(name.name());
        } else if (labels instanceof LabelExpression.Dynamic dynamic) {
            return (dynamic.all() ? "$(" : "$any(") + ExpressionText.of(dynamic.names()) + ")";
        } else if (labels instanceof LabelExpression.Not not) {
            return "!" + operand(not.operand());
        } else if (labels instanceof LabelExpression.And and) {
            return join(and.operands(), PatternText::operand, "&");
        } else if (labels instanceof LabelExpression.Or or) {
            return join(or.operands(), PatternText::operand, "|");
        }
        return "%";
    }

    private static String operand(LabelExpression labels) {
        boolean compound = labels instanceof LabelExpression.And || labels instanceof LabelExpression.Or;
        return compound ? "(" + of(labels) + ")" : of(labels);
    }

    private static String detail(
            @Nullable String variable,
            @Nullable LabelExpression labels,
            String length,
            @Nullable Expression properties,
            @Nullable Expression where) {
        String head =
                (variable == null ? "" : ExpressionText.name(variable)) + (labels == null ? "" : ":" + of(labels));
        return (head + length + after(" ", properties) + after(" WHERE ", where)).strip();
    }

    private static String bounds(Bounds bounds, String separator) {
        return bounds.min() + separator + (bounds.max() == Bounds.UNBOUNDED ? "" : String.valueOf(bounds.max()));
    }
}
