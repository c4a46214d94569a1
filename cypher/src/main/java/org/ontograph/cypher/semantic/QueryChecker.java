package org.ontograph.cypher.semantic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Clause;
import org.ontograph.cypher.ast.Clause.CallProcedure;
import org.ontograph.cypher.ast.Clause.CallSubquery;
import org.ontograph.cypher.ast.Clause.Finish;
import org.ontograph.cypher.ast.Clause.LoadCsv;
import org.ontograph.cypher.ast.Clause.Match;
import org.ontograph.cypher.ast.Clause.Return;
import org.ontograph.cypher.ast.Clause.RunCommand;
import org.ontograph.cypher.ast.Clause.Unwind;
import org.ontograph.cypher.ast.Clause.With;
import org.ontograph.cypher.ast.CypherVersion;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.ast.Projection;
import org.ontograph.cypher.ast.Projection.Item;
import org.ontograph.cypher.ast.Query;
import org.ontograph.cypher.error.GqlStatus;
import org.ontograph.cypher.routine.Library;
import org.ontograph.cypher.semantic.QueryPosition.Role;

/** Checks a query clause by clause, handing each the scope that the one before it left. */
final class QueryChecker {

    private final Findings findings;
    private final ExpressionChecker expressions;
    private final MatchChecker matches;
    private final UpdateChecker updates;
    private final ProjectionChecker projections;
    private final CallChecker calls;
    private final CallSubqueryChecker subqueries;
    private final CompositeQueryChecker composition;
    private final SearchChecker searches;
    private boolean wroteOutsideBatches;

    QueryChecker(Findings findings, Library library) {
        this.findings = findings;
        this.expressions = new ExpressionChecker(findings, library, this);
        this.matches = new MatchChecker(findings, expressions);
        this.updates = new UpdateChecker(findings, expressions);
        this.projections = new ProjectionChecker(findings, expressions);
        this.calls = new CallChecker(findings, library, expressions);
        this.subqueries = new CallSubqueryChecker(findings, this, projections, expressions);
        this.searches = new SearchChecker(findings, expressions, matches, projections);
        this.composition = new CompositeQueryChecker(findings, this, expressions);
    }

    MatchChecker matches() {
        return matches;
    }

    CheckedQuery check(Query query, Scope outer, Role role) {
        boolean called = role == Role.CALL || role == Role.CALL_IMPORTING_WITH;
        QueryPosition place = new QueryPosition(
                role,
                false,
                called ? "CALL { RETURN ... }" : null,
                role == Role.EXPRESSION ? carried(outer, query) : Set.of());
        return check(
                query,
                clauses -> role == Role.CALL_IMPORTING_WITH
                        ? subqueries.importedByWith(clauses.get(0), outer)
                        : outer.inner(),
                place);
    }

    /** @param scopes gives the scope that a branch starts in */
    CheckedQuery check(Query query, Function<List<Clause>, Scope> scopes, QueryPosition place) {
        List<List<Clause>> branches = new ArrayList<>();
        Map<String, StaticType> columns = new LinkedHashMap<>();
        QueryPosition ofBranch = query.branches().size() > 1 ? place.repeated() : place;
        for (List<Clause> clauses : query.branches()) {
            CheckedQuery branch = clauses.get(0) instanceof Clause.Composite
                    ? composition.sequence(clauses, scopes.apply(clauses), ofBranch)
                    : new Branch(clauses, scopes.apply(clauses), ofBranch).check();
            if (!branches.isEmpty() && !branch.columns().keySet().equals(columns.keySet())) {
                throw findings.error("All sub queries in an UNION must have the same return column names", query)
                        .as(GqlStatus.INCOMPATIBLE_COLUMNS);
            }
            branch.columns().forEach((column, type) -> columns.merge(column, type, StaticType::or));
            branches.addAll(branch.query().branches());
        }
        return new CheckedQuery(new Query(branches, query.distinct()), columns);
    }

    /** In Cypher 5, each WITH of an EXISTS, COUNT or COLLECT carries these along, so its aggregates are grouped by them. */
    private Set<String> carried(Scope outer, Query query) {
        if (findings.version() != CypherVersion.CYPHER_5
                || query.branches().get(0).get(0) instanceof Clause.Composite) {
            return Set.of();
        }
        Set<String> used = new HashSet<>(Expressions.freeVariables(query));
        used.removeIf(variable -> !outer.has(variable));
        return used;
    }

    /** One list of clauses. */
    private final class Branch {
        private final List<Clause> clauses;
        private final QueryPosition place;
        private final boolean command;
        private final boolean standaloneCall;
        private final List<Clause> checked = new ArrayList<>();
        private Scope scope;

        Branch(List<Clause> clauses, Scope scope, QueryPosition place) {
            this.clauses = clauses;
            this.scope = scope;
            this.place = place;
            this.command = clauses.get(0) instanceof RunCommand;
            this.standaloneCall = place.role() == Role.STATEMENT
                    && !place.repeats()
                    && place.enclosure() == null
                    && scope.own().isEmpty()
                    && clauses.size() == 1
                    && clauses.get(0) instanceof CallProcedure;
        }

        CheckedQuery check() {
            for (Clause clause : clauses) {
                int writes = findings.writeCount();
                checked.addAll(
                        clause instanceof Clause.Search search
                                ? searches.check(search, scope)
                                : List.of(clause(clause)));
                boolean batched = clause instanceof CallSubquery call && call.batching() != null;
                wroteOutsideBatches |= place.role() == Role.STATEMENT && !batched && findings.writeCount() > writes;
            }
            boolean standalone = standaloneCall
                    || (command && (clauses.size() == 1 || (clauses.size() == 2 && clauses.get(1) instanceof With)));
            ClauseOrder.check(
                    clauses, standalone || (place.role() == Role.EXPRESSION && place.enclosure() == null), findings);
            if (standalone && !scope.own().isEmpty()) {
                checked.add(clause(new Return(new Projection(false, true, List.of(), null, List.of(), null, null))));
            }
            return new CheckedQuery(Query.of(checked), ClauseOrder.returns(checked) ? scope.own() : Map.of());
        }

        private Clause clause(Clause clause) {
            if (clause instanceof Match match) {
                return matches.check(match, scope);
            } else if (clause instanceof Return result) {
                return result(result);
            } else if (clause instanceof With with) {
                requireAliases(with.projection(), "WITH");
                return with(with.projection(), with.where(), with.projection().star() ? starOfWith() : place.carried());
            } else if (clause instanceof Clause.Filter filter) {
                return with(Projection.of(List.of()), filter.condition(), scope.visible());
            } else if (clause instanceof Clause.Let let) {
                return let(let);
            } else if (clause instanceof Unwind unwind) {
                StaticType element = expressions
                        .type(unwind.list(), ExpressionContext.in(scope))
                        .unwound();
                findings.declare(scope, unwind.variable(), element, unwind);
                return new Unwind(expressions.normalized(unwind.list()), unwind.variable());
            } else if (clause instanceof LoadCsv load) {
                Expression url = expressions.check(load.url(), StaticType.STRING, scope);
                StaticType row = load.withHeaders() ? StaticType.MAP : StaticType.STRING.list();
                findings.declare(scope, load.variable(), row, load);
                return new LoadCsv(url, load.withHeaders(), load.separator(), load.variable());
            } else if (clause instanceof CallProcedure call) {
                return calls.check(call, scope, standaloneCall);
            } else if (clause instanceof RunCommand run) {
                return calls.check(run, scope);
            } else if (clause instanceof CallSubquery call) {
                checkPlaceOfBatches(call);
                return subqueries.check(call, scope);
            }
            return clause instanceof Finish ? clause : updates.check(clause, scope);
        }

        private Clause with(Projection projection, @Nullable Expression where, Set<String> kept) {
            ProjectionChecker.Checked projected = project(projection, where, kept);
            return new With(projected.projection(), projected.where());
        }

        /** Its values do not see each other. */
        private Clause let(Clause.Let let) {
            List<Item> items =
                    new ArrayList<>(scope.visible().stream().map(Item::keeping).toList());
            Scope after = scope.copy();
            for (Item item : let.items()) {
                findings.declare(
                        after, item.name(), expressions.type(item.expression(), ExpressionContext.in(scope)), item);
                items.add(new Item(expressions.normalized(item.expression()), item.name(), true));
            }
            scope = after;
            return new With(Projection.of(items), null);
        }

        /** In Cypher 25 a constant is no grouping key, so that an aggregate over no rows still gives one. */
        private Set<String> starOfWith() {
            Set<String> star = scope.visible();
            if (findings.version() == CypherVersion.CYPHER_25) {
                star.removeIf(variable ->
                        scope.isConstant(variable) && !place.carried().contains(variable));
            }
            return star;
        }

        private Clause result(Return result) {
            Projection projection = result.projection();
            if (place.enclosure() != null) {
                requireAliases(projection, place.enclosure());
            }
            Set<String> star = projection.star() ? scope.visible() : new HashSet<>();
            if (place.role() == Role.CALL || place.role() == Role.STATEMENT) {
                star.removeIf(scope::inherits);
            }
            if (projection.star() && star.isEmpty()) {
                throw findings.error("RETURN * is not allowed when there are no variables in scope", result);
            }
            return new Return(project(projection, null, star).projection());
        }

        /** A star lists variables by name, but the columns of a command or a procedure in their own order. */
        private ProjectionChecker.Checked project(Projection projection, @Nullable Expression where, Set<String> kept) {
            List<String> sorted = new ArrayList<>(kept);
            if (!command && !standaloneCall) {
                Collections.sort(sorted);
            }
            ExplicitGrouping grouping = new ExplicitGrouping(findings, expressions.functions(), scope);
            if (grouping.isNeeded(projection, where)) {
                ExplicitGrouping.Split split = grouping.split(
                        projection,
                        ProjectionChecker.spelledOut(projection, projection.star() ? sorted : List.of()),
                        where);
                checked.add(with(split.grouping(), null, Set.of()));
                return enter(projections.check(split.result(), split.where(), scope, List.of()));
            }
            return enter(projections.check(projection, where, scope, sorted));
        }

        private ProjectionChecker.Checked enter(ProjectionChecker.Checked projected) {
            scope = projected.scope();
            return projected;
        }

        private void requireAliases(Projection projection, String enclosure) {
            for (Item item : projection.items()) {
                if (!item.aliased() && !(item.expression() instanceof Variable)) {
                    throw findings.error("Expression in " + enclosure + " must be aliased (use AS)", item)
                            .as(GqlStatus.UNALIASED_ITEM);
                }
            }
        }

        private void checkPlaceOfBatches(CallSubquery call) {
            if (call.batching() == null) {
                return;
            } else if (place.role() != Role.STATEMENT) {
                throw findings.error("CALL { ... } IN TRANSACTIONS nested in another subquery is not supported", call);
            } else if (place.repeats()) {
                throw findings.error("CALL { ... } IN TRANSACTIONS in a UNION or a WHEN is not supported", call);
            } else if (wroteOutsideBatches) {
                throw findings.error("CALL { ... } IN TRANSACTIONS after a write clause is not supported", call);
            }
        }
    }
}
