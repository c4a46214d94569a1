package org.ontograph.cypher.planner.cardinality;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.Property;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.GraphStatistics;
import org.ontograph.cypher.plan.Conditions;
import org.ontograph.cypher.plan.Connection;
import org.ontograph.cypher.plan.MatchStep;
import org.ontograph.cypher.plan.MatchStep.Ends;
import org.ontograph.cypher.plan.MatchStep.Expand;
import org.ontograph.cypher.plan.MatchStep.NodesIn;
import org.ontograph.cypher.plan.MatchStep.Reach;
import org.ontograph.cypher.plan.MatchStep.Seek;
import org.ontograph.cypher.plan.MatchStep.SeekById;
import org.ontograph.cypher.plan.MatchStep.Shortest;
import org.ontograph.cypher.plan.NestedStep;
import org.ontograph.cypher.plan.NestedStep.Apply;
import org.ontograph.cypher.plan.NestedStep.HashJoin;
import org.ontograph.cypher.plan.NestedStep.Rollup;
import org.ontograph.cypher.plan.NestedStep.Transactions;
import org.ontograph.cypher.plan.NestedStep.Union;
import org.ontograph.cypher.plan.Plan;
import org.ontograph.cypher.plan.Pushed;
import org.ontograph.cypher.plan.RowStep.Aggregate;
import org.ontograph.cypher.plan.RowStep.Aggregation;
import org.ontograph.cypher.plan.RowStep.Call;
import org.ontograph.cypher.plan.RowStep.Distinct;
import org.ontograph.cypher.plan.RowStep.Filter;
import org.ontograph.cypher.plan.RowStep.LoadCsv;
import org.ontograph.cypher.plan.RowStep.Project;
import org.ontograph.cypher.plan.RowStep.Slice;
import org.ontograph.cypher.plan.RowStep.Unwind;
import org.ontograph.cypher.plan.Step;
import org.ontograph.cypher.plan.WriteStep;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.Value;

/** Follows the steps of a plan, and estimates the rows after each: for all the plan's arguments together. */
public final class RowEstimator {
    private static final double ROWS_OF_A_CALL = 100;
    private static final double ROWS_OF_A_FILE = 10_000;
    private static final double UNKNOWN_LIMIT = 100;
    private static final double MOST_ROWS = 1e18;

    /** What the estimators of one statement's plans share. */
    private static final class Shared {
        final Map<String, Double> listSizes = new HashMap<>();
        final Map<String, Double> distinctValues = new HashMap<>();
        final IdentityHashMap<Step, Double> rowsAfter = new IdentityHashMap<>();
    }

    /** When a variable was bound, and the fewest rows that there have been since. */
    private record Origin(int place, double rows) {}

    private final Map<String, Origin> origins = new HashMap<>();
    private final Shared shared;
    private final CardinalityModel model;
    private final Selectivity selectivity;
    private final Map<String, Value> parameters;
    private final double arguments;

    /** Of the nodes that a step has bound, the share that has the labels which a later step will ask for. */
    private final Map<String, Double> untestedLabels = new HashMap<>();

    /** For a node that was not singled out, the greatest skew of the relationships that were followed to or from it. */
    private final Map<String, Double> skews = new HashMap<>();

    private double rows;

    /** For the plan of a whole statement. */
    public RowEstimator(CardinalityModel model, Map<String, Value> parameters) {
        this(new Shared(), model, parameters, 1);
    }

    private RowEstimator(Shared shared, CardinalityModel model, Map<String, Value> parameters, double arguments) {
        this.shared = shared;
        this.model = model;
        this.selectivity = new Selectivity(model, shared.listSizes, parameters);
        this.parameters = parameters;
        this.arguments = arguments;
        this.rows = arguments;
    }

    /** An estimator that has followed a finished plan. */
    public static RowEstimator of(Plan plan, GraphStatistics statistics, Map<String, Value> parameters) {
        VariableFacts facts = new VariableFacts();
        plan.steps().forEach(facts::observeAll);
        RowEstimator estimator = new RowEstimator(new CardinalityModel(facts, statistics), parameters);
        plan.steps().forEach(estimator::follow);
        return estimator;
    }

    /** For a plan within this one, which runs for so many rows. */
    public RowEstimator nested(double argumentRows) {
        return new RowEstimator(shared, model, parameters, argumentRows);
    }

    public double rows() {
        return rows;
    }

    public double rowsAfter(Step step) {
        return shared.rowsAfter.getOrDefault(step, 0.0);
    }

    /** The rows of all steps together. */
    public double rowsHandled() {
        return shared.rowsAfter.entrySet().stream()
                .mapToDouble(step -> step.getKey() instanceof Pushed ? 0 : step.getValue())
                .sum();
    }

    public Map<String, Double> listSizes() {
        return shared.listSizes;
    }

    /** How many different values a variable has in the present rows. */
    public double distinct(String variable) {
        return Math.min(rows, shared.distinctValues.getOrDefault(variable, rows));
    }

    public void follow(Step step) {
        if (step instanceof Pushed pushed) {
            pushed.original().forEach(this::follow);
        } else {
            rows = Math.min(MOST_ROWS, rowsOf(step));
            origins.replaceAll((variable, origin) -> new Origin(origin.place(), Math.min(origin.rows(), rows)));
            step.binds().forEach(variable -> origins.putIfAbsent(variable, new Origin(origins.size(), rows)));
            noteDistinctValues(step);
        }
        shared.rowsAfter.put(step, rows);
    }

    private double rowsOf(Step step) {
        if (step instanceof MatchStep match) {
            return rows * fanout(match);
        } else if (step instanceof NestedStep nested) {
            return rowsOf(nested);
        } else if (step instanceof Filter filter) {
            return Conditions.conjuncts(filter.condition()).stream()
                    .mapToDouble(this::kept)
                    .reduce(rows, (left, share) -> left * share);
        } else if (step instanceof Unwind unwind) {
            return rows * selectivity.size(unwind.list());
        } else if (step instanceof Aggregate aggregate) {
            double groups = aggregate.keys().isEmpty() ? arguments : groups(aggregate.keys());
            aggregate.aggregations().forEach(each -> noteListSize(each, groups));
            return groups;
        } else if (step instanceof Distinct distinct) {
            return groups(distinct.keys());
        } else if (step instanceof Slice slice && slice.limit() != null) {
            double limit =
                    selectivity.known(slice.limit()) instanceof IntegerValue known ? known.asDouble() : UNKNOWN_LIMIT;
            return Math.min(rows, arguments * Math.max(0, limit));
        } else if (step instanceof Call call && !call.yields().isEmpty()) {
            return rows * ROWS_OF_A_CALL;
        } else if (step instanceof WriteStep.Merge merge) {
            return Math.max(rows, rowsOf(merge.match(), rows));
        }
        return step instanceof LoadCsv ? rows * ROWS_OF_A_FILE : rows;
    }

    private double rowsOf(NestedStep step) {
        double given = step instanceof HashJoin ? 1 : rows;
        double inner = step.subplans().stream()
                .mapToDouble(plan -> rowsOf(plan, given))
                .sum();
        if (step instanceof HashJoin join) {
            return rows * joined(join, inner);
        } else if (step instanceof Rollup rollup) {
            shared.listSizes.put(rollup.variable(), inner / Math.max(1, rows));
            return rows;
        } else if (step instanceof NestedStep.FactorizedCount count) {
            return count.pattern().keys().isEmpty() ? rows : inner;
        } else if (step instanceof Union) {
            return inner;
        }
        double matched = rows * -Math.expm1(-inner / Math.max(Double.MIN_NORMAL, rows));
        return switch ((step instanceof Transactions batches ? batches.apply() : (Apply) step).join()) {
            case INNER -> inner;
            case OPTIONAL -> inner + rows - matched;
            case UNIT -> rows;
            case SEMI -> matched;
            case ANTI -> rows - matched;
        };
    }

    /** How many rows of its table each row meets. Properties may depend on each other, so only one of them counts. */
    private double joined(HashJoin join, double table) {
        double byProperty = 1;
        double byNodes = 1;
        int nodes = 0;
        for (Expression key : join.probeKeys()) {
            double values = selectivity.distinct(key).orElse(Math.max(1, table));
            if (key instanceof Variable variable && model.facts().isNode(variable.name())) {
                byNodes *= values;
                nodes++;
            } else {
                byProperty = Math.max(byProperty, values);
            }
        }
        double matches = table / Math.max(byNodes, byProperty);
        return nodes > 1 ? Correlation.ofClosingConnection(matches) : matches;
    }

    private double rowsOf(Plan plan, double argumentRows) {
        RowEstimator inner = nested(argumentRows);
        plan.steps().forEach(inner::follow);
        return inner.rows;
    }

    private double fanout(MatchStep step) {
        if (step instanceof MatchStep.Lookup lookup) {
            return found(lookup);
        } else if (step instanceof Shortest shortest) {
            return (shortest.into() ? 1 : model.nodes(shortest.route().last()))
                    * (shortest.selector().count() instanceof Expression.Literal count
                                    && count.value() instanceof IntegerValue paths
                            ? paths.asDouble()
                            : 1);
        } else if (step instanceof Ends ends) {
            return ends.direction() == Direction.BOTH ? 2 : 1;
        }
        return model.facts().connectionsOf(step).stream()
                .mapToDouble(connection -> followed(step, connection))
                .findFirst()
                .orElse(1);
    }

    private double found(MatchStep.Lookup lookup) {
        Variable variable = new Variable(lookup.variable());
        if (lookup instanceof SeekById seek) {
            return seek.ids().anyOf() ? selectivity.size(seek.ids().value()) : 1;
        } else if (lookup instanceof NodesIn nodes) {
            return nodes.nodes().anyOf() ? selectivity.size(nodes.nodes().value()) : 1;
        }
        double all = model.count(lookup.entity(), lookup.names());
        untestedLabels.put(lookup.variable(), Math.min(1, model.entities(lookup.variable()) / all));
        if (lookup instanceof Seek seek) {
            return seek.keys().stream()
                    .mapToDouble(key -> selectivity.of(new Property(variable, key.property()), key.choice()))
                    .reduce(all, (left, share) -> left * share);
        }
        // For a range, the filter that follows has the bounds.
        skews.put(lookup.variable(), 1.0);
        return all;
    }

    private double followed(MatchStep step, Connection connection) {
        double matching = model.matches(connection) / model.nodes(connection.from());
        double starts = Objects.requireNonNullElse(untestedLabels.remove(connection.from()), 1.0) * skew(connection);
        if (step instanceof Expand expand && expand.into()) {
            double chance = matching / Math.max(1, model.nodes(connection.to()));
            return Math.min(
                    Math.max(1, chance),
                    starts * skew(connection.reversed()) * Correlation.ofClosingConnection(chance));
        }
        double degree = model.degree(connection);
        untestedLabels.put(connection.to(), matching / degree);
        skews.put(connection.to(), model.skew(connection.reversed()));
        return starts * (step instanceof Reach ? Math.min(degree, model.nodes(connection.to())) : degree);
    }

    private double skew(Connection connection) {
        double skew = model.skew(connection);
        Double greatest = skews.get(connection.from());
        if (greatest == null) {
            return Correlation.ofChosenNode(skew);
        }
        skews.put(connection.from(), Math.max(greatest, skew));
        return Correlation.ofFurtherConnection(greatest, skew);
    }

    private double kept(Expression condition) {
        String labelled = selectivity.labelledNode(condition);
        return labelled == null
                ? selectivity.of(condition)
                : Objects.requireNonNullElse(untestedLabels.remove(labelled), 1.0);
    }

    private double groups(List<String> keys) {
        return Math.min(rows, arguments * combinations(keys));
    }

    /** Variables have no more combinations than there were rows at any step since the last of them was bound. */
    private double combinations(Collection<String> variables) {
        double product = 1;
        for (String variable : variables.stream()
                .sorted(Comparator.comparingInt(each -> originOf(each).place()))
                .toList()) {
            product = Math.max(
                    1,
                    Math.min(
                            product * Math.max(1, distinct(variable)),
                            originOf(variable).rows()));
        }
        return product;
    }

    private Origin originOf(String variable) {
        return origins.getOrDefault(variable, new Origin(-1, arguments));
    }

    private void noteListSize(Aggregation aggregation, double groups) {
        FunctionCall call = aggregation.call();
        double size = rows / Math.max(1, groups);
        shared.listSizes.put(
                aggregation.variable(),
                call.distinct() ? Math.min(size, distinct(call.arguments().get(0))) : size);
    }

    private void noteDistinctValues(Step step) {
        if (step instanceof Project project) {
            project.bindings().forEach(each -> shared.distinctValues.put(each.variable(), distinct(each.value())));
        } else if (step instanceof MatchStep || step instanceof Unwind || step instanceof Aggregate) {
            for (String variable : step.binds()) {
                boolean isNode = model.facts().isNode(variable);
                shared.distinctValues.put(variable, isNode ? Math.min(rows, model.nodes(variable)) : rows);
            }
        }
    }

    private double distinct(Expression value) {
        double most = Math.min(rows, combinations(Expressions.freeVariables(value)));
        if (value instanceof Property) {
            return Math.min(most, selectivity.distinct(value).orElse(most));
        } else if (value instanceof Expression.Case choice) {
            return Math.min(
                    most,
                    distinct(choice.otherwise())
                            + choice.branches().stream()
                                    .mapToDouble(branch -> distinct(branch.result()))
                                    .sum());
        } else if (value instanceof Expression.Binary binary) {
            return Math.min(most, distinct(binary.left()) * distinct(binary.right()));
        }
        return value instanceof Expression.HasLabels ? Math.min(most, 2) : most;
    }
}
