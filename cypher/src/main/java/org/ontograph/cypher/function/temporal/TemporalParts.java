package org.ontograph.cypher.function.temporal;

import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalQueries;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.TemporalValue;
import org.ontograph.cypher.value.Types;
import org.ontograph.cypher.value.ValueText;

/** The date, the time of day and the zone of a temporal value, which may lack any of them. */
record TemporalParts(TemporalValue source, @Nullable LocalDate date, @Nullable LocalTime time, @Nullable ZoneId zone) {
    static TemporalParts of(TemporalValue value) {
        Temporal temporal = value.value();
        return new TemporalParts(
                value,
                temporal.query(TemporalQueries.localDate()),
                temporal.query(TemporalQueries.localTime()),
                temporal.query(TemporalQueries.zone()));
    }

    LocalDate requireDate() {
        if (date == null) {
            throw Status.TYPE_ERROR.exception("Cannot get the date of: " + ValueText.toString(source));
        }
        return date;
    }

    LocalTime requireTime() {
        if (time == null) {
            throw Status.TYPE_ERROR.exception("Cannot get the time of: " + ValueText.toString(source));
        }
        return time;
    }

    /** The zone for a value of a type. A time without a date can have only an offset. */
    ZoneId zoneFor(InstantType type) {
        if (zone == null) {
            return ZoneOffset.UTC;
        }
        return type.hasDate ? zone : ZoneOffset.from(source.value());
    }

    static CypherException invalidCall(Invocation call) {
        return Status.PROCEDURE_CALL_FAILED.exception(IntStream.range(0, call.count())
                .filter(index -> !call.value(index).equals(InstantFunction.ABSENT))
                .mapToObj(index -> Types.describe(call.value(index)))
                .collect(Collectors.joining(
                        ", ", "Invalid call signature for " + call.function() + "(): Provided input was [", "]")));
    }
}
