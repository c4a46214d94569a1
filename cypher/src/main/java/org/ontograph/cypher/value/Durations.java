package org.ontograph.cypher.value;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.util.function.Supplier;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;

/** Makes durations, and computes with them. */
public final class Durations {
    public static final long NANOS_PER_SECOND = 1_000_000_000L;
    public static final long SECONDS_PER_DAY = 86_400;
    public static final DurationValue ZERO = new DurationValue(0, 0, 0, 0);

    /** A twelfth of the Gregorian year. */
    private static final long SECONDS_PER_MONTH = 2_629_746;

    private static final double NANOS_PER_DAY = (double) NANOS_PER_SECOND * SECONDS_PER_DAY;
    private static final double NANOS_PER_MONTH = (double) NANOS_PER_SECOND * SECONDS_PER_MONTH;

    private Durations() {}

    /** Takes any number of nanoseconds. Fails when the whole is more seconds than an integer holds. */
    public static DurationValue of(long months, long days, long seconds, long nanos) {
        try {
            DurationValue duration = new DurationValue(
                    months, days, Math.addExact(seconds, Math.floorDiv(nanos, NANOS_PER_SECOND)), (int)
                            Math.floorMod(nanos, NANOS_PER_SECOND));
            averageSeconds(duration);
            return duration;
        } catch (ArithmeticException e) {
            throw overflow("months=%d, days=%d, seconds=%d, nanos=%d".formatted(months, days, seconds, nanos));
        }
    }

    /** The error for a duration that is too long to hold. */
    public static CypherException overflow(String value) {
        return Status.ARGUMENT_ERROR.exception("Invalid value for duration, will cause overflow. Value was " + value);
    }

    /** Carries the fraction of each unit into the next smaller one, by average lengths. */
    public static DurationValue approximate(double months, double days, double seconds, double nanos) {
        double allDays = days + months % 1 * NANOS_PER_MONTH / NANOS_PER_DAY;
        double allSeconds = seconds + allDays % 1 * NANOS_PER_DAY / NANOS_PER_SECOND;
        return of(whole(months), whole(allDays), whole(allSeconds), whole(nanos + allSeconds % 1 * NANOS_PER_SECOND));
    }

    private static long whole(double amount) {
        if (Math.abs(amount) > 0x1p63) {
            throw overflow(String.valueOf(amount));
        }
        return (long) amount;
    }

    /** The length in whole seconds, were each month of average length: what durations are sorted by. */
    public static long averageSeconds(DurationValue duration) {
        return Math.addExact(
                Math.addExact(duration.seconds(), Math.multiplyExact(duration.days(), SECONDS_PER_DAY)),
                Math.multiplyExact(duration.months(), SECONDS_PER_MONTH));
    }

    public static DurationValue add(DurationValue a, DurationValue b) {
        return exactly(() -> of(
                Math.addExact(a.months(), b.months()),
                Math.addExact(a.days(), b.days()),
                Math.addExact(a.seconds(), b.seconds()),
                (long) a.nanos() + b.nanos()));
    }

    static DurationValue subtract(DurationValue a, DurationValue b) {
        return add(a, multiply(b, new IntegerValue(-1)));
    }

    public static DurationValue multiply(DurationValue duration, NumberValue factor) {
        if (factor instanceof IntegerValue integer) {
            long times = integer.value();
            try {
                return of(
                        Math.multiplyExact(duration.months(), times),
                        Math.multiplyExact(duration.days(), times),
                        Math.multiplyExact(duration.seconds(), times),
                        Math.multiplyExact((long) duration.nanos(), times));
            } catch (ArithmeticException e) {
                throw overflow(ValueText.toString(duration) + " * " + times);
            }
        }
        double times = factor.asDouble();
        return approximate(
                duration.months() * times,
                duration.days() * times,
                duration.seconds() * times,
                duration.nanos() * times);
    }

    public static DurationValue divide(DurationValue duration, double divisor) {
        return approximate(
                duration.months() / divisor,
                duration.days() / divisor,
                duration.seconds() / divisor,
                duration.nanos() / divisor);
    }

    static TemporalValue after(TemporalValue time, DurationValue duration) {
        return exactly(() -> shift(time.value(), duration, 1));
    }

    static TemporalValue before(TemporalValue time, DurationValue duration) {
        return exactly(() -> shift(time.value(), duration, -1));
    }

    /** A date takes the whole days among the seconds; a time of day ignores months and days. */
    private static TemporalValue shift(Temporal time, DurationValue duration, int sign) {
        if (time instanceof LocalDate date) {
            long days = duration.days() + duration.seconds() / SECONDS_PER_DAY;
            return new DateValue(date.plusMonths(sign * duration.months()).plusDays(sign * days));
        }
        Temporal onDay = time.isSupported(ChronoUnit.DAYS)
                ? time.plus(sign * duration.months(), ChronoUnit.MONTHS).plus(sign * duration.days(), ChronoUnit.DAYS)
                : time;
        Duration clock = Duration.ofSeconds(duration.seconds(), duration.nanos());
        return TemporalValue.of(sign > 0 ? onDay.plus(clock) : onDay.minus(clock));
    }

    private static <T extends Value> T exactly(Supplier<T> computation) {
        try {
            return computation.get();
        } catch (ArithmeticException | DateTimeException e) {
            throw Status.ARITHMETIC_ERROR.exception(String.valueOf(e.getMessage()), e);
        }
    }
}
