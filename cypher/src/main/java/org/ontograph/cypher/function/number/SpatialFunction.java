package org.ontograph.cypher.function.number;

import static org.ontograph.cypher.value.NullValue.NULL;
import static org.ontograph.cypher.value.ToValue.toValue;

import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.PointValue;
import org.ontograph.cypher.value.Value;

public enum SpatialFunction implements FunctionDefinition.OfScalar {
    POINT("point(input :: MAP) :: POINT", "A point, from x, y and z or from longitude, latitude and height."),
    DISTANCE(
            "point.distance(from :: POINT, to :: POINT) :: FLOAT",
            "The distance between two points of one reference system: in metres along the Earth if it is geographic."),
    WITHIN_BOX(
            "point.withinBBox(point :: POINT, lowerLeft :: POINT, upperRight :: POINT) :: BOOLEAN",
            "Whether a point lies in the box between two corners, edges included.");

    private static final double EARTH_RADIUS_METRES = 6_378_140;

    private final FunctionDeclaration declaration;

    SpatialFunction(String signature, String description) {
        declaration = new FunctionDeclaration(signature, description);
    }

    @Override
    public FunctionDeclaration declaration() {
        return declaration;
    }

    @Override
    public Value apply(Invocation call) {
        return switch (this) {
            case POINT -> PointBuilder.build(call.map(0));
            case DISTANCE -> inOneSystem(call) ? toValue(distance(point(call, 0), point(call, 1))) : NULL;
            case WITHIN_BOX ->
                inOneSystem(call) ? toValue(within(point(call, 0), point(call, 1), point(call, 2))) : NULL;
        };
    }

    private static boolean inOneSystem(Invocation call) {
        for (int i = 0; i < call.count(); i++) {
            if (!(call.value(i) instanceof PointValue point)
                    || point.crs() != point(call, 0).crs()) {
                return false;
            }
        }
        return true;
    }

    private static PointValue point(Invocation call, int index) {
        return (PointValue) call.value(index);
    }

    private static double distance(PointValue a, PointValue b) {
        double rise = a.z() - b.z();
        if (!a.crs().isGeographic()) {
            return Math.sqrt(square(a.x() - b.x()) + square(a.y() - b.y()) + square(rise));
        }
        double fromLatitude = Math.toRadians(a.y());
        double toLatitude = Math.toRadians(b.y());
        double eastward = Math.toRadians(b.x()) - Math.toRadians(a.x());
        double haversine = square(Math.sin((toLatitude - fromLatitude) / 2))
                + Math.cos(fromLatitude) * Math.cos(toLatitude) * square(Math.sin(eastward / 2));
        double angle = 2 * Math.atan2(Math.sqrt(haversine), Math.sqrt(Math.max(0, 1 - haversine)));
        double arc = (EARTH_RADIUS_METRES + (a.z() + b.z()) / 2) * angle;
        return rise == 0 ? arc : Math.sqrt(square(arc) + square(rise));
    }

    private static double square(double value) {
        return value * value;
    }

    private static boolean within(PointValue point, PointValue low, PointValue high) {
        boolean crossesDateLine = point.crs().isGeographic() && low.x() > high.x();
        boolean withinX = crossesDateLine
                ? low.x() <= point.x() || point.x() <= high.x()
                : low.x() <= point.x() && point.x() <= high.x();
        return withinX
                && low.y() <= point.y()
                && point.y() <= high.y()
                && low.z() <= point.z()
                && point.z() <= high.z();
    }
}
