package org.ontograph.cypher.semantic;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Clause;
import org.ontograph.cypher.ast.Clause.Batching;
import org.ontograph.cypher.ast.Clause.CallSubquery;
import org.ontograph.cypher.ast.Clause.OnError;
import org.ontograph.cypher.ast.Clause.With;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.ast.Projection;
import org.ontograph.cypher.ast.Query;

/** Checks CALL subqueries: what they import, what they return, and their IN TRANSACTIONS. */
final class CallSubqueryChecker {
    private final Findings findings;
    private final QueryChecker queries;
    private final ProjectionChecker projections;
    private final ExpressionChecker expressions;

    CallSubqueryChecker(
            Findings findings, QueryChecker queries, ProjectionChecker projections, ExpressionChecker expressions) {
        this.expressions = expressions;
        this.findings = findings;
        this.queries = queries;
        this.projections = projections;
    }

    /** Declares the subquery's columns in the scope. */
    Clause check(CallSubquery call, Scope scope) {
        List<String> imports = call.importsAll() ? List.copyOf(scope.visible()) : call.imports();
        CheckedQuery checked;
        if (imports == null) {
            if (call.query().branches().stream().anyMatch(branch -> branch.get(0) instanceof Clause.Composite)) {
                throw findings.error(
                        "Not possible to enclose NEXT, WHEN or braces in 'CALL { ... }'. Use 'CALL () { ... }' instead.",
                        call);
            }
            findings.deprecatedImports(equivalentImports(call, scope), call);
            checked = queries.check(call.query(), scope, QueryPosition.Role.CALL_IMPORTING_WITH);
        } else {
            checked = queries.check(call.query(), imported(imports, scope, call), QueryPosition.Role.CALL);
        }
        call.query().branches().forEach(branch -> adviseOfShadowing(branch, imports, scope, call));
        checked.columns().forEach((column, type) -> {
            if (scope.has(column)) {
                throw findings.error("Variable `" + column + "` already declared in outer scope", call);
            }
            scope.declare(column, type);
        });
        Batching batching = call.batching() == null ? null : batching(call.batching(), scope);
        return new CallSubquery(call.optional(), false, imports, checked.query(), batching);
    }

    /** What a scope clause would name in place of the WITH that each branch starts with. */
    private static String equivalentImports(CallSubquery call, Scope outer) {
        Set<String> names = new LinkedHashSet<>();
        for (List<Clause> branch : call.query().branches()) {
            if (branch.get(0) instanceof With with) {
                if (with.projection().star()) {
                    return "*";
                }
                names.addAll(Expressions.freeVariables(Query.of(List.of(with))));
            }
        }
        names.retainAll(outer.visible());
        return String.join(", ", names);
    }

    private void adviseOfShadowing(
            List<Clause> branch, @Nullable List<String> imports, Scope outer, CallSubquery call) {
        Set<String> shadowed = new LinkedHashSet<>(Expressions.freeVariables(Query.of(branch)));
        shadowed.retainAll(outer.visible());
        if (imports != null) {
            imports.forEach(shadowed::remove);
        } else if (branch.get(0) instanceof With with) {
            shadowed.removeAll(
                    with.projection().star() ? outer.visible() : Expressions.freeVariables(Query.of(List.of(with))));
        }
        shadowed.forEach(variable -> findings.advise(Advice.SHADOWED_VARIABLE, variable, call));
    }

    private Scope imported(List<String> imports, Scope scope, CallSubquery call) {
        Scope imported = Scope.empty();
        for (String variable : imports) {
            StaticType type = scope.find(variable);
            if (type == null) {
                throw findings.undefinedVariable(variable, call);
            }
            imported.declare(variable, type);
        }
        return imported;
    }

    /** The scope in which a branch starts when it has no scope clause: what its leading WITH imports, if it does. */
    Scope importedByWith(Clause first, Scope outer) {
        Scope scope = Scope.empty();
        if (!(first instanceof With with)) {
            return scope;
        }
        Projection projection = with.projection();
        boolean imports = projection.star()
                || projection.items().stream()
                        .flatMap(item -> Expressions.freeVariables(item.expression()).stream())
                        .anyMatch(outer::has);
        if (!imports) {
            return scope;
        }
        String fault = importFault(with);
        if (fault != null) {
            throw findings.error(
                    "Importing WITH should consist only of simple references to outside variables. " + fault
                            + " is not allowed.",
                    with);
        }
        for (String variable : outer.visible()) {
            scope.declare(variable, Objects.requireNonNull(outer.find(variable)));
        }
        return scope;
    }

    private static @Nullable String importFault(With with) {
        Projection projection = with.projection();
        if (projection.items().stream().anyMatch(item -> !item.expression().equals(new Variable(item.name())))) {
            return "Aliasing or computing a value";
        } else if (projection.distinct()) {
            return "DISTINCT";
        } else if (!projection.order().isEmpty()) {
            return "ORDER BY";
        } else if (projection.skip() != null) {
            return "SKIP";
        } else if (projection.limit() != null) {
            return "LIMIT";
        }
        return with.where() != null ? "WHERE" : null;
    }

    private Batching batching(Batching batching, Scope scope) {
        String status = batching.statusVariable();
        if (status != null) {
            if (batching.onError() == OnError.FAIL) {
                throw findings.error(
                        "REPORT STATUS can only be used when specifying ON ERROR CONTINUE or ON ERROR BREAK", batching);
            }
            findings.declare(scope, status, StaticType.MAP, batching);
        }
        Expression retry = batching.retrySeconds();
        return new Batching(
                projections.rowCount(batching.rows(), "OF ... ROWS", 1),
                retry == null ? null : expressions.check(retry, StaticType.NUMBER, Scope.empty()),
                batching.onError(),
                status);
    }
}
