package org.ontograph.bolt.query;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ontograph.cypher.value.Crs;
import org.ontograph.cypher.value.PointValue;

/** Points as the Query API spells them: {@code SRID=7203;POINT (1.0 2.0)}. */
final class WellKnownText {
    private static final Pattern POINT = Pattern.compile("SRID=([0-9]+); *POINT *Z? *\\(([^)]*)\\)");

    private WellKnownText() {}

    static String of(PointValue point) {
        String plane = point.x() + " " + point.y();
        return "SRID=" + point.crs().srid() + ";POINT "
                + (point.crs().dimensions() == 2 ? "(" + plane + ")" : "Z (" + plane + " " + point.z() + ")");
    }

    static PointValue parse(String text) {
        Matcher parts = POINT.matcher(text);
        if (!parts.matches()) {
            throw new IllegalArgumentException("Write it as SRID=7203;POINT (1.0 2.0).");
        }
        Crs crs = Crs.ofSrid(Long.parseLong(parts.group(1)));
        double[] coordinates = Arrays.stream(parts.group(2).strip().split(" +", 4))
                .mapToDouble(Double::parseDouble)
                .toArray();
        if (coordinates.length != crs.dimensions()) {
            throw new IllegalArgumentException("Its SRID takes " + crs.dimensions() + " coordinates.");
        }
        return new PointValue(crs, coordinates[0], coordinates[1], crs.dimensions() == 3 ? coordinates[2] : 0);
    }
}
