package org.ontograph.cypher.planner;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.graph.GraphStatistics;
import org.ontograph.cypher.plan.QueryPlan;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.routine.Library;
import org.ontograph.cypher.semantic.CheckedStatement;

/** Plans one statement. */
public final class Planner {
    private final Library library;
    private final GraphStatistics statistics;
    private final Guard guard;
    private final Map<String, Integer> timesNamed = new HashMap<>();
    private final Set<String> taken = new HashSet<>();
    private final IdentityHashMap<Expression, Set<String>> variablesRead = new IdentityHashMap<>();

    private Planner(Library library, GraphStatistics statistics, Guard guard) {
        this.guard = guard;
        this.library = library;
        this.statistics = statistics;
    }

    public static QueryPlan plan(CheckedStatement checked, Library library, GraphStatistics statistics, Guard guard) {
        Planner planner = new Planner(library, statistics, guard);
        Pipeline pipeline = new Pipeline(planner, Set.of());
        Map<String, String> columns =
                ClausePlanner.query(checked.statement().query(), pipeline, branch -> new Scope(planner));
        List<String> results = checked.columns().stream()
                .map(column -> requireNonNull(columns.get(column), column))
                .toList();
        return new QueryPlan(new Optimizer(library).optimize(pipeline.build(), results, true), results);
    }

    Library library() {
        return library;
    }

    /** Ordering a huge pattern takes long enough to need cancelling. */
    GraphStatistics statistics() {
        return statistics;
    }

    /** The variables that an expression reads, which ordering a pattern asks of the same conditions many times. */
    Set<String> variablesOf(Expression expression) {
        guard.poll();
        return variablesRead.computeIfAbsent(expression, Expressions::freeVariables);
    }

    /** A variable that the plan does not have yet, named after the hint. */
    String fresh(String hint) {
        String name = hint;
        while (!taken.add(name)) {
            name = hint + "_" + timesNamed.merge(hint, 1, Integer::sum);
        }
        return name;
    }

    String anonymous() {
        return fresh("anon");
    }
}
