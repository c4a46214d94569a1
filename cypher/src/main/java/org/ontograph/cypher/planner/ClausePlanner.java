package org.ontograph.cypher.planner;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Clause;
import org.ontograph.cypher.ast.Clause.Batching;
import org.ontograph.cypher.ast.Clause.CallProcedure;
import org.ontograph.cypher.ast.Clause.CallSubquery;
import org.ontograph.cypher.ast.Clause.Finish;
import org.ontograph.cypher.ast.Clause.Foreach;
import org.ontograph.cypher.ast.Clause.LoadCsv;
import org.ontograph.cypher.ast.Clause.Match;
import org.ontograph.cypher.ast.Clause.Return;
import org.ontograph.cypher.ast.Clause.RunCommand;
import org.ontograph.cypher.ast.Clause.Unwind;
import org.ontograph.cypher.ast.Clause.With;
import org.ontograph.cypher.ast.Clause.Yield;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Projection;
import org.ontograph.cypher.ast.Query;
import org.ontograph.cypher.plan.NestedStep;
import org.ontograph.cypher.plan.NestedStep.Apply;
import org.ontograph.cypher.plan.NestedStep.Join;
import org.ontograph.cypher.plan.Plan;
import org.ontograph.cypher.plan.RowStep;
import org.ontograph.cypher.routine.Field;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.value.IntegerValue;

/** Plans a query, clause by clause. */
final class ClausePlanner {
    private static final Expression DEFAULT_TRANSACTION_ROWS = new Literal(new IntegerValue(1000));

    /** Ordering a pattern takes cubic time, and a script may have hundreds of MATCH clauses in a row. */
    private static final int MOST_CLAUSES_PLANNED_TOGETHER = 20;

    private final Pipeline pipeline;
    private Scope scope;
    private Map<String, String> columns = Map.of();

    private ClausePlanner(Pipeline pipeline, Scope scope) {
        this.pipeline = pipeline;
        this.scope = scope;
        scope.moveTo(pipeline);
    }

    /**
     * Adds a query's steps, and gives the variable of each column.
     *
     * @param scopes gives the scope that a branch starts in
     */
    static Map<String, String> query(Query query, Pipeline pipeline, Function<List<Clause>, Scope> scopes) {
        if (query.branches().size() == 1) {
            List<Clause> only = query.branches().get(0);
            return new ClausePlanner(pipeline, scopes.apply(only)).plan(only);
        }
        Map<String, String> united = new LinkedHashMap<>();
        List<Plan> branches = new ArrayList<>();
        for (List<Clause> clauses : query.branches()) {
            Pipeline branch = pipeline.nested();
            new ClausePlanner(branch, scopes.apply(clauses))
                    .plan(clauses)
                    .forEach((name, variable) -> branch.project(
                            united.computeIfAbsent(name, pipeline.planner()::fresh), new Variable(variable)));
            branches.add(branch.build());
        }
        List<String> variables = List.copyOf(united.values());
        pipeline.add(new NestedStep.Union(branches, variables));
        if (query.distinct() && !variables.isEmpty()) {
            pipeline.add(new RowStep.Distinct(variables));
        }
        return united;
    }

    private Map<String, String> plan(List<Clause> clauses) {
        int next = 0;
        while (next < clauses.size()) {
            if (ClauseMerging.isPlainMatch(clauses.get(next))) {
                next += matchTogether(
                        clauses.subList(next, Math.min(clauses.size(), next + MOST_CLAUSES_PLANNED_TOGETHER)));
            } else {
                add(clauses.get(next++));
            }
        }
        return columns;
    }

    /** Plans as many of the first clauses as make one pattern, and tells how many those are. */
    private int matchTogether(List<Clause> clauses) {
        QueryGraph graph = new QueryGraph();
        boolean passedWith = false;
        int taken = 0;
        for (Clause clause : clauses) {
            if (!graph.isDeterministic(pipeline.planner().library())
                    || (taken > 0 && ClauseMerging.followsList(clause, scope.names()))) {
                break;
            } else if (ClauseMerging.isPlainMatch(clause)
                    && (!passedWith || ClauseMerging.hasHarmlessConditions((Match) clause))) {
                PatternReader.read((Match) clause, scope, graph);
            } else if (ClauseMerging.passesThrough(clause)) {
                passThrough((With) clause, graph);
                passedWith = true;
            } else {
                break;
            }
            taken++;
        }
        MatchPlanner.plan(graph, pipeline);
        return taken;
    }

    private void passThrough(With with, QueryGraph graph) {
        Scope visible = scope.copy();
        Scope kept = scope.afterProjection();
        for (Projection.Item item : with.projection().items()) {
            String variable = scope.variable(((Variable) item.expression()).name());
            visible.alias(item.name(), variable);
            kept.alias(item.name(), variable);
        }
        if (with.where() != null) {
            graph.require(visible.resolve(with.where()));
        }
        scope = kept;
    }

    private void add(Clause clause) {
        if (clause instanceof Match match) {
            optionally(match.optional(), target -> match(match, target));
        } else if (clause instanceof Unwind unwind) {
            Expression list = pipeline.lift(scope.resolve(unwind.list()));
            pipeline.add(new RowStep.Unwind(list, scope.declare(unwind.variable())));
        } else if (clause instanceof With with) {
            project(with.projection(), with.where());
        } else if (clause instanceof Return result) {
            columns = project(result.projection(), null);
        } else if (clause instanceof LoadCsv load) {
            loadCsv(load);
        } else if (clause instanceof CallProcedure call) {
            Procedure procedure = requireNonNull(pipeline.planner().library().procedure(call.name()));
            optionally(
                    call.optional(),
                    target -> call(procedure, requireNonNull(call.arguments()), call.yields(), target));
        } else if (clause instanceof RunCommand run) {
            call(
                    pipeline.planner().library().command(run.command()),
                    run.command().arguments(),
                    run.yields(),
                    pipeline);
        } else if (clause instanceof CallSubquery call) {
            subquery(call);
        } else if (clause instanceof Foreach loop) {
            foreach(loop);
        } else if (!(clause instanceof Finish)) {
            new WritePlanner(pipeline, scope).add(clause);
        }
    }

    private void match(Match match, Pipeline target) {
        QueryGraph graph = new QueryGraph();
        PatternReader.read(match, scope, graph);
        MatchPlanner.plan(graph, target);
    }

    private void optionally(boolean optional, Consumer<Pipeline> steps) {
        if (optional) {
            Pipeline inner = pipeline.nested();
            steps.accept(inner);
            pipeline.add(Subqueries.apply(inner.build(), Join.OPTIONAL));
        } else {
            steps.accept(pipeline);
        }
    }

    private Map<String, String> project(Projection projection, @Nullable Expression where) {
        Map<String, String> projected = new ProjectionPlanner(pipeline, scope, projection).plan(where);
        scope = scope.afterProjection();
        projected.forEach(scope::alias);
        return projected;
    }

    private void loadCsv(LoadCsv load) {
        Expression url = pipeline.lift(scope.resolve(load.url()));
        Scope.CsvPosition position = scope.declareCsvPosition();
        pipeline.add(new RowStep.LoadCsv(
                url,
                load.withHeaders(),
                load.separator(),
                scope.declare(load.variable()),
                position.file(),
                position.line()));
    }

    private void call(Procedure procedure, List<Expression> arguments, Yield yields, Pipeline target) {
        List<Expression> resolved = target.liftAll(scope.resolveAll(arguments));
        List<String> names = procedure.columns().stream().map(Field::name).toList();
        List<RowStep.Yield> yielded = yields.items().stream()
                .map(item -> new RowStep.Yield(names.indexOf(item.column()), scope.declare(item.variable())))
                .toList();
        target.add(new RowStep.Call(procedure, resolved, yielded, null));
        if (yields.where() != null) {
            target.filter(scope.resolve(yields.where()));
        }
    }

    private static boolean isImportingWith(Clause first) {
        return first instanceof With with
                && with.projection().items().stream().anyMatch(item -> item.expression() instanceof Variable);
    }

    private void subquery(CallSubquery call) {
        Pipeline inner = pipeline.nested();
        Map<String, String> returned = new LinkedHashMap<>(query(call.query(), inner, branch -> {
            if (call.imports() != null) {
                return scope.importing(call.imports());
            }
            return isImportingWith(branch.get(0)) ? scope.lending() : scope.importing(List.of());
        }));
        returned.replaceAll((name, variable) -> inner.own(variable));
        Join join = returned.isEmpty() ? Join.UNIT : call.optional() ? Join.OPTIONAL : Join.INNER;
        Apply apply = Subqueries.apply(inner.build(), join);
        Batching batching = call.batching();
        if (batching == null) {
            pipeline.add(apply);
        } else {
            pipeline.add(new NestedStep.Transactions(
                    apply,
                    batching.rows() == null ? DEFAULT_TRANSACTION_ROWS : scope.resolve(batching.rows()),
                    batching.retrySeconds() == null ? null : scope.resolve(batching.retrySeconds()),
                    batching.onError(),
                    batching.statusVariable() == null ? null : scope.declare(batching.statusVariable())));
        }
        returned.forEach(scope::alias);
    }

    private void foreach(Foreach loop) {
        Pipeline elements = pipeline.nested();
        Expression list = elements.lift(scope.resolve(loop.list()));
        Scope inner = scope.copy();
        elements.add(new RowStep.Unwind(list, inner.declare(loop.variable())));
        Pipeline body = elements.nested();
        new ClausePlanner(body, inner).plan(loop.body());
        elements.add(Subqueries.apply(body.build(), Join.UNIT));
        pipeline.add(Subqueries.apply(elements.build(), Join.UNIT));
    }
}
