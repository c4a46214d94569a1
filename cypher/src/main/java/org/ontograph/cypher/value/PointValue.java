package org.ontograph.cypher.value;

/** A point; {@code z} is 0 in a two-dimensional system. */
public record PointValue(Crs crs, double x, double y, double z) implements Value {

    @Override
    public Kind kind() {
        return Kind.POINT;
    }
}
