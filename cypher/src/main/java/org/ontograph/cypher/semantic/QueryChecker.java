package org.ontograph.cypher.semantic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.ast.Projection;
import org.ontograph.cypher.ast.Projection.Item;
import org.ontograph.cypher.ast.Query;
import org.ontograph.cypher.routine.Library;

/** Checks a query clause by clause, handing each the scope that the one before it left. */
final class QueryChecker {
    /** Where a query stands, which decides what it sees and how it may end. */
    enum Role {
        STATEMENT,
        CALL,
        CALL_IMPORTING_WITH,
        EXPRESSION
    }

    private final Findings findings;
    private final ExpressionChecker expressions;
    private final MatchChecker matches;
    private final UpdateChecker updates;
    private final ProjectionChecker projections;
    private final CallChecker calls;
    private final CallSubqueries subqueries;

    QueryChecker(Findings findings, Library library) {
        this.findings = findings;
        this.expressions = new ExpressionChecker(findings, library, this);
        this.matches = new MatchChecker(findings, expressions);
        this.updates = new UpdateChecker(findings, expressions);
        this.projections = new ProjectionChecker(findings, expressions);
        this.calls = new CallChecker(findings, library, expressions);
        this.subqueries = new CallSubqueries(findings, this, projections);
    }

    MatchChecker matches() {
        return matches;
    }

    CheckedQuery check(Query query, Scope outer, Role role) {
        List<List<Clause>> branches = new ArrayList<>();
        Map<String, StaticType> columns = new LinkedHashMap<>();
        Set<String> carried = role == Role.EXPRESSION ? usedFrom(outer, query) : Set.of();
        for (List<Clause> clauses : query.branches()) {
            Scope start =
                    role == Role.CALL_IMPORTING_WITH ? subqueries.importedByWith(clauses.get(0), outer) : outer.inner();
            Branch branch = new Branch(clauses, start, role, query.branches().size() > 1, carried);
            Map<String, StaticType> returned = branch.check();
            if (!branches.isEmpty() && !returned.keySet().equals(columns.keySet())) {
                throw findings.error("All sub queries in an UNION must have the same return column names", query);
            }
            returned.forEach((column, type) -> columns.merge(column, type, StaticType::or));
            branches.add(branch.checked);
        }
        return new CheckedQuery(new Query(branches, query.distinct()), columns);
    }

    /** Each WITH of an EXISTS, COUNT or COLLECT carries these along, so its aggregates are grouped by them. */
    private static Set<String> usedFrom(Scope outer, Query query) {
        Set<String> used = new HashSet<>(Expressions.freeVariables(query));
        used.removeIf(variable -> !outer.has(variable));
        return used;
    }

    /** One list of clauses. */
    private final class Branch {
        private final List<Clause> clauses;
        private final Role role;
        private final boolean inUnion;
        private final Set<String> carried;
        private final boolean command;
        private final boolean standaloneCall;
        private final List<Clause> checked = new ArrayList<>();
        private Scope scope;
        private boolean wroteOutsideBatches;

        Branch(List<Clause> clauses, Scope scope, Role role, boolean inUnion, Set<String> carried) {
            this.carried = carried;
            this.clauses = clauses;
            this.scope = scope;
            this.role = role;
            this.inUnion = inUnion;
            this.command = clauses.get(0) instanceof RunCommand;
            this.standaloneCall = role == Role.STATEMENT
                    && !inUnion
                    && clauses.size() == 1
                    && clauses.get(0) instanceof CallProcedure;
        }

        /** Gives the columns. */
        Map<String, StaticType> check() {
            for (Clause clause : clauses) {
                int writes = findings.writeCount();
                checked.add(clause(clause));
                boolean batched = clause instanceof CallSubquery call && call.batching() != null;
                wroteOutsideBatches |= !batched && findings.writeCount() > writes;
            }
            ClauseOrder.check(clauses, command || standaloneCall || role == Role.EXPRESSION, findings);
            if ((command || standaloneCall)
                    && !ClauseOrder.returns(clauses)
                    && !scope.own().isEmpty()) {
                checked.add(clause(new Return(new Projection(false, true, List.of(), List.of(), null, null))));
            }
            return ClauseOrder.returns(checked) ? scope.own() : Map.of();
        }

        private Clause clause(Clause clause) {
            if (clause instanceof Match match) {
                return matches.check(match, scope);
            } else if (clause instanceof Return result) {
                return result(result);
            } else if (clause instanceof With with) {
                requireAliases(with.projection(), "WITH");
                ProjectionChecker.Checked projected = project(
                        with.projection(), with.where(), with.projection().star() ? scope.visible() : carried);
                return new With(projected.projection(), projected.where());
            } else if (clause instanceof Unwind unwind) {
                StaticType element =
                        expressions.type(unwind.list(), Site.in(scope)).unwound();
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

        private Clause result(Return result) {
            Projection projection = result.projection();
            if (role == Role.CALL || role == Role.CALL_IMPORTING_WITH) {
                requireAliases(projection, "CALL { RETURN ... }");
            }
            Set<String> star = projection.star() ? scope.visible() : new HashSet<>();
            if (role == Role.CALL) {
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
            ProjectionChecker.Checked projected = projections.check(projection, where, scope, sorted);
            scope = projected.scope();
            return projected;
        }

        private void requireAliases(Projection projection, String place) {
            for (Item item : projection.items()) {
                if (!item.aliased() && !(item.expression() instanceof Variable)) {
                    throw findings.error("Expression in " + place + " must be aliased (use AS)", item);
                }
            }
        }

        private void checkPlaceOfBatches(CallSubquery call) {
            if (call.batching() == null) {
                return;
            } else if (role != Role.STATEMENT) {
                throw findings.error("CALL { ... } IN TRANSACTIONS nested in another subquery is not supported", call);
            } else if (inUnion) {
                throw findings.error("CALL { ... } IN TRANSACTIONS in a UNION is not supported", call);
            } else if (wroteOutsideBatches) {
                throw findings.error("CALL { ... } IN TRANSACTIONS after a write clause is not supported", call);
            }
        }
    }
}
