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
import org.ontograph.cypher.ast.Rules;
import org.ontograph.cypher.ast.Rules.Rule;
import org.ontograph.cypher.graph.GraphStatistics;
import org.ontograph.cypher.graph.IndexCatalog;
import org.ontograph.cypher.plan.MatchStep.RangeSeek;
import org.ontograph.cypher.plan.QueryPlan;
import org.ontograph.cypher.planner.cardinality.CardinalityModel;
import org.ontograph.cypher.planner.cardinality.RowEstimator;
import org.ontograph.cypher.planner.cardinality.Selectivity;
import org.ontograph.cypher.planner.cardinality.VariableFacts;
import org.ontograph.cypher.planner.join.JoinContext;
import org.ontograph.cypher.result.QueryType;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.routine.Library;
import org.ontograph.cypher.semantic.CheckedStatement;
import org.ontograph.cypher.value.Value;

/** Plans one statement. */
public final class Planner {
    private final Library library;
    private final GraphStatistics statistics;
    private final Rules rules;
    private final boolean writes;
    private final VariableFacts facts = new VariableFacts();
    private final RowEstimator estimator;
    private final JoinContext informed;
    private final JoinContext guessing;
    private final Guard guard;
    private final Map<String, List<String>> declaredLabels;
    private final Map<String, Integer> timesNamed = new HashMap<>();
    private final Set<String> taken = new HashSet<>();
    private final IdentityHashMap<Expression, Set<String>> variablesRead = new IdentityHashMap<>();

    private Planner(
            CheckedStatement checked, Library library, IndexCatalog indexes, GraphStatistics statistics, Guard guard) {
        this.guard = guard;
        this.library = library;
        this.rules = checked.statement().rules();
        this.statistics = rules.allows(Rule.STATISTICS) ? statistics : GraphStatistics.UNKNOWN;
        this.writes = checked.type() != QueryType.READ;
        this.declaredLabels = writes ? indexes.declaredLabels() : Map.of();
        CardinalityModel model = new CardinalityModel(facts, this.statistics);
        this.estimator = new RowEstimator(model, Map.of());
        this.informed = joinContext(model, indexes);
        this.guessing = joinContext(new CardinalityModel(facts, GraphStatistics.UNKNOWN), indexes);
    }

    public static QueryPlan plan(
            CheckedStatement checked, Library library, IndexCatalog indexes, GraphStatistics statistics, Guard guard) {
        Planner planner = new Planner(checked, library, indexes, statistics, guard);
        Pipeline pipeline = Pipeline.root(planner, planner.estimator);
        Map<String, String> columns =
                ClausePlanner.query(checked.statement().query(), pipeline, branch -> new Scope(pipeline));
        List<String> results = checked.columns().stream()
                .map(column -> requireNonNull(columns.get(column), column))
                .toList();
        return new QueryPlan(new Optimizer(library).optimize(pipeline.build(), results, true), results, planner.rules);
    }

    Library library() {
        return library;
    }

    Map<String, List<String>> declaredLabels() {
        return declaredLabels;
    }

    Rules rules() {
        return rules;
    }

    boolean writes() {
        return writes;
    }

    VariableFacts facts() {
        return facts;
    }

    /** Goes by the graph's statistics, which may first have to be sampled. */
    JoinContext informed() {
        return informed;
    }

    JoinContext guessing() {
        return guessing;
    }

    RangeSeek withSample(RangeSeek seek) {
        List<Value> sample = rules.forces(Rule.RANGE_SEEK)
                ? List.of()
                : statistics
                        .values(seek.entity(), seek.names().get(0), seek.key())
                        .sample();
        return new RangeSeek(seek.scan(), seek.key(), seek.range(), sample);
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

    private JoinContext joinContext(CardinalityModel model, IndexCatalog indexes) {
        return new JoinContext(
                model, new Selectivity(model, estimator.listSizes(), Map.of()), indexes, library, rules, guard);
    }
}
