package org.ontograph.cypher.planner;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Clause;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.HasLabels;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.ast.LabelExpression;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.ast.Projection;
import org.ontograph.cypher.plan.Conditions;

/** Tells which clauses can be planned as one pattern, so that splitting it over several does not fix the order. */
final class ClauseMerging {
    private ClauseMerging() {}

    static boolean isPlainMatch(Clause clause) {
        return clause instanceof Clause.Match match
                && !match.optional()
                && match.patterns().stream().allMatch(pattern -> pattern.selector() == null);
    }

    /** Whether a variable-length relationship is a list that is bound, which must then be known before it is followed. */
    static boolean followsList(Clause clause, Set<String> bound) {
        return clause instanceof Clause.Match match
                && match.patterns().stream()
                        .flatMap(pattern -> pattern.elements().stream())
                        .anyMatch(element -> element instanceof PathPattern.Relationship relationship
                                && relationship.length() != null
                                && bound.contains(relationship.variable()));
    }

    /** Whether it is a WITH that only drops or renames variables, and tests what may be tested at any time. */
    static boolean passesThrough(Clause clause) {
        if (!(clause instanceof Clause.With with)) {
            return false;
        }
        Projection projection = with.projection();
        return !projection.distinct()
                && projection.order().isEmpty()
                && projection.skip() == null
                && projection.limit() == null
                && projection.items().stream().allMatch(item -> item.expression() instanceof Variable)
                && isHarmless(with.where());
    }

    /** A WITH may be there to keep rows from a condition that would fail for them, so no such condition moves before it. */
    static boolean hasHarmlessConditions(Clause.Match match) {
        return isHarmless(match.where())
                && match.patterns().stream()
                        .flatMap(pattern -> pattern.elements().stream())
                        .allMatch(ClauseMerging::isHarmless);
    }

    private static boolean isHarmless(PathPattern.Element element) {
        if (element instanceof PathPattern.Node node) {
            return isHarmless(node.labels(), node.properties()) && isHarmless(node.where());
        }
        return element instanceof PathPattern.Relationship relationship
                && isHarmless(relationship.types(), relationship.properties())
                && isHarmless(relationship.where());
    }

    private static boolean isHarmless(@Nullable LabelExpression labels, @Nullable Expression properties) {
        return (labels == null || Conditions.cannotFail(new HasLabels(new Variable(""), labels)))
                && (properties == null
                        || Expressions.children(properties).stream().allMatch(Conditions::cannotFail));
    }

    private static boolean isHarmless(@Nullable Expression condition) {
        return condition == null || (Conditions.isTruthValue(condition) && Conditions.cannotFail(condition));
    }
}
