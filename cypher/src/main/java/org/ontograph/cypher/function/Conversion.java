package org.ontograph.cypher.function;

import static org.ontograph.cypher.value.NullValue.NULL;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.CypherVersion;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.cypher.value.VectorValue;

/** A conversion to a simple type. Text that does not spell such a value gives null; a wrong type cannot convert. */
enum Conversion {
    TO_BOOLEAN("a boolean, an integer or a string"),
    TO_FLOAT("a number or a string"),
    TO_INTEGER("a number, a boolean or a string in the range of an integer"),
    TO_STRING("a number, a boolean, a string, a point, a duration or a temporal value"),
    TO_STRING_OF_ANYTHING("a value");

    /** Parsing a decimal takes time that grows with the square of its length. */
    private static final int MAX_DECIMAL_LENGTH = 10_000;

    private static final int MAX_INTEGER_DIGITS = 19;

    private final String expected;

    Conversion(String expected) {
        this.expected = expected;
    }

    /** The conversion to a string. Cypher 5's takes no lists, maps or parts of the graph. */
    static Conversion toText(Invocation call) {
        if (call.context().version() == CypherVersion.CYPHER_5) {
            return TO_STRING;
        }
        call.requireCopy(call.value(0));
        return TO_STRING_OF_ANYTHING;
    }

    Value orFail(Invocation call) {
        Value converted = convert(call.value(0));
        if (converted == null) {
            throw call.mismatch(expected, call.value(0));
        }
        return converted;
    }

    Value orNull(Value value) {
        return Objects.requireNonNullElse(convert(value), NULL);
    }

    Value eachOrNull(Invocation call) {
        List<Value> elements =
                call.value(0) instanceof VectorValue vector ? vector.toList().elements() : call.list(0);
        return toValue(elements.stream().map(this::orNull).toList());
    }

    private @Nullable Value convert(Value value) {
        return switch (this) {
            case TO_BOOLEAN -> toBoolean(value);
            case TO_FLOAT -> toFloat(value);
            case TO_INTEGER -> toInteger(value);
            case TO_STRING -> ValueText.hasText(value) ? toValue(ValueText.toString(value)) : null;
            case TO_STRING_OF_ANYTHING -> toValue(DisplayText.of(value));
        };
    }

    private static @Nullable Value toBoolean(Value value) {
        if (value instanceof StringValue text) {
            return switch (text.value().strip().toLowerCase(Locale.ROOT)) {
                case "true" -> BooleanValue.TRUE;
                case "false" -> BooleanValue.FALSE;
                default -> NULL;
            };
        }
        if (value instanceof IntegerValue integer) {
            return toValue(integer.value() != 0);
        }
        return value instanceof BooleanValue ? value : null;
    }

    private static @Nullable Value toFloat(Value value) {
        if (value instanceof StringValue text) {
            try {
                return toValue(Double.parseDouble(text.value()));
            } catch (NumberFormatException e) {
                return NULL;
            }
        }
        return value instanceof NumberValue number ? toValue(number.asDouble()) : null;
    }

    private static @Nullable Value toInteger(Value value) {
        return switch (value.kind()) {
            case INTEGER -> value;
            case FLOAT -> toValue((long) ((FloatValue) value).value());
            case BOOLEAN -> toValue(value == BooleanValue.TRUE ? 1 : 0);
            case STRING -> parseInteger(((StringValue) value).value());
            default -> null;
        };
    }

    private static @Nullable Value parseInteger(String text) {
        if (text.length() > MAX_DECIMAL_LENGTH) {
            return NULL;
        }
        BigDecimal decimal;
        try {
            decimal = new BigDecimal(text);
        } catch (NumberFormatException e) {
            return NULL;
        }
        if (decimal.scale() == 0 && decimal.precision() < MAX_INTEGER_DIGITS) {
            return toValue(decimal.longValue());
        }
        if (decimal.compareTo(BigDecimal.valueOf(Long.MIN_VALUE)) < 0
                || decimal.compareTo(BigDecimal.valueOf(Long.MAX_VALUE)) > 0) {
            return null;
        }
        // Dropping the fraction of 1e-999999999 would first compute that power of ten.
        return toValue(decimal.abs().compareTo(BigDecimal.ONE) < 0 ? 0 : decimal.longValue());
    }
}
