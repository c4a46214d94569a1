package org.ontograph.cypher.runtime.expression;

import java.text.Normalizer;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Binary;
import org.ontograph.cypher.ast.Expression.Case;
import org.ontograph.cypher.ast.Expression.Comprehension;
import org.ontograph.cypher.ast.Expression.FunctionCall;
import org.ontograph.cypher.ast.Expression.HasLabels;
import org.ontograph.cypher.ast.Expression.IsNormalized;
import org.ontograph.cypher.ast.Expression.IsTyped;
import org.ontograph.cypher.ast.Expression.Literal;
import org.ontograph.cypher.ast.Expression.Logical;
import org.ontograph.cypher.ast.Expression.NestedPlan;
import org.ontograph.cypher.ast.Expression.Parameter;
import org.ontograph.cypher.ast.Expression.Property;
import org.ontograph.cypher.ast.Expression.Quantified;
import org.ontograph.cypher.ast.Expression.Reduce;
import org.ontograph.cypher.ast.Expression.Slice;
import org.ontograph.cypher.ast.Expression.Subscript;
import org.ontograph.cypher.ast.Expression.Unary;
import org.ontograph.cypher.ast.Expression.Variable;
import org.ontograph.cypher.ast.Expression.When;
import org.ontograph.cypher.plan.Calls;
import org.ontograph.cypher.plan.NestedStep;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.value.Access;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Types;
import org.ontograph.cypher.value.Value;

/** Compiles an expression of a plan. */
public final class ExpressionCompiler {
    private final Compilation compilation;

    public ExpressionCompiler(Compilation compilation) {
        this.compilation = compilation;
    }

    public Evaluator compile(Expression expression) {
        if (expression instanceof Literal literal) {
            Value value = literal.value();
            return (row, execution) -> value;
        }
        if (expression instanceof Variable variable) {
            int slot = compilation.slot(variable.name());
            return (row, execution) -> Evaluator.read(row, slot);
        }
        Evaluator evaluator = compound(expression);
        if (!Calls.isConstant(expression, compilation.library())) {
            return evaluator;
        }
        int cell = compilation.newCell();
        return (row, execution) -> execution.once(cell, evaluator, row);
    }

    private Evaluator compound(Expression expression) {
        if (expression instanceof Property e) {
            return property(e);
        } else if (expression instanceof Parameter e) {
            return (row, execution) -> execution.parameter(e.name());
        } else if (expression instanceof Binary e) {
            return Operators.binary(e, compilation);
        } else if (expression instanceof Unary e) {
            return Operators.unary(e.operator(), compile(e.operand()));
        } else if (expression instanceof Logical e) {
            return Logic.of(e.operator(), compilation.evaluators(e.operands()));
        } else if (expression instanceof FunctionCall e) {
            return FunctionCalls.of(e, compilation);
        } else if (expression instanceof HasLabels e) {
            return LabelTests.of(e, compilation);
        } else if (expression instanceof Subscript e) {
            Evaluator subject = compile(e.subject());
            Evaluator index = compile(e.index());
            return (row, execution) ->
                    Access.subscript(subject.evaluate(row, execution), index.evaluate(row, execution));
        } else if (expression instanceof Slice e) {
            return slice(e);
        } else if (expression instanceof Case e) {
            return choice(e);
        } else if (expression instanceof IsTyped e) {
            Evaluator subject = compile(e.subject());
            return (row, execution) -> BooleanValue.of(Types.conforms(subject.evaluate(row, execution), e.type()));
        } else if (expression instanceof IsNormalized e) {
            Evaluator subject = compile(e.subject());
            return (row, execution) -> subject.evaluate(row, execution) instanceof StringValue text
                    ? BooleanValue.of(Normalizer.isNormalized(text.value(), e.form()))
                    : NullValue.NULL;
        } else if (expression instanceof Comprehension e) {
            return Loops.comprehension(e, compilation);
        } else if (expression instanceof Quantified e) {
            return Loops.quantified(e, compilation);
        } else if (expression instanceof Reduce e) {
            return Loops.reduce(e, compilation);
        } else if (expression instanceof Expression.AllReduce e) {
            return Loops.allReduce(e, compilation);
        } else if (expression instanceof Expression.MapComprehension e) {
            return Loops.mapComprehension(e, compilation);
        } else if (expression instanceof NestedPlan e) {
            return new SubqueryValues((NestedStep.Subquery) e.subquery(), compilation)::valueFor;
        }
        return Constructors.of(expression, compilation);
    }

    private Evaluator property(Property property) {
        // Keys that are the same object spare a lookup the comparison of their characters.
        String key = property.key().intern();
        if (property.subject() instanceof Variable variable) {
            int slot = compilation.slot(variable.name());
            return (row, execution) -> Access.property(Evaluator.read(row, slot), key);
        }
        Evaluator subject = compile(property.subject());
        return (row, execution) -> Access.property(subject.evaluate(row, execution), key);
    }

    private Evaluator slice(Slice slice) {
        Evaluator list = compile(slice.list());
        Evaluator from = slice.from() == null ? null : compile(slice.from());
        Evaluator to = slice.to() == null ? null : compile(slice.to());
        return (row, execution) -> Access.slice(
                list.evaluate(row, execution),
                from == null ? null : from.evaluate(row, execution),
                to == null ? null : to.evaluate(row, execution));
    }

    private Evaluator choice(Case choice) {
        Evaluator[] conditions = compilation.evaluators(
                choice.branches().stream().map(When::condition).toList());
        Evaluator[] results = compilation.evaluators(
                choice.branches().stream().map(When::result).toList());
        Evaluator otherwise = compile(choice.otherwise());
        return (row, execution) -> {
            for (int i = 0; i < conditions.length; i++) {
                if (conditions[i].holds(row, execution)) {
                    return results[i].evaluate(row, execution);
                }
            }
            return otherwise.evaluate(row, execution);
        };
    }
}
