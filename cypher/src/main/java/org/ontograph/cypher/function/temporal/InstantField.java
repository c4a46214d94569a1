package org.ontograph.cypher.function.temporal;

import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalField;
import java.util.EnumMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.Value;

/** A key of the map that describes an instant, in the order in which the fields are set. */
enum InstantField {
    YEAR("year", ChronoField.YEAR),
    QUARTER("quarter", IsoFields.QUARTER_OF_YEAR),
    MONTH("month", ChronoField.MONTH_OF_YEAR),
    WEEK("week", IsoFields.WEEK_OF_WEEK_BASED_YEAR),
    ORDINAL_DAY("ordinalDay", ChronoField.DAY_OF_YEAR),
    DAY_OF_QUARTER("dayOfQuarter", IsoFields.DAY_OF_QUARTER),
    DAY_OF_WEEK("dayOfWeek", ChronoField.DAY_OF_WEEK),
    DAY("day", ChronoField.DAY_OF_MONTH),
    HOUR("hour", ChronoField.HOUR_OF_DAY),
    MINUTE("minute", ChronoField.MINUTE_OF_HOUR),
    SECOND("second", ChronoField.SECOND_OF_MINUTE),
    MILLISECOND("millisecond", null),
    MICROSECOND("microsecond", null),
    NANOSECOND("nanosecond", null),
    TIMEZONE("timezone", null),
    DATE("date", null),
    TIME("time", null),
    DATETIME("datetime", null),
    EPOCH_SECONDS("epochSeconds", null),
    EPOCH_MILLIS("epochMillis", null);

    private static final Map<String, InstantField> BY_KEY = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    static {
        for (InstantField field : values()) {
            BY_KEY.put(field.key, field);
        }
    }

    final String key;

    /** What the field sets, when it sets one thing by itself. */
    final @Nullable TemporalField target;

    InstantField(String key, @Nullable TemporalField target) {
        this.key = key;
        this.target = target;
    }

    /** The entries of a map, each of which must name a field that the type has. */
    static Map<InstantField, Value> read(Map<String, Value> entries, InstantType type) {
        Map<InstantField, Value> fields = new EnumMap<>(InstantField.class);
        entries.forEach((key, value) -> {
            InstantField field = BY_KEY.get(key);
            if (field == null) {
                throw Status.ARGUMENT_ERROR.exception("No such field: " + key);
            }
            if (!field.appliesTo(type)) {
                throw Status.TYPE_ERROR.exception("Not supported: " + field.key);
            }
            fields.put(field, value);
        });
        return fields;
    }

    private boolean appliesTo(InstantType type) {
        return switch (this) {
            case TIMEZONE -> true;
            case DATETIME -> type.hasDate && type.hasTime;
            case EPOCH_SECONDS, EPOCH_MILLIS -> type == InstantType.DATE_TIME;
            default -> (this == DATE || compareTo(DAY) <= 0) ? type.hasDate : type.hasTime;
        };
    }
}
