package org.ontograph.cypher.function.number;

import static org.ontograph.cypher.value.ToValue.toValue;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;
import org.ontograph.cypher.ast.CypherVersion;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.Arithmetic;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.Value;

public enum NumericFunction implements FunctionDefinition.OfScalar {
    ABS("abs(input :: NUMBER) :: NUMBER", "A number without its sign."),
    CEIL("ceil(input :: FLOAT) :: FLOAT", "Rounds up to a whole number."),
    FLOOR("floor(input :: FLOAT) :: FLOAT", "Rounds down to a whole number."),
    IS_NAN("isNaN(input :: NUMBER) :: BOOLEAN", "Whether a number is NaN."),
    RAND("rand() :: FLOAT", "A random number, at least 0 and below 1."),
    ROUND(
            "round(value :: FLOAT, [precision :: NUMBER], [mode :: STRING]) :: FLOAT",
            "Rounds to a number of decimal places. Without a mode, a tie goes away from zero, or up at 0 places."),
    SIGN("sign(input :: NUMBER) :: INTEGER", "-1, 0 or 1, as a number is below, at or above zero.");

    private final FunctionDeclaration declaration;

    NumericFunction(String signature, String description) {
        declaration = new FunctionDeclaration(signature, description);
    }

    @Override
    public FunctionDeclaration declaration() {
        return declaration;
    }

    @Override
    public boolean deterministic() {
        return this != RAND;
    }

    @Override
    public Value apply(Invocation call) {
        return switch (this) {
            case ABS -> abs(call);
            case CEIL -> toValue(Math.ceil(call.number(0)));
            case FLOOR -> toValue(Math.floor(call.number(0)));
            case IS_NAN -> toValue(Double.isNaN(call.number(0)));
            case RAND -> toValue(ThreadLocalRandom.current().nextDouble());
            case ROUND -> toValue(round(call));
            case SIGN -> toValue((long) Math.signum(call.number(0)));
        };
    }

    private static Value abs(Invocation call) {
        if (call.value(0) instanceof IntegerValue integer) {
            // Neo4j 5 gives the least integer back, where later versions fail.
            return integer.value() < 0 && call.context().version() == CypherVersion.CYPHER_25
                    ? Arithmetic.negate(integer)
                    : toValue(Math.abs(integer.value()));
        }
        return toValue(Math.abs(call.number(0)));
    }

    private static double round(Invocation call) {
        double value = call.number(0);
        int places = call.count() > 1 ? call.position(1) : 0;
        RoundingMode mode = call.count() > 2 ? roundingMode(call.string(2)) : RoundingMode.HALF_UP;
        if (!Double.isFinite(value)) {
            return value;
        }
        if (places < 0) {
            throw Status.ARGUMENT_ERROR.exception("Precision argument to 'round()' cannot be negative");
        }
        if (places == 0 && call.count() < 3) {
            return Math.abs(value) < 0x1p52 ? (double) Math.round(value) : value;
        }
        BigDecimal decimal = BigDecimal.valueOf(value);
        try {
            return decimal.setScale(Math.min(places, decimal.scale()), mode).doubleValue();
        } catch (ArithmeticException e) {
            throw Status.EXECUTION_FAILED.exception("Rounding necessary", e);
        }
    }

    private static RoundingMode roundingMode(String name) {
        try {
            return RoundingMode.valueOf(name);
        } catch (IllegalArgumentException e) {
            throw Status.ARGUMENT_ERROR.exception(
                    "Unknown rounding mode. Valid values are: " + Arrays.toString(RoundingMode.values()), e);
        }
    }
}
