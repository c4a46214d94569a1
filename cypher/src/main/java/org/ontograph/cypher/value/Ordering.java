package org.ontograph.cypher.value;

import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;

/** The total order of ORDER BY, min() and max(): by kind first, with null last. */
public final class Ordering {
    private Ordering() {}

    /** Zero exactly for equivalent values, except that -0.0 comes before 0, and a byte array is apart from lists. */
    public static int compare(Value a, Value b) {
        if (a instanceof IntegerValue left && b instanceof IntegerValue right) {
            return Long.compare(left.value(), right.value());
        }
        if (a instanceof StringValue left && b instanceof StringValue right) {
            return compareStrings(left.value(), right.value());
        }
        if (a instanceof NumberValue left && b instanceof NumberValue right) {
            return compareNumbers(left, right);
        }
        Value.Kind kind = a.kind();
        if (kind != b.kind()) {
            return kind.compareTo(b.kind());
        }
        return switch (kind) {
            case BOOLEAN -> ((BooleanValue) a).compareTo((BooleanValue) b);
            case NODE, RELATIONSHIP -> Long.compare(((EntityValue) a).id(), ((EntityValue) b).id());
            case LIST, BYTES -> compareLists(Lists.elements(a), Lists.elements(b));
            case MAP -> compareMaps((MapValue) a, (MapValue) b);
            case PATH -> comparePaths((PathValue) a, (PathValue) b);
            case POINT -> comparePoints((PointValue) a, (PointValue) b);
            case DATE -> ((DateValue) a).value().compareTo(((DateValue) b).value());
            case TIME -> ((TimeValue) a).value().compareTo(((TimeValue) b).value());
            case LOCAL_TIME -> ((LocalTimeValue) a).value().compareTo(((LocalTimeValue) b).value());
            case LOCAL_DATE_TIME -> ((LocalDateTimeValue) a).value().compareTo(((LocalDateTimeValue) b).value());
            case DATE_TIME -> compareInstants(((DateTimeValue) a).value(), ((DateTimeValue) b).value());
            case DURATION -> compareDurations((DurationValue) a, (DurationValue) b);
            case VECTOR -> ((VectorValue) a).compareWith((VectorValue) b);
            case UUID -> ValueText.toString(a).compareTo(ValueText.toString(b));
            case NULL, STRING, INTEGER, FLOAT -> 0;
        };
    }

    /** By code point, where {@link String#compareTo} goes by UTF-16 unit. */
    public static int compareStrings(String a, String b) {
        int shared = Math.min(a.length(), b.length());
        for (int i = 0; i < shared; i++) {
            char left = a.charAt(i);
            char right = b.charAt(i);
            if (left != right) {
                boolean leftIsSurrogate = Character.isSurrogate(left);
                return leftIsSurrogate == Character.isSurrogate(right) ? left - right : leftIsSurrogate ? 1 : -1;
            }
        }
        return a.length() - b.length();
    }

    private static int compareNumbers(NumberValue a, NumberValue b) {
        int roughly = Double.compare(a.asDouble(), b.asDouble());
        if (roughly != 0 || a.kind() == b.kind()) {
            return roughly;
        }
        // An integer beyond 2^53 may have been rounded to the float it is compared with.
        return a instanceof IntegerValue integer
                ? compareRounded(integer.value(), b.asDouble())
                : -compareRounded(((IntegerValue) b).value(), a.asDouble());
    }

    private static int compareRounded(long integer, double rounded) {
        return rounded == 0x1p63 ? -1 : Long.compare(integer, (long) rounded);
    }

    private static int compareLists(List<? extends Value> a, List<? extends Value> b) {
        int shared = Math.min(a.size(), b.size());
        for (int i = 0; i < shared; i++) {
            int order = compare(a.get(i), b.get(i));
            if (order != 0) {
                return order;
            }
        }
        return Integer.compare(a.size(), b.size());
    }

    private static int compareMaps(MapValue a, MapValue b) {
        int byKeys = compareKeys(a, b);
        return byKeys != 0 ? byKeys : compareLists(valuesByKey(a), valuesByKey(b));
    }

    static int compareKeys(MapValue a, MapValue b) {
        int bySize = Integer.compare(a.entries().size(), b.entries().size());
        return bySize != 0 ? bySize : Arrays.compare(sortedKeys(a), sortedKeys(b));
    }

    static List<Value> valuesByKey(MapValue map) {
        return Arrays.stream(sortedKeys(map)).map(map::get).toList();
    }

    private static String[] sortedKeys(MapValue map) {
        String[] keys = map.entries().keySet().toArray(new String[0]);
        Arrays.sort(keys);
        return keys;
    }

    private static int comparePaths(PathValue a, PathValue b) {
        int byStart = compare(a.nodes().get(0), b.nodes().get(0));
        return byStart != 0 ? byStart : compareLists(a.relationships(), b.relationships());
    }

    private static int comparePoints(PointValue a, PointValue b) {
        int bySystem = Integer.compare(a.crs().srid(), b.crs().srid());
        return bySystem != 0
                ? bySystem
                : Arrays.compare(new double[] {a.x(), a.y(), a.z()}, new double[] {b.x(), b.y(), b.z()});
    }

    /** By instant, then offset, then zone name, with a bare offset first. */
    private static int compareInstants(ZonedDateTime a, ZonedDateTime b) {
        int order = Long.compare(a.toEpochSecond(), b.toEpochSecond());
        order = order != 0 ? order : Integer.compare(a.getNano(), b.getNano());
        order = order != 0
                ? order
                : Integer.compare(a.getOffset().getTotalSeconds(), b.getOffset().getTotalSeconds());
        return order != 0 ? order : zoneName(a).compareTo(zoneName(b));
    }

    private static String zoneName(ZonedDateTime time) {
        return time.getZone() instanceof ZoneOffset ? "" : time.getZone().getId();
    }

    private static int compareDurations(DurationValue a, DurationValue b) {
        return Arrays.compare(
                new long[] {Durations.averageSeconds(a), a.nanos(), a.months(), a.days()},
                new long[] {Durations.averageSeconds(b), b.nanos(), b.months(), b.days()});
    }
}
