package org.ontograph.cypher.function.number;

import static org.ontograph.cypher.value.ToValue.toValue;

import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.Value;

public enum TrigonometricFunction implements FunctionDefinition.OfScalar {
    ACOS("acos(input :: FLOAT) :: FLOAT", "The angle, in radians, that has this cosine."),
    ASIN("asin(input :: FLOAT) :: FLOAT", "The angle, in radians, that has this sine."),
    ATAN("atan(input :: FLOAT) :: FLOAT", "The angle, in radians, that has this tangent."),
    ATAN2("atan2(y :: FLOAT, x :: FLOAT) :: FLOAT", "The angle, in radians, from the x axis to a point."),
    COS("cos(input :: FLOAT) :: FLOAT", "The cosine of an angle in radians."),
    COSH("cosh(input :: FLOAT) :: FLOAT", "The hyperbolic cosine."),
    COT("cot(input :: FLOAT) :: FLOAT", "The cotangent of an angle in radians."),
    COTH("coth(input :: FLOAT) :: FLOAT", "The hyperbolic cotangent."),
    DEGREES("degrees(input :: FLOAT) :: FLOAT", "Radians as degrees."),
    HAVERSIN("haversin(input :: FLOAT) :: FLOAT", "Half of one minus the cosine."),
    PI("pi() :: FLOAT", "The ratio of a circle's circumference to its diameter."),
    RADIANS("radians(input :: FLOAT) :: FLOAT", "Degrees as radians."),
    SIN("sin(input :: FLOAT) :: FLOAT", "The sine of an angle in radians."),
    SINH("sinh(input :: FLOAT) :: FLOAT", "The hyperbolic sine."),
    TAN("tan(input :: FLOAT) :: FLOAT", "The tangent of an angle in radians."),
    TANH("tanh(input :: FLOAT) :: FLOAT", "The hyperbolic tangent.");

    private final FunctionDeclaration declaration;

    TrigonometricFunction(String signature, String description) {
        declaration = new FunctionDeclaration(signature, description);
    }

    @Override
    public FunctionDeclaration declaration() {
        return declaration;
    }

    @Override
    public Value apply(Invocation call) {
        return switch (this) {
            case ACOS -> toValue(Math.acos(call.number(0)));
            case ASIN -> toValue(Math.asin(call.number(0)));
            case ATAN -> toValue(Math.atan(call.number(0)));
            case ATAN2 -> toValue(Math.atan2(call.number(0), call.number(1)));
            case COS -> toValue(Math.cos(call.number(0)));
            case COSH -> toValue(Math.cosh(call.number(0)));
            case COT -> toValue(1 / Math.tan(call.number(0)));
            case COTH -> toValue(call.number(0) == 0 ? Double.NaN : 1 / Math.tanh(call.number(0)));
            case DEGREES -> toValue(Math.toDegrees(call.number(0)));
            case HAVERSIN -> toValue((1 - Math.cos(call.number(0))) / 2);
            case PI -> toValue(Math.PI);
            case RADIANS -> toValue(Math.toRadians(call.number(0)));
            case SIN -> toValue(Math.sin(call.number(0)));
            case SINH -> toValue(Math.sinh(call.number(0)));
            case TAN -> toValue(Math.tan(call.number(0)));
            case TANH -> toValue(Math.tanh(call.number(0)));
        };
    }
}
