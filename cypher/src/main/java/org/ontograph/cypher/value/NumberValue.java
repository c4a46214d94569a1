package org.ontograph.cypher.value;

public sealed interface NumberValue extends Value permits IntegerValue, FloatValue {
    double asDouble();
}
