package org.ontograph.cypher.function.temporal;

import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Objects;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.DateTimeValue;
import org.ontograph.cypher.value.Durations;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.TemporalValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.temporal.IsoParser;

public enum DurationFunction implements FunctionDefinition.OfScalar {
    DURATION(
            "duration(input :: ANY, [pattern :: STRING]) :: DURATION",
            "Makes a duration from ISO 8601 text, from text by a pattern, or from a map of units."),
    BETWEEN(
            "duration.between(from :: ANY, to :: ANY) :: DURATION",
            "The time from one instant to another, in months, days and seconds."),
    IN_DAYS("duration.inDays(from :: ANY, to :: ANY) :: DURATION", "The whole days from one instant to another."),
    IN_MONTHS("duration.inMonths(from :: ANY, to :: ANY) :: DURATION", "The whole months from one instant to another."),
    IN_SECONDS("duration.inSeconds(from :: ANY, to :: ANY) :: DURATION", "The seconds from one instant to another.");

    private final FunctionDeclaration declaration;

    DurationFunction(String signature, String description) {
        declaration = new FunctionDeclaration(signature, description);
    }

    @Override
    public FunctionDeclaration declaration() {
        return declaration;
    }

    @Override
    public Value apply(Invocation call) {
        return switch (this) {
            case DURATION -> make(call);
            case BETWEEN -> between(moment(call, 0), moment(call, 1), call);
            case IN_DAYS -> Durations.of(0, whole(ChronoUnit.DAYS, call), 0, 0);
            case IN_MONTHS -> Durations.of(whole(ChronoUnit.MONTHS, call), 0, 0, 0);
            case IN_SECONDS -> withClock(0, 0, Duration.between(moment(call, 0), moment(call, 1)));
        };
    }

    private static Value make(Invocation call) {
        if (call.count() > 1) {
            return new DurationPattern(call.string(1)).parse(InstantPatterns.input(call));
        }
        if (call.value(0) instanceof StringValue text) {
            return IsoParser.duration(text.value());
        }
        if (call.value(0) instanceof MapValue units) {
            return DurationBuilder.build(units.entries());
        }
        throw TemporalParts.invalidCall(call);
    }

    private static long whole(ChronoUnit unit, Invocation call) {
        if (parts(call, 0).date() == null && parts(call, 1).date() == null) {
            throw Status.TYPE_ERROR.exception("Unsupported unit between two times of day: " + unit);
        }
        return moment(call, 0).until(moment(call, 1), unit);
    }

    private static Value between(ZonedDateTime from, ZonedDateTime to, Invocation call) {
        if (parts(call, 0).date() == null || parts(call, 1).date() == null) {
            return withClock(0, 0, Duration.between(from, to));
        }
        long months = from.until(to, ChronoUnit.MONTHS);
        long days = from.plusMonths(months).until(to, ChronoUnit.DAYS);
        return withClock(months, days, Duration.between(from.plusMonths(months).plusDays(days), to));
    }

    private static Value withClock(long months, long days, Duration clock) {
        return Durations.of(months, days, clock.getSeconds(), clock.getNano());
    }

    /** One of two arguments, with the date and the zone of the other where it has none of its own. */
    private static ZonedDateTime moment(Invocation call, int index) {
        if (call.value(index) instanceof DateTimeValue complete) {
            return complete.value();
        }
        TemporalParts own = parts(call, index);
        TemporalParts other = parts(call, 1 - index);
        return ZonedDateTime.of(
                own.date() != null ? own.date() : Objects.requireNonNullElse(other.date(), LocalDate.EPOCH),
                Objects.requireNonNullElse(own.time(), LocalTime.MIDNIGHT),
                own.zone() != null ? own.zone() : Objects.requireNonNullElse(other.zone(), ZoneOffset.UTC));
    }

    private static TemporalParts parts(Invocation call, int index) {
        if (call.value(index) instanceof TemporalValue temporal) {
            return TemporalParts.of(temporal);
        }
        throw TemporalParts.invalidCall(call);
    }
}
