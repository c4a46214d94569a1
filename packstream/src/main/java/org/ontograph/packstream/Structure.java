package org.ontograph.packstream;

import org.ontograph.cypher.value.CoordinateType;

/** The tags of the structures that stand for values. */
public final class Structure {
    public static final int NODE = 'N';
    public static final int RELATIONSHIP = 'R';
    static final int UNBOUND_RELATIONSHIP = 'r';
    public static final int PATH = 'P';
    static final int DATE = 'D';
    static final int TIME = 'T';
    static final int LOCAL_TIME = 't';
    static final int LOCAL_DATE_TIME = 'd';
    static final int DATE_TIME = 'I';
    static final int DATE_TIME_ZONE_ID = 'i';
    static final int LEGACY_DATE_TIME = 'F';
    static final int LEGACY_DATE_TIME_ZONE_ID = 'f';
    static final int DURATION = 'E';
    static final int POINT_2D = 'X';
    static final int POINT_3D = 'Y';
    static final int VECTOR = 'V';
    static final int UNSUPPORTED_TYPE = '?';

    /** A vector names its coordinate type by the marker of such a number. */
    static int markerOf(CoordinateType type) {
        return switch (type) {
            case INTEGER8 -> Marker.INT_8;
            case INTEGER16 -> Marker.INT_16;
            case INTEGER32 -> Marker.INT_32;
            case INTEGER64 -> Marker.INT_64;
            case FLOAT32 -> Marker.FLOAT_32;
            case FLOAT64 -> Marker.FLOAT;
        };
    }

    private Structure() {}
}
