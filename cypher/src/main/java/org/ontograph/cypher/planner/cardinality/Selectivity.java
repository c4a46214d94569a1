package org.ontograph.cypher.planner.cardinality;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Binary;
import org.ontograph.cypher.ast.Expression.Comprehension;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.HasLabels;
import org.ontograph.cypher.ast.Expression.ListLiteral;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.Logical;
import org.ontograph.cypher.ast.Expression.LogicalOperator;
import org.ontograph.cypher.ast.Expression.Parameter;
import org.ontograph.cypher.ast.Expression.Property;
import org.ontograph.cypher.ast.Expression.Quantified;
import org.ontograph.cypher.ast.Expression.Quantifier;
import org.ontograph.cypher.ast.Expression.Unary;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.LabelExpression;
import org.ontograph.cypher.graph.GraphStatistics.PropertyValues;
import org.ontograph.cypher.graph.ValueRange;
import org.ontograph.cypher.plan.Conditions;
import org.ontograph.cypher.plan.LabelTest;
import org.ontograph.cypher.plan.MatchStep.Choice;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.Value;

/** The share of rows that a condition keeps. Conditions are taken to be independent. */
public final class Selectivity {
    private static final double UNKNOWN = 0.5;
    private static final double EQUALITY = 0.1;
    private static final double INEQUALITY = 1.0 / 3;
    private static final double TEXT_SEARCH = 0.05;
    private static final double MOST_IN_A_LIST = 0.9;
    private static final double HOLDS_FOR_ALL = 0.9;
    private static final double UNKNOWN_PRESENCE = 0.9;
    private static final double UNKNOWN_LIST_SIZE = 10;

    private final CardinalityModel model;
    private final VariableFacts facts;
    private final Map<String, Double> listSizes;
    private final Map<String, Value> parameters;

    /**
     * @param listSizes of the variables that hold what was collected
     * @param parameters those that are known; a plan is made for any
     */
    public Selectivity(CardinalityModel model, Map<String, Double> listSizes, Map<String, Value> parameters) {
        this.model = model;
        this.facts = model.facts();
        this.listSizes = listSizes;
        this.parameters = parameters;
    }

    /** A label that a node must have keeps every row, since {@link CardinalityModel#nodes} has counted it. */
    public double of(Expression condition) {
        return labelledNode(condition) != null ? 1 : share(condition);
    }

    /** The variable, if the condition gives it a label. */
    @Nullable
    String labelledNode(Expression condition) {
        LabelTest test = LabelTest.of(condition);
        return test != null && facts.labelsOf(test.variable()).contains(test.label()) ? test.variable() : null;
    }

    /** The share of rows in which an expression equals one given value, or one of a list of them. */
    public double of(Expression subject, Choice choice) {
        double one = equalTo(subject);
        return choice.anyOf() ? Math.min(MOST_IN_A_LIST, one * size(choice.value())) : one;
    }

    /** How many elements a list has. */
    public double size(Expression list) {
        if (list instanceof ListLiteral literal) {
            return literal.elements().size();
        } else if (list instanceof Variable variable) {
            Expression definition = facts.definitionOf(variable.name());
            return listSizes.getOrDefault(variable.name(), definition == null ? UNKNOWN_LIST_SIZE : size(definition));
        } else if (list instanceof Binary joined) {
            return size(joined.left()) + size(joined.right());
        } else if (list instanceof Comprehension loop) {
            return size(loop.list()) * (loop.where() == null ? 1 : UNKNOWN);
        } else if (list instanceof FunctionCall call
                && call.name().equals("range")
                && call.arguments().size() == 2
                && known(call.arguments().get(0)) instanceof IntegerValue first
                && known(call.arguments().get(1)) instanceof IntegerValue last) {
            return Math.max(0, last.asDouble() - first.asDouble() + 1);
        }
        return known(list) instanceof ListValue values ? values.size() : UNKNOWN_LIST_SIZE;
    }

    /** The value of a literal or of a known parameter. */
    @Nullable
    Value known(@Nullable Expression expression) {
        if (expression instanceof Parameter parameter) {
            return parameters.get(parameter.name());
        }
        return expression instanceof Literal literal ? literal.value() : null;
    }

    /** How many different values an expression can have, if it is an entity or a property of one. */
    OptionalDouble distinct(Expression expression) {
        if (expression instanceof FunctionCall call && Conditions.isIdOf(call)) {
            return distinct(call.arguments().get(0));
        } else if (expression instanceof Variable variable && isEntity(variable)) {
            return OptionalDouble.of(Math.max(1, model.entities(variable.name())));
        }
        PropertyValues values = valuesOf(expression);
        return values == null ? OptionalDouble.empty() : OptionalDouble.of(Math.max(1, values.distinct()));
    }

    private double share(Expression condition) {
        if (condition instanceof Binary binary) {
            return comparison(binary);
        } else if (condition instanceof Logical logical) {
            boolean all = logical.operator() == LogicalOperator.AND;
            return combined(logical.operands().stream().map(this::share).toList(), all);
        } else if (condition instanceof HasLabels has && has.subject() instanceof Variable subject) {
            return labels(subject.name(), has.labels());
        } else if (condition instanceof Unary unary) {
            return switch (unary.operator()) {
                case NOT -> 1 - share(unary.operand());
                case IS_NULL -> 1 - presence(unary.operand());
                case IS_NOT_NULL -> presence(unary.operand());
                default -> UNKNOWN;
            };
        }
        // Mostly that two trails share no relationship.
        return condition instanceof Quantified each && each.quantifier() == Quantifier.ALL ? HOLDS_FOR_ALL : UNKNOWN;
    }

    private double comparison(Binary binary) {
        Expression left = binary.left();
        Expression right = binary.right();
        return switch (binary.operator()) {
            case EQUAL -> Math.min(equalTo(left), equalTo(right));
            case NOT_EQUAL -> isRelationship(left) ? 1 : 1 - Math.min(equalTo(left), equalTo(right));
            case IN -> isRelationship(left) ? 0 : of(left, new Choice(right, true));
            case LESS, LESS_OR_EQUAL -> less(left, right);
            case GREATER, GREATER_OR_EQUAL -> less(right, left);
            case STARTS_WITH, ENDS_WITH, CONTAINS, MATCHES -> TEXT_SEARCH;
            default -> UNKNOWN;
        };
    }

    /** A literal or a parameter says nothing by itself, and leaves the estimate to the other side. */
    private double equalTo(Expression subject) {
        if (subject instanceof Literal || subject instanceof Parameter) {
            return 1;
        }
        OptionalDouble distinct = distinct(subject);
        return distinct.isPresent() ? presence(subject) / distinct.getAsDouble() : EQUALITY;
    }

    private double less(Expression lesser, Expression greater) {
        Value lower = known(lesser);
        Value upper = known(greater);
        PropertyValues values = lower != null ? valuesOf(greater) : upper != null ? valuesOf(lesser) : null;
        if (values == null || values.sample().isEmpty()) {
            return INEQUALITY;
        }
        return Math.max(
                new ValueRange(lower, upper, null).shareOf(values.sample()),
                0.5 / values.sample().size());
    }

    private double labels(String variable, LabelExpression labels) {
        if (labels instanceof LabelExpression.Name name) {
            return model.share(variable, name.name());
        } else if (labels instanceof LabelExpression.Not not) {
            return 1 - labels(variable, not.operand());
        } else if (labels instanceof LabelExpression.And all) {
            return combined(
                    all.operands().stream().map(each -> labels(variable, each)).toList(), true);
        } else if (labels instanceof LabelExpression.Or any) {
            return combined(
                    any.operands().stream().map(each -> labels(variable, each)).toList(), false);
        }
        return UNKNOWN;
    }

    private static double combined(List<Double> shares, boolean all) {
        double product = shares.stream().reduce(1.0, (soFar, share) -> soFar * (all ? share : 1 - share));
        return all ? product : 1 - product;
    }

    private double presence(Expression expression) {
        PropertyValues values = valuesOf(expression);
        return values != null ? values.presence() : isEntity(expression) ? 1 : UNKNOWN_PRESENCE;
    }

    private @Nullable PropertyValues valuesOf(Expression expression) {
        return expression instanceof Property property
                        && property.subject() instanceof Variable subject
                        && isEntity(subject)
                ? model.values(subject.name(), property.key())
                : null;
    }

    private boolean isEntity(Expression expression) {
        return isRelationship(expression) || (expression instanceof Variable variable && facts.isNode(variable.name()));
    }

    private boolean isRelationship(Expression expression) {
        return expression instanceof Variable variable && facts.isRelationship(variable.name());
    }
}
