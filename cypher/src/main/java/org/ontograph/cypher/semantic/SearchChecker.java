package org.ontograph.cypher.semantic;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.ontograph.cypher.ast.Clause;
import org.ontograph.cypher.ast.Clause.Match;
import org.ontograph.cypher.ast.Clause.Return;
import org.ontograph.cypher.ast.Clause.RunCommand;
import org.ontograph.cypher.ast.Clause.Yield;
import org.ontograph.cypher.ast.Clause.YieldItem;
import org.ontograph.cypher.ast.Command;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Binary;
import org.ontograph.cypher.ast.Expression.BinaryOperator;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.MapEntry;
import org.ontograph.cypher.ast.Expression.MapLiteral;
import org.ontograph.cypher.ast.Expression.Parameter;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.ExpressionText;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.ast.Projection;
import org.ontograph.cypher.ast.Projection.Item;
import org.ontograph.cypher.ast.Query;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.StringValue;

/**
 * Checks a MATCH with a SEARCH, and spells it out as a command that yields the hits and a MATCH that starts from them.
 * An OPTIONAL MATCH becomes an optional subquery of the two.
 */
final class SearchChecker {
    private static final StaticType VECTORS = StaticType.VECTOR.or(StaticType.NUMBER.list());
    private static final Expression NULL = new Literal(NullValue.NULL);

    private final Findings findings;
    private final ExpressionChecker expressions;
    private final MatchChecker matches;
    private final ProjectionChecker projections;

    SearchChecker(
            Findings findings, ExpressionChecker expressions, MatchChecker matches, ProjectionChecker projections) {
        this.findings = findings;
        this.expressions = expressions;
        this.matches = matches;
        this.projections = projections;
    }

    /** Declares the variables in the scope. */
    List<Clause> check(Clause.Search search, Scope scope) {
        List<String> outer = List.copyOf(scope.visible());
        StaticType type = typeOfVariable(search);
        Command command = command(search, type, scope);
        String hit = scope.has(search.variable()) ? findings.hiddenName("hit") : search.variable();
        List<YieldItem> yielded = new ArrayList<>(List.of(new YieldItem("entity", hit)));
        findings.use(scope, search.variable(), type, search);
        if (search.score() != null) {
            findings.declare(scope, search.score(), StaticType.FLOAT, search);
            yielded.add(new YieldItem("score", search.score()));
        }
        Expression same = hit.equals(search.variable())
                ? null
                : new Binary(BinaryOperator.EQUAL, new Variable(hit), new Variable(search.variable()));
        Match match = matches.check(search.match(), scope);
        List<Clause> clauses = new ArrayList<>(List.of(
                new RunCommand(command, new Yield(false, yielded, same)),
                new Match(false, match.patterns(), match.where())));
        if (!match.optional()) {
            return clauses;
        }
        List<Item> found = Stream.concat(Stream.of(hit), scope.visible().stream())
                .distinct()
                .filter(variable -> !outer.contains(variable))
                .map(Item::keeping)
                .toList();
        clauses.add(new Return(Projection.of(found)));
        return List.of(new Clause.CallSubquery(true, false, outer, Query.of(clauses), null));
    }

    private StaticType typeOfVariable(Clause.Search search) {
        for (PathPattern pattern : search.match().patterns()) {
            StaticType type = MatchVariables.of(pattern).get(search.variable());
            if (type != null) {
                return type;
            }
        }
        throw findings.undefinedVariable(search.variable(), search);
    }

    private Command command(Clause.Search search, StaticType type, Scope scope) {
        boolean ofNodes = type.is(StaticType.NODE);
        List<MapEntry> parameters = new ArrayList<>();
        Expression filter = NULL;
        if (search.filter() != null) {
            Expression checked = requireNonNull(expressions.checkCondition(
                    search.filter(), ExpressionContext.in(scope).looping(search.variable(), type)));
            if (Expressions.anyPart(checked, Expression.Subquery.class::isInstance)) {
                throw findings.error(
                        "The WHERE inside a SEARCH cannot hold a pattern or a subquery. Test that after the SEARCH.",
                        search.filter());
            }
            Map<String, String> local = Map.of(search.variable(), ofNodes ? "node" : "relationship");
            filter = new Literal(new StringValue(ExpressionText.of(parameterized(checked, local, parameters))));
        }
        return new Command.SearchIndex(
                search.kind(),
                ofNodes ? Entity.NODE : Entity.RELATIONSHIP,
                expressions.check(search.index(), StaticType.STRING, scope),
                expressions.check(
                        search.query(), search.kind() == Command.IndexKind.VECTOR ? VECTORS : StaticType.STRING, scope),
                expressions.check(search.analyzer(), StaticType.STRING, scope),
                Objects.requireNonNullElse(
                        projections.rowCount(search.skip(), "SKIP", 0), new Literal(new IntegerValue(0))),
                requireNonNull(projections.rowCount(search.limit(), "LIMIT", 0)),
                filter,
                new MapLiteral(parameters));
    }

    /**
     * The filter runs as a statement of its own, so each part that does not depend on the entity becomes a parameter.
     *
     * @param local the name that each of the filter's own variables has there
     */
    private Expression parameterized(Expression expression, Map<String, String> local, List<MapEntry> parameters) {
        if (Collections.disjoint(Expressions.freeVariables(expression), local.keySet())) {
            parameters.add(new MapEntry("value" + parameters.size(), expression));
            return new Parameter(parameters.get(parameters.size() - 1).key());
        } else if (expression instanceof Variable variable) {
            return new Variable(requireNonNull(local.get(variable.name())));
        }
        Map<String, String> inner = new HashMap<>(local);
        for (String variable : Expressions.localVariables(expression)) {
            if (Expressions.freeVariables(expression).contains(variable) || local.containsValue(variable)) {
                throw findings.error(
                        "Inside the WHERE of a SEARCH, the variable `" + variable + "` needs another name.",
                        expression);
            }
            inner.put(variable, variable);
        }
        return Expressions.mapChildren(expression, child -> parameterized(child, inner, parameters));
    }
}
