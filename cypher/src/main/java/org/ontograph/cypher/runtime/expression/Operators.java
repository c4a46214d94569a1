package org.ontograph.cypher.runtime.expression;

import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import org.ontograph.cypher.ast.CypherVersion;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.Expression.Binary;
import org.ontograph.cypher.ast.Expression.UnaryOperator;
import org.ontograph.cypher.function.Regex;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.value.Arithmetic;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.Comparisons;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Types;
import org.ontograph.cypher.value.Value;

/** Evaluates the operators that have one or two operands. */
final class Operators {

    private static final long UNPOLLED_COMPARISONS = 1L << 30;

    private Operators() {}

    static Evaluator unary(UnaryOperator operator, Evaluator operand) {
        return switch (operator) {
            case NOT -> (row, run) -> Logic.not(Evaluator.truth(operand.evaluate(row, run)));
            case NEGATE -> (row, run) -> Arithmetic.negate(operand.evaluate(row, run));
            case PLUS -> (row, run) -> Arithmetic.plus(operand.evaluate(row, run));
            case IS_NULL -> (row, run) -> BooleanValue.of(operand.evaluate(row, run) == NullValue.NULL);
            case IS_NOT_NULL -> (row, run) -> BooleanValue.of(operand.evaluate(row, run) != NullValue.NULL);
        };
    }

    /** Each operator has a lambda of its own, so that the compiler can inline the operation into it. */
    static Evaluator binary(Binary binary, Compilation compilation) {
        Evaluator a = compilation.evaluator(binary.left());
        Evaluator b = compilation.evaluator(binary.right());
        return switch (binary.operator()) {
            case EQUAL -> (row, run) -> Comparisons.equal(a.evaluate(row, run), b.evaluate(row, run));
            case NOT_EQUAL -> (row, run) -> Logic.not(Comparisons.equal(a.evaluate(row, run), b.evaluate(row, run)));
            case LESS -> (row, run) -> Comparisons.less(a.evaluate(row, run), b.evaluate(row, run));
            case LESS_OR_EQUAL -> (row, run) -> Comparisons.lessOrEqual(a.evaluate(row, run), b.evaluate(row, run));
            case GREATER -> (row, run) -> Comparisons.greater(a.evaluate(row, run), b.evaluate(row, run));
            case GREATER_OR_EQUAL ->
                (row, run) -> Comparisons.greaterOrEqual(a.evaluate(row, run), b.evaluate(row, run));
            case ADD -> (row, run) -> joined(Arithmetic::add, a.evaluate(row, run), b.evaluate(row, run), run);
            case CONCATENATE ->
                (row, run) -> joined(Arithmetic::concatenate, a.evaluate(row, run), b.evaluate(row, run), run);
            case SUBTRACT -> (row, run) -> Arithmetic.subtract(a.evaluate(row, run), b.evaluate(row, run));
            case MULTIPLY -> (row, run) -> Arithmetic.multiply(a.evaluate(row, run), b.evaluate(row, run));
            case DIVIDE ->
                dividesFloatLiteralByZero(binary)
                        ? (row, run) -> Arithmetic.divide(a.evaluate(row, run), new FloatValue(0))
                        : (row, run) -> divide(a.evaluate(row, run), b.evaluate(row, run), run);
            case MODULO -> (row, run) -> Arithmetic.modulo(a.evaluate(row, run), b.evaluate(row, run));
            case POWER -> (row, run) -> Arithmetic.power(a.evaluate(row, run), b.evaluate(row, run));
            case IN -> Membership.of(a, b, compilation);
            case STARTS_WITH -> (row, run) -> onText(String::startsWith, a.evaluate(row, run), b.evaluate(row, run));
            case ENDS_WITH -> (row, run) -> onText(String::endsWith, a.evaluate(row, run), b.evaluate(row, run));
            case CONTAINS ->
                (row, run) -> onText(
                        (text, part) -> contains(text, part, run.guard()), a.evaluate(row, run), b.evaluate(row, run));
            case MATCHES -> (row, run) -> matches(a.evaluate(row, run), b.evaluate(row, run), run);
        };
    }

    /** The least integer divided by -1 wraps around in Neo4j 5, and fails in later versions. */
    private static Value divide(Value dividend, Value divisor, Execution execution) {
        if (dividend instanceof IntegerValue left
                && divisor instanceof IntegerValue right
                && right.value() == -1
                && execution.context().version() == CypherVersion.CYPHER_5) {
            return new IntegerValue(-left.value());
        }
        return Arithmetic.divide(dividend, divisor);
    }

    /** Neo4j folds {@code 1.0 / 0} to infinity, though it refuses that division between computed values. */
    private static boolean dividesFloatLiteralByZero(Binary division) {
        return division.left() instanceof Expression.Literal dividend
                && dividend.value() instanceof FloatValue
                && division.right().equals(new Expression.Literal(new IntegerValue(0)));
    }

    /** Joining can double a value again and again, so its size is checked first. */
    private static Value joined(BiFunction<Value, Value, Value> join, Value left, Value right, Execution execution) {
        if (!(left instanceof NumberValue && right instanceof NumberValue)) {
            execution.guard().require(Footprint.of(left) + Footprint.of(right));
        }
        return join.apply(left, right);
    }

    private static Value onText(BiPredicate<String, String> test, Value left, Value right) {
        return left instanceof StringValue text && right instanceof StringValue part
                ? BooleanValue.of(test.test(text.value(), part.value()))
                : NullValue.NULL;
    }

    /** A search can take the product of the lengths, so a large one goes a place at a time and can be cancelled. */
    private static boolean contains(String text, String part, Guard guard) {
        if ((long) text.length() * part.length() < UNPOLLED_COMPARISONS) {
            return text.contains(part);
        }
        for (int start = 0; start <= text.length() - part.length(); start++) {
            guard.poll();
            if (text.startsWith(part, start)) {
                return true;
            }
        }
        return false;
    }

    private static Value matches(Value subject, Value pattern, Execution execution) {
        if (!(subject instanceof StringValue text) || pattern.isNull()) {
            return NullValue.NULL;
        }
        if (!(pattern instanceof StringValue regex)) {
            throw Types.mismatch("a string", pattern);
        }
        return BooleanValue.of(Regex.matches(text.value(), regex.value(), execution.guard()));
    }
}
