package org.ontograph.compat.function;

import static org.ontograph.cypher.value.NullValue.NULL;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.Locale;
import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.Value;

enum ApocMath implements FunctionDefinition.OfScalar {
    BITWISE(
            "apoc.bitwise.op(a :: INTEGER, operator :: STRING, b :: INTEGER) :: INTEGER",
            "Applies &, |, ^, ~, <<, >> or >>> to the bits of integers."),
    COSH("apoc.math.cosh(value :: FLOAT) :: FLOAT", "The hyperbolic cosine."),
    COTH("apoc.math.coth(value :: FLOAT) :: FLOAT", "The hyperbolic cotangent; null at 0."),
    CSCH("apoc.math.csch(value :: FLOAT) :: FLOAT", "The hyperbolic cosecant; null at 0."),
    MAX_BYTE("apoc.math.maxByte() :: INTEGER", "The greatest 8-bit integer."),
    MAX_DOUBLE("apoc.math.maxDouble() :: FLOAT", "The greatest finite float."),
    MAX_INT("apoc.math.maxInt() :: INTEGER", "The greatest 32-bit integer."),
    MAX_LONG("apoc.math.maxLong() :: INTEGER", "The greatest integer."),
    MIN_BYTE("apoc.math.minByte() :: INTEGER", "The least 8-bit integer."),
    MIN_DOUBLE("apoc.math.minDouble() :: FLOAT", "The least float above zero."),
    MIN_INT("apoc.math.minInt() :: INTEGER", "The least 32-bit integer."),
    MIN_LONG("apoc.math.minLong() :: INTEGER", "The least integer."),
    SECH("apoc.math.sech(value :: FLOAT) :: FLOAT", "The hyperbolic secant."),
    SIGMOID("apoc.math.sigmoid(value :: FLOAT) :: FLOAT", "The logistic function."),
    SIGMOID_PRIME("apoc.math.sigmoidPrime(value :: FLOAT) :: FLOAT", "The slope of the logistic function."),
    SINH("apoc.math.sinh(value :: FLOAT) :: FLOAT", "The hyperbolic sine."),
    TANH("apoc.math.tanh(value :: FLOAT) :: FLOAT", "The hyperbolic tangent.");

    private final FunctionDeclaration declaration;

    ApocMath(String signature, String description) {
        declaration = new FunctionDeclaration(signature, description);
    }

    @Override
    public FunctionDeclaration declaration() {
        return declaration;
    }

    @Override
    public Value apply(Invocation call) {
        return switch (this) {
            case BITWISE -> toValue(bitwise(call.integer(0), call.string(1), call.integer(2)));
            case COSH -> toValue(Math.cosh(call.number(0)));
            case COTH -> call.number(0) == 0 ? NULL : toValue(1 / Math.tanh(call.number(0)));
            case CSCH -> call.number(0) == 0 ? NULL : toValue(1 / Math.sinh(call.number(0)));
            case MAX_BYTE -> toValue(Byte.MAX_VALUE);
            case MAX_DOUBLE -> toValue(Double.MAX_VALUE);
            case MAX_INT -> toValue(Integer.MAX_VALUE);
            case MAX_LONG -> toValue(Long.MAX_VALUE);
            case MIN_BYTE -> toValue(Byte.MIN_VALUE);
            case MIN_DOUBLE -> toValue(Double.MIN_VALUE);
            case MIN_INT -> toValue(Integer.MIN_VALUE);
            case MIN_LONG -> toValue(Long.MIN_VALUE);
            case SECH -> toValue(1 / Math.cosh(call.number(0)));
            case SIGMOID -> toValue(sigmoid(call.number(0)));
            case SIGMOID_PRIME -> toValue(sigmoid(call.number(0)) * (1 - sigmoid(call.number(0))));
            case SINH -> toValue(Math.sinh(call.number(0)));
            case TANH -> toValue(Math.tanh(call.number(0)));
        };
    }

    private static double sigmoid(double value) {
        return 1 / (1 + Math.exp(-value));
    }

    private static long bitwise(long a, String operator, long b) {
        return switch (operator.toUpperCase(Locale.ROOT)) {
            case "&", "AND" -> a & b;
            case "|", "OR" -> a | b;
            case "^", "XOR" -> a ^ b;
            case "~", "NOT" -> ~a;
            case "<<", "LEFT SHIFT" -> a << b;
            case ">>", "RIGHT SHIFT" -> a >> b;
            case ">>>", "UNSIGNED RIGHT SHIFT" -> a >>> b;
            default -> throw new IllegalArgumentException("Invalid bitwise operator: " + operator);
        };
    }
}
