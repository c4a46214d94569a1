package org.ontograph.cypher.value;

public record FloatValue(double value) implements NumberValue {

    @Override
    public Kind kind() {
        return Kind.FLOAT;
    }

    @Override
    public double asDouble() {
        return value;
    }

    boolean isExactly(long integer) {
        return value == (double) integer && (long) value == integer && value != 0x1p63;
    }

    @Override
    public boolean equals(Object other) {
        if (other instanceof FloatValue real) {
            return value == real.value || (Double.isNaN(value) && Double.isNaN(real.value));
        }
        return other instanceof IntegerValue integer && isExactly(integer.value());
    }

    @Override
    public int hashCode() {
        return isExactly((long) value) ? Long.hashCode((long) value) : Double.hashCode(value);
    }
}
