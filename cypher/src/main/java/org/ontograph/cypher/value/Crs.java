package org.ontograph.cypher.value;

import org.ontograph.cypher.error.Status;

/** The coordinate reference systems of points. */
public enum Crs {
    WGS_84(4326, "wgs-84", 2),
    WGS_84_3D(4979, "wgs-84-3d", 3),
    CARTESIAN(7203, "cartesian", 2),
    CARTESIAN_3D(9157, "cartesian-3d", 3);

    private final int srid;
    private final String cypherName;
    private final int dimensions;

    Crs(int srid, String cypherName, int dimensions) {
        this.srid = srid;
        this.cypherName = cypherName;
        this.dimensions = dimensions;
    }

    public static Crs ofSrid(long srid) {
        for (Crs crs : values()) {
            if (crs.srid == srid) {
                return crs;
            }
        }
        throw Status.ARGUMENT_ERROR.exception("Unknown coordinate reference system code: " + srid);
    }

    public int srid() {
        return srid;
    }

    public String cypherName() {
        return cypherName;
    }

    public boolean isGeographic() {
        return this == WGS_84 || this == WGS_84_3D;
    }

    public int dimensions() {
        return dimensions;
    }
}
