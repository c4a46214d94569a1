package org.ontograph.cypher.function.temporal;

import static org.ontograph.cypher.value.ToValue.toValue;

import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalUnit;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.TemporalValue;
import org.ontograph.cypher.value.Value;

/** Moves an instant back to the start of a unit, and then sets some of its fields. */
final class Truncation {
    private Truncation() {}

    static TemporalValue truncate(
            InstantType type, String unitName, TemporalValue input, Map<String, Value> entries, Instant now) {
        TemporalUnit unit = unit(unitName);
        TemporalParts parts = TemporalParts.of(input);
        LocalDateTime start = start(type, unit, parts);
        Map<InstantField, Value> fields = InstantField.read(entries, type);
        keepFraction(fields, unit, start);
        if (!fields.isEmpty()) {
            Set<InstantField> given = EnumSet.copyOf(fields.keySet());
            given.add(InstantField.DATETIME);
            InstantFieldRules.check(given, type);
        }
        InstantBuilder builder = new InstantBuilder(type, fields, now);
        return type.view(
                builder.withFields(start.atZone(type.hasZone ? builder.zoneOr(parts.zoneFor(type)) : ZoneOffset.UTC)));
    }

    private static LocalDateTime start(InstantType type, TemporalUnit unit, TemporalParts parts) {
        if (!type.hasDate) {
            LocalTime time = parts.requireTime();
            if (unit.isDateBased() && unit != ChronoUnit.DAYS) {
                throw Status.TYPE_ERROR.exception("Unit is too large to be used for truncation");
            }
            return LocalDate.EPOCH.atTime(time.truncatedTo(unit));
        }
        LocalDate date = parts.requireDate();
        if (unit.isDateBased()) {
            return firstDay(date, unit).atStartOfDay();
        }
        if (!type.hasTime) {
            throw Status.TYPE_ERROR.exception("Unit too small for truncation: " + unit);
        }
        return date.atTime(parts.requireTime().truncatedTo(unit));
    }

    private static LocalDate firstDay(LocalDate date, TemporalUnit unit) {
        if (unit.equals(IsoFields.WEEK_BASED_YEARS)) {
            return date.with(IsoFields.WEEK_OF_WEEK_BASED_YEAR, 1).with(DayOfWeek.MONDAY);
        }
        if (unit.equals(IsoFields.QUARTER_YEARS)) {
            return date.with(IsoFields.DAY_OF_QUARTER, 1);
        }
        return switch ((ChronoUnit) unit) {
            case MILLENNIA -> LocalDate.of(date.getYear() / 1000 * 1000, 1, 1);
            case CENTURIES -> LocalDate.of(date.getYear() / 100 * 100, 1, 1);
            case DECADES -> LocalDate.of(date.getYear() / 10 * 10, 1, 1);
            case YEARS -> date.withDayOfYear(1);
            case MONTHS -> date.withDayOfMonth(1);
            case WEEKS -> date.with(DayOfWeek.MONDAY);
            default -> date;
        };
    }

    /** A smaller fraction of a second is added to the one that truncation left, rather than put in its place. */
    private static void keepFraction(Map<InstantField, Value> fields, TemporalUnit unit, LocalDateTime start) {
        boolean setsNanos = fields.containsKey(InstantField.NANOSECOND);
        if (unit == ChronoUnit.MILLIS && (setsNanos || fields.containsKey(InstantField.MICROSECOND))) {
            fields.put(InstantField.MILLISECOND, toValue(start.get(ChronoField.MILLI_OF_SECOND)));
        } else if (unit == ChronoUnit.MICROS && setsNanos) {
            fields.put(InstantField.MICROSECOND, toValue(start.get(ChronoField.MICRO_OF_SECOND)));
        }
    }

    private static TemporalUnit unit(String name) {
        return switch (name) {
            case "millennium" -> ChronoUnit.MILLENNIA;
            case "century" -> ChronoUnit.CENTURIES;
            case "decade" -> ChronoUnit.DECADES;
            case "year" -> ChronoUnit.YEARS;
            case "weekYear" -> IsoFields.WEEK_BASED_YEARS;
            case "quarter" -> IsoFields.QUARTER_YEARS;
            case "month" -> ChronoUnit.MONTHS;
            case "week" -> ChronoUnit.WEEKS;
            case "day" -> ChronoUnit.DAYS;
            case "hour" -> ChronoUnit.HOURS;
            case "minute" -> ChronoUnit.MINUTES;
            case "second" -> ChronoUnit.SECONDS;
            case "millisecond" -> ChronoUnit.MILLIS;
            case "microsecond" -> ChronoUnit.MICROS;
            default -> throw Status.EXECUTION_FAILED.exception("Unsupported unit: " + name);
        };
    }
}
