package org.ontograph.cypher.value;

import java.math.BigDecimal;
import java.time.format.DateTimeFormatter;
import java.util.UUID;

/** Values as text. */
public final class ValueText {
    private static final int BRIEF_LENGTH = 200;

    private ValueText() {}

    /** Whether Cypher's {@code toString()} takes this value. */
    public static boolean hasText(Value value) {
        return switch (value.kind()) {
            case NULL, LIST, BYTES, MAP, NODE, RELATIONSHIP, PATH -> false;
            default -> true;
        };
    }

    /** What Cypher's {@code toString()} gives, and the literal form of the values that it refuses. */
    public static String toString(Value value) {
        return switch (value.kind()) {
            case STRING -> ((StringValue) value).value();
            case INTEGER -> Long.toString(((IntegerValue) value).value());
            case FLOAT -> Double.toString(((FloatValue) value).value());
            case BOOLEAN -> Boolean.toString(value == BooleanValue.TRUE);
            case DATE -> ((DateValue) value).value().toString();
            case TIME -> DateTimeFormatter.ISO_OFFSET_TIME.format(((TimeValue) value).value());
            case LOCAL_TIME -> DateTimeFormatter.ISO_LOCAL_TIME.format(((LocalTimeValue) value).value());
            case DATE_TIME, LOCAL_DATE_TIME -> DateTimeFormatter.ISO_DATE_TIME.format(((TemporalValue) value).value());
            case DURATION -> duration((DurationValue) value);
            case POINT -> point((PointValue) value);
            case VECTOR -> value.toString();
            case UUID -> ((UuidValue) value).value().toString();
            case NULL, LIST, BYTES, MAP, NODE, RELATIONSHIP, PATH -> literal(value);
        };
    }

    /** The value as a statement would write it. An entity shows only its id, so that nothing is loaded. */
    public static String literal(Value value) {
        return new LiteralWriter(Integer.MAX_VALUE).write(value).toString();
    }

    /** The literal form, cut to a length that suits a message. */
    public static String brief(Value value) {
        String text = new LiteralWriter(BRIEF_LENGTH).write(value).toString();
        return text.length() <= BRIEF_LENGTH
                ? text
                : text.substring(0, text.offsetByCodePoints(BRIEF_LENGTH, -1)) + "...";
    }

    private static String point(PointValue point) {
        String z = point.crs().dimensions() == 3 ? ", z: " + point.z() : "";
        return "point({x: " + point.x() + ", y: " + point.y() + z + ", crs: '"
                + point.crs().cypherName() + "'})";
    }

    private static String duration(DurationValue duration) {
        if (duration.equals(Durations.ZERO)) {
            return "PT0S";
        }
        StringBuilder text = new StringBuilder("P");
        appendUnit(text, duration.months() / 12, 'Y');
        appendUnit(text, duration.months() % 12, 'M');
        appendUnit(text, duration.days(), 'D');
        if (duration.seconds() != 0 || duration.nanos() != 0) {
            BigDecimal seconds = BigDecimal.valueOf(duration.seconds()).add(BigDecimal.valueOf(duration.nanos(), 9));
            long minutes = seconds.longValue() / 60;
            BigDecimal rest = seconds.subtract(BigDecimal.valueOf(minutes * 60));
            appendUnit(text.append('T'), minutes / 60, 'H');
            appendUnit(text, minutes % 60, 'M');
            if (rest.signum() != 0) {
                text.append(rest.stripTrailingZeros().toPlainString()).append('S');
            }
        }
        return text.toString();
    }

    private static void appendUnit(StringBuilder text, long amount, char unit) {
        if (amount != 0) {
            text.append(amount).append(unit);
        }
    }
}
