package org.ontograph.cypher.value;

import java.util.LinkedHashMap;
import java.util.Map;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.GqlStatus;
import org.ontograph.cypher.error.Status;

/** The arithmetic operators. Null in gives null out; integers fail rather than overflow. */
public final class Arithmetic {
    private static final IntegerValue ZERO = new IntegerValue(0);

    private Arithmetic() {}

    /** Also joins strings, lists and maps; the result is then as large as both {@link Footprint}s together. */
    public static Value add(Value a, Value b) {
        if (a instanceof IntegerValue left && b instanceof IntegerValue right) {
            long sum = left.value() + right.value();
            if (((left.value() ^ sum) & (right.value() ^ sum)) < 0) {
                throw overflow();
            }
            return new IntegerValue(sum);
        }
        if (a instanceof NumberValue left && b instanceof NumberValue right) {
            return new FloatValue(left.asDouble() + right.asDouble());
        }
        return a.isNull() || b.isNull() ? NullValue.NULL : addOthers(a, b);
    }

    private static Value addOthers(Value a, Value b) {
        if (Lists.isList(a) || Lists.isList(b)) {
            return new ListValue(AppendableList.of(Lists.elements(a), Lists.elements(b)));
        }
        if ((a instanceof StringValue || b instanceof StringValue) && ValueText.hasText(a) && ValueText.hasText(b)) {
            return new StringValue(ValueText.toString(a).concat(ValueText.toString(b)));
        }
        if (a instanceof TemporalValue time && b instanceof DurationValue duration) {
            return Durations.after(time, duration);
        }
        if (a instanceof DurationValue duration && b instanceof TemporalValue time) {
            return Durations.after(time, duration);
        }
        if (a instanceof DurationValue left && b instanceof DurationValue right) {
            return Durations.add(left, right);
        }
        if (a instanceof MapValue left && b instanceof MapValue right) {
            Map<String, Value> both = new LinkedHashMap<>(left.entries());
            both.putAll(right.entries());
            return new MapValue(both);
        }
        throw mismatch("Cannot add `%s` and `%s`", a, b);
    }

    public static Value subtract(Value a, Value b) {
        if (a instanceof IntegerValue left && b instanceof IntegerValue right) {
            long difference = left.value() - right.value();
            if (((left.value() ^ right.value()) & (left.value() ^ difference)) < 0) {
                throw overflow();
            }
            return new IntegerValue(difference);
        }
        if (a instanceof NumberValue left && b instanceof NumberValue right) {
            return new FloatValue(left.asDouble() - right.asDouble());
        }
        if (a instanceof TemporalValue time && b instanceof DurationValue duration) {
            return Durations.before(time, duration);
        }
        if (a instanceof DurationValue left && b instanceof DurationValue right) {
            return Durations.subtract(left, right);
        }
        return nullOrMismatch("Cannot subtract `%2$s` from `%1$s`", a, b);
    }

    public static Value multiply(Value a, Value b) {
        if (a instanceof IntegerValue left && b instanceof IntegerValue right) {
            long product = left.value() * right.value();
            if (Math.multiplyHigh(left.value(), right.value()) != product >> 63) {
                throw overflow();
            }
            return new IntegerValue(product);
        }
        if (a instanceof NumberValue left && b instanceof NumberValue right) {
            return new FloatValue(left.asDouble() * right.asDouble());
        }
        if (a instanceof DurationValue duration && b instanceof NumberValue factor) {
            return Durations.multiply(duration, factor);
        }
        if (a instanceof NumberValue factor && b instanceof DurationValue duration) {
            return Durations.multiply(duration, factor);
        }
        return nullOrMismatch("Cannot multiply `%s` and `%s`", a, b);
    }

    /** Division by the integer zero fails, whatever is divided. */
    public static Value divide(Value a, Value b) {
        if (b instanceof IntegerValue right) {
            if (right.value() == 0) {
                throw divisionByZero();
            }
            if (a instanceof IntegerValue left) {
                return right.value() == -1 ? negate(left) : new IntegerValue(left.value() / right.value());
            }
        }
        if (a instanceof NumberValue left && b instanceof NumberValue right) {
            return new FloatValue(left.asDouble() / right.asDouble());
        }
        if (a instanceof DurationValue duration && b instanceof NumberValue divisor) {
            return Durations.divide(duration, divisor.asDouble());
        }
        return nullOrMismatch("Cannot divide `%s` by `%s`", a, b);
    }

    public static Value modulo(Value a, Value b) {
        if (a instanceof IntegerValue left && b instanceof IntegerValue right) {
            if (right.value() == 0) {
                throw divisionByZero();
            }
            return new IntegerValue(left.value() % right.value());
        }
        if (a instanceof NumberValue left && b instanceof NumberValue right) {
            return new FloatValue(left.asDouble() % right.asDouble());
        }
        return nullOrMismatch("Cannot calculate modulus of `%s` and `%s`", a, b);
    }

    public static Value power(Value a, Value b) {
        if (a instanceof NumberValue left && b instanceof NumberValue right) {
            return new FloatValue(Math.pow(left.asDouble(), right.asDouble()));
        }
        return nullOrMismatch("Cannot raise `%s` to the power of `%s`", a, b);
    }

    /** {@code a || b}: two strings or two lists. */
    public static Value concatenate(Value a, Value b) {
        if ((a instanceof StringValue && b instanceof StringValue) || (Lists.isList(a) && Lists.isList(b))) {
            return addOthers(a, b);
        }
        if ((a.isNull() && isJoinable(b)) || (b.isNull() && isJoinable(a))) {
            return NullValue.NULL;
        }
        throw mismatch("Cannot concatenate `%s` and `%s`", a, b);
    }

    private static boolean isJoinable(Value value) {
        return value.isNull() || value instanceof StringValue || Lists.isList(value);
    }

    /** Subtracts from zero, as Neo4j does, so 0.0 keeps its sign. */
    public static Value negate(Value a) {
        return subtract(ZERO, a);
    }

    /** Unary plus, which checks no type once the statement runs. */
    public static Value plus(Value a) {
        return a;
    }

    private static CypherException overflow() {
        return Status.ARITHMETIC_ERROR.exception("long overflow");
    }

    private static CypherException divisionByZero() {
        return Status.ARITHMETIC_ERROR.exception("/ by zero").as(GqlStatus.DIVISION_BY_ZERO);
    }

    private static Value nullOrMismatch(String message, Value a, Value b) {
        if (a.isNull() || b.isNull()) {
            return NullValue.NULL;
        }
        throw mismatch(message, a, b);
    }

    private static CypherException mismatch(String message, Value a, Value b) {
        return Status.TYPE_ERROR.exception(message.formatted(Types.shortNameOf(a), Types.shortNameOf(b)));
    }
}
