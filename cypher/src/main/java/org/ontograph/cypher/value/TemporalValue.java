package org.ontograph.cypher.value;

import java.time.temporal.Temporal;

/** An instant, a date or a time of day. */
public sealed interface TemporalValue extends Value
        permits DateValue, TimeValue, LocalTimeValue, DateTimeValue, LocalDateTimeValue {
    Temporal value();
}
