package org.ontograph.cypher.function.temporal;

import static org.ontograph.cypher.function.temporal.InstantField.DATE;
import static org.ontograph.cypher.function.temporal.InstantField.DATETIME;
import static org.ontograph.cypher.function.temporal.InstantField.DAY;
import static org.ontograph.cypher.function.temporal.InstantField.EPOCH_MILLIS;
import static org.ontograph.cypher.function.temporal.InstantField.EPOCH_SECONDS;
import static org.ontograph.cypher.function.temporal.InstantField.MICROSECOND;
import static org.ontograph.cypher.function.temporal.InstantField.MILLISECOND;
import static org.ontograph.cypher.function.temporal.InstantField.NANOSECOND;
import static org.ontograph.cypher.function.temporal.InstantField.TIME;
import static org.ontograph.cypher.function.temporal.InstantField.TIMEZONE;
import static org.ontograph.cypher.function.temporal.InstantField.WEEK;
import static org.ontograph.cypher.function.temporal.InstantField.YEAR;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.IsoFields;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.Durations;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.TemporalValue;
import org.ontograph.cypher.value.Types;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.temporal.IsoParser;

/** Makes the instant that a map describes: it starts from the values selected, sets each field, and last the zone. */
final class InstantBuilder {
    private static final LocalDate FIRST_DAY = LocalDate.of(0, 1, 1);

    /** The first Monday of the weeks of that year. */
    private static final LocalDate FIRST_WEEK = LocalDate.of(0, 1, 3);

    private final InstantType type;
    private final Map<InstantField, Value> fields;
    private final Instant now;

    InstantBuilder(InstantType type, Map<InstantField, Value> fields, Instant now) {
        this.type = type;
        this.fields = fields;
        this.now = now;
    }

    static TemporalValue select(InstantType type, Value source, Instant now) {
        return build(type, Map.of(type.selector(), source), now);
    }

    static TemporalValue build(InstantType type, Map<String, Value> entries, Instant now) {
        Map<InstantField, Value> fields = InstantField.read(entries, type);
        InstantBuilder builder = new InstantBuilder(type, fields, now);
        if (fields.size() == 1 && fields.containsKey(TIMEZONE)) {
            if (!(fields.get(TIMEZONE) instanceof StringValue)) {
                InstantFieldRules.check(fields.keySet(), type);
            }
            return type.view(now.atZone(builder.zoneOr(ZoneOffset.UTC)));
        }
        InstantFieldRules.check(fields.keySet(), type);
        return type.view(builder.build());
    }

    private ZonedDateTime build() {
        if (fields.containsKey(EPOCH_SECONDS) || fields.containsKey(EPOCH_MILLIS)) {
            Instant instant = fields.containsKey(EPOCH_SECONDS)
                    ? Instant.ofEpochSecond(epoch(EPOCH_SECONDS))
                    : Instant.ofEpochMilli(epoch(EPOCH_MILLIS));
            return withFields(instant.atZone(zoneOr(ZoneOffset.UTC)));
        }
        TemporalParts date = selected(DATE);
        TemporalParts time = selected(TIME);
        LocalDateTime local = LocalDateTime.of(
                date != null ? date.requireDate() : fields.containsKey(WEEK) ? FIRST_WEEK : FIRST_DAY,
                time != null ? time.requireTime() : LocalTime.MIDNIGHT);
        if (time == null || time.zone() == null || !type.hasZone) {
            return withFields(local.atZone(ZoneOffset.UTC)).withZoneSameLocal(zoneOr(ZoneOffset.UTC));
        }
        ZoneId zone = time.zoneFor(type);
        ZonedDateTime start =
                ZonedDateTime.ofLocal(local, zone, ZoneOffset.from(time.source().value()));
        return withFields(start).withZoneSameInstant(zoneOr(zone));
    }

    private @Nullable TemporalParts selected(InstantField part) {
        Value source = fields.getOrDefault(part, fields.get(DATETIME));
        if (source == null) {
            return null;
        }
        if (source instanceof TemporalValue temporal) {
            return TemporalParts.of(temporal);
        }
        throw Status.ARGUMENT_ERROR.exception("Cannot construct " + part.key + " from: " + Types.describe(source));
    }

    /** The zone that the map names. For a time of day that is the offset which the zone has now. */
    ZoneId zoneOr(ZoneId otherwise) {
        Value name = fields.get(TIMEZONE);
        if (name == null) {
            return otherwise;
        }
        if (!(name instanceof StringValue text)) {
            throw Status.EXECUTION_FAILED.exception("Cannot convert to a time zone: " + Types.describe(name));
        }
        ZoneId zone = IsoParser.zone(text.value());
        return type.hasDate ? zone : zone.getRules().getOffset(now);
    }

    ZonedDateTime withFields(ZonedDateTime start) {
        ZonedDateTime moment = start;
        for (InstantField field : fields.keySet()) {
            if (field == YEAR && fields.containsKey(WEEK)) {
                moment = moment.with(IsoFields.WEEK_BASED_YEAR, integer(YEAR));
            } else if (field.target != null) {
                moment = moment.with(field.target, integer(field));
            }
        }
        boolean hasFraction =
                fields.containsKey(MILLISECOND) || fields.containsKey(MICROSECOND) || fields.containsKey(NANOSECOND);
        return hasFraction ? moment.withNano(nanos()) : moment;
    }

    /** Each unit of a fraction of a second may fill what the larger units that are given leave open. */
    private int nanos() {
        long open = Durations.NANOS_PER_SECOND;
        long unit = 1_000_000;
        long nanos = 0;
        for (InstantField field : List.of(MILLISECOND, MICROSECOND, NANOSECOND)) {
            if (fields.containsKey(field)) {
                long amount = integer(field);
                if (amount < 0 || amount >= open / unit) {
                    throw Status.ARGUMENT_ERROR.exception("Invalid value for " + field.key + ": " + amount);
                }
                nanos += amount * unit;
                open = unit;
            }
            unit /= 1000;
        }
        return (int) nanos;
    }

    /** Unlike other fields, this one has no least value to stand in for null. */
    private long epoch(InstantField field) {
        Value value = fields.getOrDefault(field, NullValue.NULL);
        if (value instanceof IntegerValue integer) {
            return integer.value();
        }
        throw Status.ARGUMENT_ERROR.exception(
                "Cannot construct a date and time from " + field.key + ": " + Types.describe(value));
    }

    /** A field that is absent or null has its least value. */
    private long integer(InstantField field) {
        Value value = fields.getOrDefault(field, NullValue.NULL);
        if (value instanceof IntegerValue integer) {
            return integer.value();
        }
        if (value.isNull()) {
            return field != YEAR && field.compareTo(DAY) <= 0 ? 1 : 0;
        }
        throw Status.EXECUTION_FAILED.exception(
                field.key + " must be an integer value, but was " + Types.describe(value));
    }
}
