package org.ontograph.cypher.semantic;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ontograph.cypher.ast.Clause;
import org.ontograph.cypher.ast.Clause.Return;
import org.ontograph.cypher.ast.Clause.With;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Binary;
import org.ontograph.cypher.ast.Expression.BinaryOperator;
import org.ontograph.cypher.ast.Expression.Case;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.ListLiteral;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.Subscript;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expression.When;
import org.ontograph.cypher.ast.Projection;
import org.ontograph.cypher.ast.Projection.Item;
import org.ontograph.cypher.ast.Query;
import org.ontograph.cypher.error.GqlStatus;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.NullValue;

/** Spells out NEXT, braces and WHEN as the clauses that later stages know. */
final class CompositeQueryChecker {
    private final Findings findings;
    private final QueryChecker queries;
    private final ExpressionChecker expressions;

    CompositeQueryChecker(Findings findings, QueryChecker queries, ExpressionChecker expressions) {
        this.findings = findings;
        this.queries = queries;
        this.expressions = expressions;
    }

    /** Checks queries of which each takes the rows of the one before it. The result is one list of clauses. */
    CheckedQuery sequence(List<Clause> parts, Scope start, QueryPosition place) {
        List<Clause> clauses = new ArrayList<>();
        Scope scope = start;
        for (Clause part : parts.subList(0, parts.size() - 1)) {
            CheckedQuery checked = part(part, scope, place.within("RETURN followed by NEXT"));
            clauses.addAll(passingOn(checked.query().branches().get(0)));
            scope = scope.successor();
            checked.columns().forEach(scope::declare);
        }
        CheckedQuery last =
                part(parts.get(parts.size() - 1), scope, parts.size() == 1 ? place.within("{ RETURN ... }") : place);
        clauses.addAll(last.query().branches().get(0));
        return new CheckedQuery(Query.of(clauses), last.columns());
    }

    private CheckedQuery part(Clause part, Scope scope, QueryPosition place) {
        if (part instanceof Clause.Conditional conditional) {
            return conditional(
                    conditional, scope, place.within("WHEN ... THEN ...").repeated());
        }
        CheckedQuery checked = queries.check(((Clause.Block) part).query(), clauses -> scope.copy(), place);
        return checked.query().branches().size() == 1 ? checked : union(checked, scope);
    }

    /** A query that returns nothing leaves one row without variables, as there is at the start. */
    private List<Clause> passingOn(List<Clause> clauses) {
        List<Clause> passing = new ArrayList<>(clauses);
        if (clauses.get(clauses.size() - 1) instanceof Return result) {
            passing.set(passing.size() - 1, new With(result.projection(), null));
        } else {
            passing.removeIf(Clause.Finish.class::isInstance);
            passing.add(with(List.of(findings.hiddenItem("rows", aggregate("count", new Literal(BooleanValue.TRUE))))));
            passing.add(with(List.of()));
        }
        return passing;
    }

    /**
     * Each branch takes all the rows, so they wait in a list.
     *
     * <pre>WITH collect([a, b]) AS rows CALL (rows) { UNWIND rows AS row WITH row[0] AS a, row[1] AS b … UNION … }</pre>
     */
    private CheckedQuery union(CheckedQuery union, Scope scope) {
        List<String> variables = List.copyOf(scope.own().keySet());
        Item rows = findings.hiddenItem(
                "rows",
                aggregate(
                        "collect",
                        new ListLiteral(variables.stream()
                                .<Expression>map(Variable::new)
                                .toList())));
        String row = findings.hiddenName("row");
        List<Item> unpacked = new ArrayList<>();
        for (String variable : variables) {
            unpacked.add(new Item(new Subscript(new Variable(row), integer(unpacked.size())), variable, true));
        }
        List<List<Clause>> branches = new ArrayList<>();
        for (List<Clause> branch : union.query().branches()) {
            List<Clause> fed =
                    new ArrayList<>(List.of(new Clause.Unwind(new Variable(rows.name()), row), with(unpacked)));
            fed.addAll(branch);
            branches.add(fed);
        }
        List<String> imports = new ArrayList<>(scope.successor().visible());
        imports.add(rows.name());
        return returning(
                List.of(
                        with(List.of(rows)),
                        call(imports, new Query(branches, union.query().distinct()))),
                union.columns());
    }

    /**
     * The outermost CALL lets a row's choice see what earlier rows wrote. The innermost keeps an aggregate from giving a
     * row where its branch was not chosen.
     *
     * <pre>CALL (*) { WITH *, CASE WHEN a THEN 0 … END AS choice
     *     CALL (*) { WITH * WHERE choice = 0 CALL (*) { … } RETURN … UNION ALL … } RETURN … }</pre>
     */
    private CheckedQuery conditional(Clause.Conditional conditional, Scope scope, QueryPosition place) {
        List<When> choices = new ArrayList<>();
        for (Expression condition : conditional.conditions()) {
            choices.add(new When(
                    requireNonNull(expressions.checkCondition(condition, ExpressionContext.in(scope))),
                    integer(choices.size())));
        }
        Item choice = findings.hiddenItem("choice", new Case(choices, new Literal(NullValue.NULL)));
        List<String> visible = List.copyOf(scope.visible());
        Map<String, StaticType> columns = new LinkedHashMap<>();
        List<List<Clause>> branches = new ArrayList<>();
        for (Query query : conditional.queries()) {
            CheckedQuery checked = queries.check(query, clauses -> scope.conditional(), place);
            if (!branches.isEmpty() && !checked.columns().keySet().equals(columns.keySet())) {
                throw findings.error(
                                "All conditional queries must have the same return column names. Use `AS` to ensure columns have the same name.",
                                query)
                        .as(GqlStatus.INCOMPATIBLE_COLUMNS);
            }
            checked.columns().forEach((column, type) -> columns.merge(column, type, StaticType::or));
            Expression chosen = new Binary(BinaryOperator.EQUAL, new Variable(choice.name()), integer(branches.size()));
            branches.add(returning(
                            List.of(new With(Projection.of(List.of()), chosen), call(visible, checked.query())),
                            checked.columns())
                    .query()
                    .branches()
                    .get(0));
        }
        List<Item> items = new ArrayList<>(keeping(visible));
        items.add(choice);
        CheckedQuery ofOneRow = returning(
                List.of(with(items), call(items.stream().map(Item::name).toList(), new Query(branches, false))),
                columns);
        return returning(List.of(call(visible, ofOneRow.query())), columns);
    }

    private static CheckedQuery returning(List<Clause> clauses, Map<String, StaticType> columns) {
        List<Clause> all = new ArrayList<>(clauses);
        if (!columns.isEmpty()) {
            all.add(new Return(Projection.of(keeping(columns.keySet()))));
        }
        return new CheckedQuery(Query.of(all), columns);
    }

    private static List<Item> keeping(Collection<String> variables) {
        return variables.stream().map(Item::keeping).toList();
    }

    private static Clause call(List<String> imports, Query query) {
        return new Clause.CallSubquery(false, false, imports, query, null);
    }

    private static Clause with(List<Item> items) {
        return new With(Projection.of(items), null);
    }

    private static Expression aggregate(String function, Expression argument) {
        return new FunctionCall(function, false, List.of(argument));
    }

    private static Expression integer(int value) {
        return new Literal(new IntegerValue(value));
    }
}
