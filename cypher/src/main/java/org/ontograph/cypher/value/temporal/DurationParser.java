package org.ontograph.cypher.value.temporal;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.DurationValue;
import org.ontograph.cypher.value.Durations;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.ValueText;

/** Reads a duration, written with units ({@code P1DT2.5H}) or like a date and time ({@code P0001-02-03T04:05:06}). */
final class DurationParser {
    private static final String AMOUNT = "([-+]?\\d+(?:[.,]\\d+)?)";
    private static final Pattern WITH_UNITS = Pattern.compile(
            "([-+]?)P(?=.)(?:#Y)?(?:#M)?(?:#W)?(?:#D)?(?:T(?=.)(?:#H)?(?:#M)?(?:([-+]?\\d+(?:[.,]\\d{1,9})?)S)?)?"
                    .replace("#", AMOUNT),
            Pattern.CASE_INSENSITIVE);
    private static final Pattern LIKE_DATE_TIME = Pattern.compile(
            "([-+]?)P(?=.)(?:(\\d{4})(?<dash>-?)(\\d\\d)\\k<dash>(\\d\\d))?"
                    + "(?:T(\\d\\d)(?:(?<colon>:?)(\\d\\d)(?:\\k<colon>(\\d\\d)(?:[.,](\\d{1,9}))?)?)?)?",
            Pattern.CASE_INSENSITIVE);

    private DurationParser() {}

    static DurationValue parse(String text) {
        Matcher parts = WITH_UNITS.matcher(text);
        boolean withUnits = parts.matches();
        if (!withUnits && !parts.usePattern(LIKE_DATE_TIME).matches()) {
            throw IsoParser.unreadable(text, "Duration");
        }
        try {
            DurationValue duration = withUnits ? withUnits(parts) : likeDateTime(parts);
            return parts.group(1).equals("-") ? Durations.multiply(duration, new IntegerValue(-1)) : duration;
        } catch (ArithmeticException | NumberFormatException e) {
            throw Durations.overflow(ValueText.brief(new StringValue(text)));
        }
    }

    /** Groups 2 to 8 are years, months, weeks, days, hours, minutes and seconds. Only the last may have a fraction. */
    private static DurationValue withUnits(Matcher parts) {
        for (int unit = 2; unit < 8; unit++) {
            if (amount(parts, unit).contains(".")) {
                if (parts.end(unit) + 1 < parts.end()) {
                    throw IsoParser.unreadable(parts.group(), "Duration");
                }
                return Durations.approximate(
                        real(parts, 2) * 12 + real(parts, 3),
                        real(parts, 4) * 7 + real(parts, 5),
                        real(parts, 6) * 3600 + real(parts, 7) * 60,
                        0);
            }
        }
        String[] seconds = amount(parts, 8).split("\\.", 2);
        int nanos = seconds.length == 1 ? 0 : IsoParser.nanos(seconds[1]);
        return Durations.of(
                scaled(whole(parts, 2), 12, whole(parts, 3)),
                scaled(whole(parts, 4), 7, whole(parts, 5)),
                scaled(scaled(whole(parts, 6), 60, whole(parts, 7)), 60, Long.parseLong(seconds[0])),
                seconds[0].startsWith("-") ? -nanos : nanos);
    }

    private static DurationValue likeDateTime(Matcher parts) {
        return Durations.of(
                whole(parts, 2) * 12 + atMost(12, "months", whole(parts, 4)),
                atMost(31, "days", whole(parts, 5)),
                atMost(24, "hours", whole(parts, 6)) * 3600
                        + atMost(60, "minutes", whole(parts, 8)) * 60
                        + atMost(60, "seconds", whole(parts, 9)),
                IsoParser.nanos(parts.group(10)));
    }

    private static long atMost(int limit, String unit, long amount) {
        if (amount > limit) {
            throw Status.ARGUMENT_ERROR.exception(unit + " is out of range: " + amount);
        }
        return amount;
    }

    private static long scaled(long large, int factor, long small) {
        return Math.addExact(Math.multiplyExact(large, factor), small);
    }

    private static long whole(Matcher parts, int group) {
        return Long.parseLong(amount(parts, group));
    }

    private static double real(Matcher parts, int group) {
        return Double.parseDouble(amount(parts, group));
    }

    private static String amount(Matcher parts, int group) {
        return Objects.requireNonNullElse(parts.group(group), "0").replace(',', '.');
    }
}
