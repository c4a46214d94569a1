package org.ontograph.cypher.semantic;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Binary;
import org.ontograph.cypher.ast.Expression.Case;
import org.ontograph.cypher.ast.Expression.Comprehension;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.HasLabels;
import org.ontograph.cypher.ast.Expression.IsNormalized;
import org.ontograph.cypher.ast.Expression.IsTyped;
import org.ontograph.cypher.ast.Expression.ListLiteral;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.Logical;
import org.ontograph.cypher.ast.Expression.MapEntry;
import org.ontograph.cypher.ast.Expression.MapLiteral;
import org.ontograph.cypher.ast.Expression.MapProjection;
import org.ontograph.cypher.ast.Expression.Parameter;
import org.ontograph.cypher.ast.Expression.PatternComprehension;
import org.ontograph.cypher.ast.Expression.PatternExpression;
import org.ontograph.cypher.ast.Expression.Property;
import org.ontograph.cypher.ast.Expression.Quantified;
import org.ontograph.cypher.ast.Expression.Reduce;
import org.ontograph.cypher.ast.Expression.Slice;
import org.ontograph.cypher.ast.Expression.Subquery;
import org.ontograph.cypher.ast.Expression.Subscript;
import org.ontograph.cypher.ast.Expression.Unary;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expression.When;
import org.ontograph.cypher.ast.Expressions;
import org.ontograph.cypher.ast.Projection.Item;
import org.ontograph.cypher.error.GqlStatus;
import org.ontograph.cypher.routine.Library;
import org.ontograph.cypher.value.StringValue;

/** Checks expressions and finds their types. Those that the planner should not meet are replaced afterwards. */
final class ExpressionChecker {
    private static final StaticType HAS_PROPERTIES = StaticType.MAP_OR_ENTITY
            .or(StaticType.POINT)
            .or(StaticType.DURATION)
            .or(StaticType.TEMPORAL);

    private final Findings findings;
    private final FunctionChecker functions;
    private final LabelChecker labels;
    private final SubqueryExpressionChecker subqueries;
    private final IdentityHashMap<Expression, Expression> replacements = new IdentityHashMap<>();

    ExpressionChecker(Findings findings, Library library, QueryChecker queries) {
        this.findings = findings;
        this.functions = new FunctionChecker(findings, library, this);
        this.labels = new LabelChecker(findings, this);
        this.subqueries = new SubqueryExpressionChecker(findings, this, queries);
    }

    FunctionChecker functions() {
        return functions;
    }

    LabelChecker labels() {
        return labels;
    }

    /** Checks that the expression may have the type, and gives its normal form. */
    Expression check(Expression expression, StaticType expected, Scope scope) {
        expect(expression, expected, ExpressionContext.in(scope));
        return normalized(expression);
    }

    @Nullable
    Expression checkCondition(@Nullable Expression condition, ExpressionContext site) {
        if (condition == null) {
            return null;
        }
        condition(condition, site);
        return normalized(condition);
    }

    /** The form that the planner gets of an expression that was checked. */
    Expression normalized(Expression expression) {
        Expression replacement = replacements.get(expression);
        if (replacement != null) {
            return replacement;
        }
        Expression result = Expressions.mapChildren(expression, this::normalized);
        return result instanceof FunctionCall call ? functions.normalized(call) : result;
    }

    void replace(Expression expression, Expression replacement) {
        replacements.put(expression, replacement);
    }

    StaticType expect(Expression expression, StaticType expected, ExpressionContext site) {
        StaticType actual = type(expression, site);
        findings.expect(expected, actual, expression);
        return actual;
    }

    /** Checks an expression in a place that takes a boolean, the only place for a bare pattern. */
    void condition(Expression expression, ExpressionContext site) {
        if (expression instanceof PatternExpression pattern && pattern.pattern().selector() == null) {
            subqueries.predicate(pattern, site);
            return;
        }
        StaticType type = type(expression, site);
        if (!type.is(StaticType.LIST)) {
            findings.expect(StaticType.BOOLEAN, type, expression);
        } else if (!(expression instanceof Parameter)) {
            throw findings.error(
                    "Coercion of list to boolean is not allowed. Please use `NOT isEmpty(...)` instead.", expression);
        }
    }

    StaticType type(Expression expression, ExpressionContext site) {
        Item repeated = site.projected() == null ? null : site.projected().repeatedByPart(expression);
        if (repeated != null) {
            return standFor(repeated, expression, site);
        } else if (expression instanceof Literal literal) {
            return StaticType.of(literal.value());
        } else if (expression instanceof Variable variable) {
            return variable(variable, site);
        } else if (expression instanceof Parameter parameter) {
            return findings.parameter(parameter.name());
        } else if (expression instanceof Property property) {
            if (expect(property.subject(), HAS_PROPERTIES, site).is(StaticType.ENTITY)) {
                findings.reads(GraphName.Kind.PROPERTY_KEY, labels.checkName(property.key(), property), property);
                return StaticType.STORABLE;
            }
            return StaticType.ANY;
        } else if (expression instanceof Binary binary) {
            return OperatorTypes.result(binary, type(binary.left(), site), type(binary.right(), site), findings);
        } else if (expression instanceof FunctionCall call) {
            return functions.type(call, site);
        } else if (expression instanceof Unary unary) {
            return unary(unary, site);
        } else if (expression instanceof Case choice) {
            return choice(choice, site);
        } else if (expression instanceof Subquery subquery) {
            return subqueries.type(subquery, site);
        } else if (expression instanceof PatternExpression pattern) {
            return subqueries.type(pattern, site);
        } else if (expression instanceof PatternComprehension comprehension) {
            return subqueries.type(comprehension, site);
        }
        return isTest(expression, site) ? StaticType.BOOLEAN : collection(expression, site);
    }

    /** Lets an expression stand for the result of the item that it repeats. */
    StaticType standFor(Item item, Expression expression, ExpressionContext site) {
        replace(expression, new Variable(item.name()));
        return Objects.requireNonNull(site.scope().find(item.name()));
    }

    private StaticType variable(Variable variable, ExpressionContext site) {
        String name = variable.name();
        StaticType type = site.scope().find(name);
        if (type != null) {
            return type;
        }
        if (site.projected() != null && site.projected().wasVisible(name)) {
            throw findings.error(
                            "In a WITH/RETURN with DISTINCT or an aggregation, it is not possible to access variables declared"
                                    + " before the WITH/RETURN: " + name,
                            variable)
                    .as(GqlStatus.INACCESSIBLE_VARIABLE);
        }
        throw findings.undefinedVariable(name, variable);
    }

    private StaticType unary(Unary unary, ExpressionContext site) {
        switch (unary.operator()) {
            case NEGATE, PLUS -> {
                return expect(unary.operand(), StaticType.NUMBER, site).and(StaticType.NUMBER);
            }
            case NOT -> condition(unary.operand(), site);
            case IS_NULL, IS_NOT_NULL -> type(unary.operand(), site);
        }
        return StaticType.BOOLEAN;
    }

    private StaticType choice(Case choice, ExpressionContext site) {
        StaticType result = StaticType.NOTHING;
        for (When branch : choice.branches()) {
            condition(branch.condition(), site);
            result = result.or(type(branch.result(), site));
        }
        return result.or(type(choice.otherwise(), site));
    }

    /** Checks the expression if it is one of the remaining kinds that give a boolean. */
    private boolean isTest(Expression expression, ExpressionContext site) {
        if (expression instanceof Logical logical) {
            for (Expression operand : logical.operands()) {
                condition(operand, site);
            }
        } else if (expression instanceof HasLabels test) {
            labels.checkTest(test.labels(), expect(test.subject(), StaticType.ENTITY, site), site);
        } else if (expression instanceof Expression.AllReduce test) {
            reduce(test.reduction(), test.predicate(), site);
        } else if (expression instanceof IsTyped test) {
            type(test.subject(), site);
        } else if (expression instanceof IsNormalized test) {
            type(test.subject(), site);
        } else if (expression instanceof Quantified test) {
            condition(test.predicate(), site.looping(test.variable(), elements(test.list(), site)));
        } else {
            return false;
        }
        return true;
    }

    private StaticType collection(Expression expression, ExpressionContext site) {
        if (expression instanceof ListLiteral list) {
            StaticType common = StaticType.NOTHING;
            for (Expression element : list.elements()) {
                common = common.commonWith(type(element, site));
            }
            return common.list();
        } else if (expression instanceof MapLiteral map) {
            return entries(map.entries(), site);
        } else if (expression instanceof MapProjection projection) {
            expect(projection.subject(), projection.allProperties() ? StaticType.MAP_OR_ENTITY : HAS_PROPERTIES, site);
            return entries(projection.entries(), site);
        } else if (expression instanceof Subscript subscript) {
            return subscript(subscript, site);
        } else if (expression instanceof Slice slice) {
            StaticType list = elements(slice.list(), site).list();
            sliceBound(slice.from(), site);
            sliceBound(slice.to(), site);
            return list;
        } else if (expression instanceof Comprehension comprehension) {
            return comprehension(comprehension, site);
        } else if (expression instanceof Expression.MapComprehension comprehension) {
            return comprehension(comprehension, site);
        }
        return reduce((Reduce) expression, null, site);
    }

    private StaticType elements(Expression list, ExpressionContext site) {
        return expect(list, StaticType.LIST, site).elements();
    }

    private StaticType entries(List<MapEntry> entries, ExpressionContext site) {
        for (MapEntry entry : entries) {
            type(entry.value(), site);
        }
        return StaticType.MAP;
    }

    private void sliceBound(@Nullable Expression bound, ExpressionContext site) {
        if (bound != null) {
            expect(bound, StaticType.INTEGER, site);
        }
    }

    private StaticType subscript(Subscript subscript, ExpressionContext site) {
        StaticType subject = type(subscript.subject(), site);
        StaticType index = type(subscript.index(), site);
        if (subject.mayBe(StaticType.LIST) && !subject.mayBe(StaticType.MAP_OR_ENTITY)) {
            if (!index.mayBe(StaticType.INTEGER)) {
                throw findings.error(
                        "Type mismatch: list index must be given as Integer, but was " + index, subscript.index());
            }
            return subject.elements();
        }
        if (subject.is(StaticType.MAP_OR_ENTITY) && !index.mayBe(StaticType.STRING)) {
            throw findings.error("Type mismatch: map key must be given as String, but was " + index, subscript.index());
        }
        if (subject.is(StaticType.ENTITY)
                && subscript.index() instanceof Literal key
                && key.value() instanceof StringValue name) {
            findings.reads(GraphName.Kind.PROPERTY_KEY, name.value(), subscript);
        }
        findings.expect(
                index.mayBe(StaticType.STRING) ? HAS_PROPERTIES : StaticType.LIST, subject, subscript.subject());
        return StaticType.ANY;
    }

    private StaticType comprehension(Comprehension comprehension, ExpressionContext site) {
        StaticType element = elements(comprehension.list(), site);
        ExpressionContext body = site.looping(comprehension.variable(), element);
        if (comprehension.where() != null) {
            condition(comprehension.where(), body);
        }
        return (comprehension.result() == null ? element : type(comprehension.result(), body)).list();
    }

    private StaticType comprehension(Expression.MapComprehension comprehension, ExpressionContext site) {
        ExpressionContext body;
        if (comprehension.keyVariable() == null) {
            body = site.looping(comprehension.variable(), elements(comprehension.source(), site));
        } else if (comprehension.keyVariable().equals(comprehension.variable())) {
            throw findings.error("Variable `" + comprehension.variable() + "` already declared", comprehension);
        } else {
            expect(comprehension.source(), StaticType.MAP, site);
            body = site.looping(comprehension.keyVariable(), StaticType.STRING)
                    .looping(comprehension.variable(), StaticType.ANY);
        }
        if (comprehension.where() != null) {
            condition(comprehension.where(), body);
        }
        expect(comprehension.key(), StaticType.STRING, body);
        type(comprehension.value(), body);
        return StaticType.MAP;
    }

    /** @param predicate that of an allReduce */
    private StaticType reduce(Reduce reduce, @Nullable Expression predicate, ExpressionContext site) {
        if (reduce.variable().equals(reduce.accumulator())) {
            throw findings.error("Variable `" + reduce.variable() + "` already declared", reduce);
        }
        StaticType initial = type(reduce.initial(), site);
        StaticType accumulator = initial.is(StaticType.LIST) ? StaticType.LIST : initial;
        ExpressionContext body = site.looping(reduce.variable(), elements(reduce.list(), site))
                .looping(reduce.accumulator(), accumulator);
        StaticType step = type(reduce.step(), body);
        if (predicate != null) {
            condition(predicate, body);
        }
        if (!step.withCoercions().mayBe(accumulator.withCoercions())) {
            throw findings.error(
                    "Type mismatch: accumulator is " + initial + " but expression has type " + step, reduce.step());
        }
        return accumulator.or(step);
    }
}
