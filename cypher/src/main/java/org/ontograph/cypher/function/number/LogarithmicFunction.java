package org.ontograph.cypher.function.number;

import static org.ontograph.cypher.value.ToValue.toValue;

import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.Value;

public enum LogarithmicFunction implements FunctionDefinition.OfScalar {
    E("e() :: FLOAT", "The base of the natural logarithm."),
    EXP("exp(input :: FLOAT) :: FLOAT", "e raised to a power."),
    LOG("log(input :: FLOAT) :: FLOAT", "The natural logarithm."),
    LOG10("log10(input :: FLOAT) :: FLOAT", "The logarithm to base 10."),
    SQRT("sqrt(input :: FLOAT) :: FLOAT", "The square root.");

    private final FunctionDeclaration declaration;

    LogarithmicFunction(String signature, String description) {
        declaration = new FunctionDeclaration(signature, description);
    }

    @Override
    public FunctionDeclaration declaration() {
        return declaration;
    }

    @Override
    public Value apply(Invocation call) {
        return switch (this) {
            case E -> toValue(Math.E);
            case EXP -> toValue(Math.exp(call.number(0)));
            case LOG -> toValue(Math.log(call.number(0)));
            case LOG10 -> toValue(Math.log10(call.number(0)));
            case SQRT -> toValue(Math.sqrt(call.number(0)));
        };
    }
}
