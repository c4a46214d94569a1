package org.ontograph.cypher.function.temporal;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;
import java.util.Objects;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.GqlStatus;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.TemporalValue;
import org.ontograph.cypher.value.Types;

/** Writes and reads instants by the patterns of Java's {@link DateTimeFormatter}, with the names and weeks of US English. */
final class InstantPatterns {
    private InstantPatterns() {}

    static String format(TemporalValue value, String pattern) {
        try {
            return DateTimeFormatter.ofPattern(pattern, Locale.US).format(value.value());
        } catch (IllegalArgumentException | DateTimeException e) {
            throw Status.ARGUMENT_ERROR.exception(
                    "An invalid character is used in the pattern. Verify that all characters are supported by `"
                            + Types.name(Types.of(value)).replace(" NOT NULL", "") + "`: " + e.getMessage(),
                    e);
        }
    }

    /** A date may lack its time of day, which is then midnight, and anything its zone, which is then UTC. */
    static TemporalValue parse(InstantType type, String text, String pattern) {
        TemporalAccessor parsed;
        try {
            parsed = DateTimeFormatter.ofPattern(pattern, Locale.US).parse(text);
        } catch (IllegalArgumentException | DateTimeException e) {
            throw mismatch(text, pattern, type.typeName);
        }
        LocalDate date = parsed.query(TemporalQueries.localDate());
        LocalTime time = parsed.query(TemporalQueries.localTime());
        if (type.hasDate ? date == null : time == null) {
            throw mismatch(text, pattern, type.typeName);
        }
        return type.view(ZonedDateTime.ofLocal(
                LocalDateTime.of(
                        Objects.requireNonNullElse(date, LocalDate.EPOCH),
                        Objects.requireNonNullElse(time, LocalTime.MIDNIGHT)),
                Objects.requireNonNullElse(parsed.query(TemporalQueries.zone()), ZoneOffset.UTC),
                parsed.query(TemporalQueries.offset())));
    }

    /** The text that a function is to read by a pattern. */
    static String input(Invocation call) {
        if (call.value(0) instanceof StringValue text) {
            return text.value();
        }
        throw Status.PROCEDURE_CALL_FAILED.exception(
                "A pattern can only be used in conjunction with a `STRING` input.");
    }

    static CypherException mismatch(String text, String pattern, String type) {
        return Status.SYNTAX_ERROR
                .exception("Pattern, `" + pattern + "`, does not match input, `" + text
                        + "`. Verify that the pattern is valid for constructing `" + type + "`.")
                .as(GqlStatus.INVALID_TEMPORAL);
    }
}
