package org.ontograph.cypher.value;

import org.ontograph.cypher.error.Status;

/** A point; {@code z} is 0 in a two-dimensional system. */
public record PointValue(Crs crs, double x, double y, double z) implements Value {

    /** A point from outside. Its coordinates must be finite and its latitude on the globe; a longitude wraps around. */
    public static PointValue checked(Crs crs, double x, double y, double z) {
        if (!Double.isFinite(x) || !Double.isFinite(y) || !Double.isFinite(z)) {
            throw Status.ARGUMENT_ERROR.exception("Cannot create a point with a coordinate that is NaN or infinite.");
        }
        if (crs.isGeographic() && Math.abs(y) > 90) {
            throw Status.ARGUMENT_ERROR.exception(
                    "Cannot create WGS84 point with latitude " + y + ". The valid range is [-90, 90].");
        }
        return new PointValue(crs, crs.isGeographic() ? wrapLongitude(x) : x, y, z);
    }

    private static double wrapLongitude(double longitude) {
        double turned = longitude % 360;
        return turned > 180 ? turned - 360 : turned < -180 ? turned + 360 : turned;
    }

    @Override
    public Kind kind() {
        return Kind.POINT;
    }
}
