package org.ontograph.cypher.value;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalField;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.Status;

/** The named parts of temporal values, durations and points. Names are not case-sensitive. */
final class ValueComponents {
    private ValueComponents() {}

    /** The calendar or clock field that a name in lower case stands for. */
    private static @Nullable TemporalField field(String name) {
        return switch (name) {
            case "year" -> ChronoField.YEAR;
            case "quarter" -> IsoFields.QUARTER_OF_YEAR;
            case "month" -> ChronoField.MONTH_OF_YEAR;
            case "week" -> IsoFields.WEEK_OF_WEEK_BASED_YEAR;
            case "weekyear" -> IsoFields.WEEK_BASED_YEAR;
            case "ordinalday" -> ChronoField.DAY_OF_YEAR;
            case "dayofquarter", "quarterday" -> IsoFields.DAY_OF_QUARTER;
            case "dayofweek", "weekday" -> ChronoField.DAY_OF_WEEK;
            case "day" -> ChronoField.DAY_OF_MONTH;
            case "hour" -> ChronoField.HOUR_OF_DAY;
            case "minute" -> ChronoField.MINUTE_OF_HOUR;
            case "second" -> ChronoField.SECOND_OF_MINUTE;
            case "millisecond" -> ChronoField.MILLI_OF_SECOND;
            case "microsecond" -> ChronoField.MICRO_OF_SECOND;
            case "nanosecond" -> ChronoField.NANO_OF_SECOND;
            default -> null;
        };
    }

    static Value of(TemporalValue value, String key) {
        Temporal time = value.value();
        String name = key.toLowerCase(Locale.ROOT);
        TemporalField field = field(name);
        if (field != null) {
            if (!time.isSupported(field)) {
                throw Status.TYPE_ERROR.exception("Unsupported field: " + field);
            }
            return new IntegerValue(time.getLong(field));
        }
        return switch (name) {
            case "timezone" ->
                new StringValue(
                        time instanceof ZonedDateTime zoned
                                ? zoned.getZone().getId()
                                : offset(value).getId());
            case "offset" -> new StringValue(offset(value).getId());
            case "offsetminutes" -> new IntegerValue(offset(value).getTotalSeconds() / 60);
            case "offsetseconds" -> new IntegerValue(offset(value).getTotalSeconds());
            case "epochseconds" -> new IntegerValue(instant(time).getEpochSecond());
            case "epochmillis" ->
                inFractions(instant(time).getEpochSecond(), time.get(ChronoField.NANO_OF_SECOND), 1_000);
            default -> throw Status.TYPE_ERROR.exception("No such field: " + key);
        };
    }

    private static ZoneOffset offset(TemporalValue time) {
        if (!time.value().isSupported(ChronoField.OFFSET_SECONDS)) {
            throw Status.TYPE_ERROR.exception("Cannot get the offset of: " + ValueText.toString(time));
        }
        return ZoneOffset.from(time.value());
    }

    private static Instant instant(Temporal time) {
        if (time instanceof ZonedDateTime zoned) {
            return zoned.toInstant();
        }
        throw Status.TYPE_ERROR.exception("Epoch not supported.");
    }

    static Value of(DurationValue duration, String key) {
        long months = duration.months();
        long seconds = duration.seconds();
        return switch (key.toLowerCase(Locale.ROOT)) {
            case "years" -> new IntegerValue(months / 12);
            case "quarters" -> new IntegerValue(months / 3);
            case "months" -> new IntegerValue(months);
            case "quartersofyear" -> new IntegerValue(months / 3 % 4);
            case "monthsofyear" -> new IntegerValue(months % 12);
            case "monthsofquarter" -> new IntegerValue(months % 3);
            case "weeks" -> new IntegerValue(duration.days() / 7);
            case "days" -> new IntegerValue(duration.days());
            case "daysofweek" -> new IntegerValue(duration.days() % 7);
            case "hours" -> new IntegerValue(seconds / 3600);
            case "minutes" -> new IntegerValue(seconds / 60);
            case "seconds" -> new IntegerValue(seconds);
            case "minutesofhour" -> new IntegerValue(seconds / 60 % 60);
            case "secondsofminute" -> new IntegerValue(seconds % 60);
            case "milliseconds" -> inFractions(seconds, duration.nanos(), 1_000);
            case "microseconds" -> inFractions(seconds, duration.nanos(), 1_000_000);
            case "nanoseconds" -> inFractions(seconds, duration.nanos(), 1_000_000_000);
            case "millisecondsofsecond" -> inFractions(0, duration.nanos(), 1_000);
            case "microsecondsofsecond" -> inFractions(0, duration.nanos(), 1_000_000);
            case "nanosecondsofsecond" -> new IntegerValue(duration.nanos());
            default -> throw Status.TYPE_ERROR.exception("No such field: " + key);
        };
    }

    private static Value inFractions(long seconds, int nanos, long perSecond) {
        return Arithmetic.add(
                Arithmetic.multiply(new IntegerValue(seconds), new IntegerValue(perSecond)),
                new IntegerValue(nanos / (Durations.NANOS_PER_SECOND / perSecond)));
    }

    static Value of(PointValue point, String key) {
        boolean geographic = point.crs().isGeographic();
        boolean solid = point.crs().dimensions() == 3;
        return switch (key.toLowerCase(Locale.ROOT)) {
            case "x" -> new FloatValue(point.x());
            case "y" -> new FloatValue(point.y());
            case "z" -> coordinate(solid, point.z(), key, point);
            case "longitude" -> coordinate(geographic, point.x(), key, point);
            case "latitude" -> coordinate(geographic, point.y(), key, point);
            case "height" -> coordinate(geographic && solid, point.z(), key, point);
            case "crs" -> new StringValue(point.crs().cypherName());
            case "srid" -> new IntegerValue(point.crs().srid());
            default -> throw Status.ARGUMENT_ERROR.exception("No such field: " + key);
        };
    }

    private static Value coordinate(boolean available, double coordinate, String key, PointValue point) {
        if (!available) {
            throw Status.ARGUMENT_ERROR.exception(
                    "Field: " + key + " is not available on point: " + ValueText.toString(point));
        }
        return new FloatValue(coordinate);
    }
}
