package org.ontograph.cypher.value;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetTime;
import java.time.ZonedDateTime;
import java.time.temporal.Temporal;

/** An instant, a date or a time of day. */
public sealed interface TemporalValue extends Value
        permits DateValue, TimeValue, LocalTimeValue, DateTimeValue, LocalDateTimeValue {
    Temporal value();

    /** Wraps one of the five classes that {@link #value} can give. */
    static TemporalValue of(Temporal temporal) {
        if (temporal instanceof LocalDate date) {
            return new DateValue(date);
        }
        if (temporal instanceof ZonedDateTime dateTime) {
            return new DateTimeValue(dateTime);
        }
        if (temporal instanceof LocalDateTime dateTime) {
            return new LocalDateTimeValue(dateTime);
        }
        return temporal instanceof OffsetTime time ? new TimeValue(time) : new LocalTimeValue((LocalTime) temporal);
    }
}
