package org.ontograph.cypher.value;

public record IntegerValue(long value) implements NumberValue {

    @Override
    public Kind kind() {
        return Kind.INTEGER;
    }

    @Override
    public double asDouble() {
        return (double) value;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof IntegerValue integer
                ? value == integer.value
                : other instanceof FloatValue real && real.isExactly(value);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(value);
    }
}
