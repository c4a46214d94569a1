package org.ontograph.cypher.semantic;

import java.util.ArrayList;
import java.util.List;
import org.ontograph.cypher.ast.Clause;
import org.ontograph.cypher.ast.Clause.Finish;
import org.ontograph.cypher.ast.Clause.Match;
import org.ontograph.cypher.ast.Clause.Return;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Case;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.PatternComprehension;
import org.ontograph.cypher.ast.Expression.PatternExpression;
import org.ontograph.cypher.ast.Expression.Subquery;
import org.ontograph.cypher.ast.Expression.SubqueryKind;
import org.ontograph.cypher.ast.Expression.Subscript;
import org.ontograph.cypher.ast.Expression.Unary;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expression.When;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.ast.PathPattern.Element;
import org.ontograph.cypher.ast.PathPattern.Node;
import org.ontograph.cypher.ast.PathPattern.Selector;
import org.ontograph.cypher.ast.Projection;
import org.ontograph.cypher.ast.Projection.Item;
import org.ontograph.cypher.ast.Query;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.NullValue;

/** Checks the expressions that query the graph, and turns each of their spellings into a {@link Subquery}. */
final class SubqueryExpressionChecker {
    /** No variable in a statement starts with spaces unless it is quoted. */
    private static final String RESULT = "  result";

    private final Findings findings;
    private final ExpressionChecker expressions;
    private final QueryChecker queries;

    SubqueryExpressionChecker(Findings findings, ExpressionChecker expressions, QueryChecker queries) {
        this.findings = findings;
        this.expressions = expressions;
        this.queries = queries;
    }

    StaticType type(Subquery subquery, ExpressionContext site) {
        int writes = findings.writeCount();

        subquery.query().endings().forEach(last -> checkEnding(subquery, last));
        CheckedQuery checked = queries.check(subquery.query(), site.scope(), QueryPosition.Role.EXPRESSION);
        if (findings.writeCount() > writes) {
            throw findings.error(subquery.kind() + " cannot contain any updates", subquery);
        }

        expressions.replace(subquery, new Subquery(subquery.kind(), checked.query()));
        return switch (subquery.kind()) {
            case EXISTS -> StaticType.BOOLEAN;
            case COUNT -> StaticType.INTEGER;
            case COLLECT -> checked.columns().values().iterator().next().list();
        };
    }

    private void checkEnding(Subquery subquery, Clause last) {
        if (last instanceof Finish) {
            throw findings.error(subquery.kind() + " cannot contain a query ending with FINISH.", subquery);
        } else if (subquery.kind() == SubqueryKind.COLLECT
                && !(last instanceof Return result
                        && !result.projection().star()
                        && result.projection().items().size() == 1)) {
            throw findings.error("A Collect Expression must end with a single return column.", subquery);
        } else if (subquery.kind() == SubqueryKind.COUNT && subquery.query().distinct() && !(last instanceof Return)) {
            throw findings.error(
                    "Each part of a UNION in a COUNT must end with RETURN, unless it is a UNION ALL.", last);
        }
    }

    void predicate(PatternExpression predicate, ExpressionContext site) {
        Clause match = matchOfBound(predicate.pattern(), site);
        expressions.replace(predicate, new Subquery(SubqueryKind.EXISTS, Query.of(List.of(match))));
    }

    /** A pattern is a value only inside shortestPath or allShortestPaths. */
    StaticType type(PatternExpression expression, ExpressionContext site) {
        PathPattern pattern = expression.pattern();
        if (pattern.selector() == null) {
            throw findings.error(
                    "A pattern expression should only be used in order to test the existence of a pattern. It should"
                            + " therefore only be used in contexts that evaluate to a boolean, e.g. inside the function"
                            + " exists() or in a WHERE-clause. No other uses are allowed, instead they should be"
                            + " replaced by a pattern comprehension.",
                    expression);
        }
        List<Expression> ends = new ArrayList<>();
        for (Element element : pattern.elements()) {
            if (element instanceof Node node) {
                if (node.variable() == null) {
                    throw findings.error(
                            "A shortestPath(...) requires bound nodes when not part of a MATCH clause.", expression);
                }
                ends.add(new Variable(node.variable()));
            }
        }
        PathPattern checked = matchOfBound(pattern, site).patterns().get(0);
        PathPattern named = new PathPattern(RESULT, checked.selector(), checked.mode(), checked.elements());
        Expression paths = collect(new Match(false, List.of(named), null), new Variable(RESULT));
        boolean single = pattern.selector().kind() == Selector.Kind.SHORTEST_PATH_FUNCTION;
        expressions.replace(
                expression, single ? new Subscript(paths, new Literal(new IntegerValue(0))) : nullIfAnyIs(ends, paths));
        return single ? StaticType.PATH : StaticType.PATH.list();
    }

    StaticType type(PatternComprehension comprehension, ExpressionContext site) {
        Scope scope = site.scope().inner();
        Match match = queries.matches()
                .check(new Match(false, List.of(comprehension.pattern()), comprehension.where()), scope);
        StaticType result = expressions.type(comprehension.result(), ExpressionContext.in(scope));
        expressions.replace(comprehension, collect(match, expressions.normalized(comprehension.result())));
        return result.list();
    }

    private Match matchOfBound(PathPattern pattern, ExpressionContext site) {
        Scope scope = site.scope().inner();
        Match match = queries.matches().check(new Match(false, List.of(pattern), null), scope);
        for (String variable : scope.own().keySet()) {
            if (!site.scope().has(variable)) {
                throw findings.error(
                        "PatternExpressions are not allowed to introduce new variables: '" + variable + "'.", pattern);
            }
        }
        return match;
    }

    private static Expression nullIfAnyIs(List<Expression> operands, Expression otherwise) {
        List<When> branches = operands.stream()
                .map(operand ->
                        new When(new Unary(Expression.UnaryOperator.IS_NULL, operand), new Literal(NullValue.NULL)))
                .toList();
        return new Case(branches, otherwise);
    }

    private static Expression collect(Match match, Expression result) {
        Projection projection = Projection.of(List.of(new Item(result, RESULT, true)));
        return new Subquery(SubqueryKind.COLLECT, Query.of(List.of(match, new Return(projection))));
    }
}
