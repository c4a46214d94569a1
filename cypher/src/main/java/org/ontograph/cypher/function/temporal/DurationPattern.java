package org.ontograph.cypher.function.temporal;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.DurationValue;
import org.ontograph.cypher.value.Durations;

/**
 * Writes and reads durations by a pattern such as {@code H:mm:ss}. A unit gets what the larger ones of the pattern leave
 * over, but months, days and seconds never convert into each other.
 */
final class DurationPattern {
    private enum Group {
        MONTHS,
        DAYS,
        NANOS
    }

    /** Largest first. */
    private enum Unit {
        YEARS("yYu", Group.MONTHS, 12),
        QUARTERS("qQ", Group.MONTHS, 3),
        MONTHS("ML", Group.MONTHS, 1),
        WEEKS("wW", Group.DAYS, 7),
        DAYS("dD", Group.DAYS, 1),
        HOURS("hHkK", Group.NANOS, 3600 * Durations.NANOS_PER_SECOND),
        MINUTES("m", Group.NANOS, 60 * Durations.NANOS_PER_SECOND),
        SECONDS("s", Group.NANOS, Durations.NANOS_PER_SECOND),
        MILLISECONDS("A", Group.NANOS, 1_000_000),
        NANOSECONDS("N", Group.NANOS, 1),
        /** The first digits after the point of the seconds. */
        FRACTION("Sn", Group.NANOS, 1);

        private final String letters;
        private final Group group;
        private final BigInteger size;

        Unit(String letters, Group group, long size) {
            this.letters = letters;
            this.group = group;
            this.size = BigInteger.valueOf(size);
        }
    }

    /** A run of one unit's letter, or without a unit some text that stands for itself. */
    private record Part(@Nullable Unit unit, String text) {}

    private static final int FRACTION_DIGITS = 9;
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,30}");

    private final String pattern;
    private final List<Part> parts = new ArrayList<>();

    /** Letters between single quotes are text, and two quotes are one. */
    DurationPattern(String pattern) {
        this.pattern = pattern;
        boolean quoted = false;
        int at = 0;
        while (at < pattern.length()) {
            char letter = pattern.charAt(at);
            int start = at++;
            Unit unit = quoted ? null : unitOf(letter);
            while (unit != null && at < pattern.length() && pattern.charAt(at) == letter) {
                at++;
            }
            if (pattern.startsWith("''", start)) {
                parts.add(new Part(null, pattern.substring(start, at++)));
            } else if (letter == '\'') {
                quoted = !quoted;
            } else {
                parts.add(new Part(unit, pattern.substring(start, at)));
            }
        }
    }

    private static @Nullable Unit unitOf(char letter) {
        return Arrays.stream(Unit.values())
                .filter(unit -> unit.letters.indexOf(letter) >= 0)
                .findFirst()
                .orElse(null);
    }

    String format(DurationValue duration) {
        Map<Unit, BigInteger> amounts = amounts(duration);
        StringBuilder text = new StringBuilder();
        for (Part part : parts) {
            int width = part.text().length();
            if (part.unit() == null) {
                text.append(part.text());
            } else if (part.unit() == Unit.FRACTION) {
                text.append(String.format(Locale.ROOT, "%09d", duration.nanos()), 0, Math.min(width, FRACTION_DIGITS));
            } else {
                text.append(String.format(Locale.ROOT, "%0" + width + "d", amounts.get(part.unit())));
            }
        }
        return text.toString();
    }

    /** The nanoseconds count up from the whole seconds, also from negative ones, so only the smallest units see them. */
    private Map<Unit, BigInteger> amounts(DurationValue duration) {
        BigInteger[] left = {
            BigInteger.valueOf(duration.months()),
            BigInteger.valueOf(duration.days()),
            BigInteger.valueOf(duration.seconds()).multiply(Unit.SECONDS.size)
        };
        Map<Unit, BigInteger> amounts = new EnumMap<>(Unit.class);
        long nanos = duration.nanos();
        for (Unit unit : Unit.values()) {
            int group = unit.group.ordinal();
            if (parts.stream().anyMatch(part -> part.unit() == unit)) {
                boolean small = unit == Unit.MILLISECONDS || unit == Unit.NANOSECONDS;
                amounts.put(
                        unit,
                        left[group]
                                .divide(unit.size)
                                .add(BigInteger.valueOf(small ? nanos : 0).divide(unit.size)));
                left[group] = left[group].remainder(unit.size);
                nanos = small ? nanos % unit.size.longValue() : nanos;
            }
        }
        return amounts;
    }

    DurationValue parse(String text) {
        BigInteger[] sums = {BigInteger.ZERO, BigInteger.ZERO, BigInteger.ZERO};
        Matcher number = NUMBER.matcher(text);
        int at = 0;
        for (Part part : parts) {
            Unit unit = part.unit();
            if (unit == null && text.startsWith(part.text(), at)) {
                at += part.text().length();
            } else if (unit != null && number.region(at, text.length()).lookingAt()) {
                BigInteger amount = unit == Unit.FRACTION
                        ? new BigDecimal(number.group())
                                .movePointRight(FRACTION_DIGITS - number.group().length())
                                .toBigInteger()
                        : new BigInteger(number.group()).multiply(unit.size);
                sums[unit.group.ordinal()] = sums[unit.group.ordinal()].add(amount);
                at = number.end();
            } else {
                throw InstantPatterns.mismatch(text, pattern, "DURATION");
            }
        }
        if (at < text.length()) {
            throw InstantPatterns.mismatch(text, pattern, "DURATION");
        }
        BigInteger[] clock = sums[Group.NANOS.ordinal()].divideAndRemainder(Unit.SECONDS.size);
        try {
            return Durations.of(
                    sums[Group.MONTHS.ordinal()].longValueExact(),
                    sums[Group.DAYS.ordinal()].longValueExact(),
                    clock[0].longValueExact(),
                    clock[1].longValue());
        } catch (ArithmeticException e) {
            throw Durations.overflow(text);
        }
    }
}
