package org.ontograph.compat.function;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ontograph.cypher.value.Access;
import org.ontograph.cypher.value.DurationValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.TemporalValue;
import org.ontograph.cypher.value.Value;

/** Formats of temporal values, each given as a pattern or by one of the names that APOC knows. */
final class TimeFormats {
    private static final Map<String, String> DATES =
            Map.of("date", "yyyy-MM-dd", "ordinal_date", "yyyy-DDD", "week_date", "YYYY-'W'ww-e", "t", "");

    private static final Map<String, String> TIMES = Map.of(
            "time", "HH:mm:ss.SSSZ",
            "time_no_millis", "HH:mm:ssZ",
            "hour", "HH",
            "hour_minute", "HH:mm",
            "hour_minute_second", "HH:mm:ss",
            "hour_minute_second_fraction", "HH:mm:ss.SSS",
            "hour_minute_second_millis", "HH:mm:ss.SSS");

    private static final Map<String, String> OTHER_PATTERNS = Map.of(
            "year", "yyyy",
            "year_month", "yyyy-MM",
            "year_month_day", "yyyy-MM-dd",
            "weekyear", "YYYY",
            "weekyear_week", "YYYY-'W'ww",
            "weekyear_week_day", "YYYY-'W'ww-e");

    private static final Pattern COMPOSED_NAME = Pattern.compile("(?<basic>basic_)?(?=..)(?:(?<date>"
            + String.join("|", DATES.keySet()) + ")(?:_(?=.)|$))?(?<time>" + String.join("|", TIMES.keySet()) + ")?");

    /** A locale that counts weeks as ISO 8601 does. */
    private static final Locale ISO_WEEKS = Locale.UK;

    private TimeFormats() {}

    static DateTimeFormatter of(String format) {
        return switch (format.toLowerCase(Locale.ROOT)) {
            case "basic_iso_date" -> DateTimeFormatter.BASIC_ISO_DATE;
            case "iso_date" -> DateTimeFormatter.ISO_DATE;
            case "iso_date_time" -> DateTimeFormatter.ISO_DATE_TIME;
            case "iso_instant" -> DateTimeFormatter.ISO_INSTANT;
            case "iso_local_date" -> DateTimeFormatter.ISO_LOCAL_DATE;
            case "iso_local_date_time" -> DateTimeFormatter.ISO_LOCAL_DATE_TIME;
            case "iso_local_time" -> DateTimeFormatter.ISO_LOCAL_TIME;
            case "iso_offset_date" -> DateTimeFormatter.ISO_OFFSET_DATE;
            case "iso_offset_date_time" -> DateTimeFormatter.ISO_OFFSET_DATE_TIME;
            case "iso_offset_time" -> DateTimeFormatter.ISO_OFFSET_TIME;
            case "iso_ordinal_date" -> DateTimeFormatter.ISO_ORDINAL_DATE;
            case "iso_time" -> DateTimeFormatter.ISO_TIME;
            case "iso_week_date" -> DateTimeFormatter.ISO_WEEK_DATE;
            case "iso_zoned_date_time" -> DateTimeFormatter.ISO_ZONED_DATE_TIME;
            case "rfc_1123_date_time" -> DateTimeFormatter.RFC_1123_DATE_TIME;
            default ->
                DateTimeFormatter.ofPattern(
                        pattern(format),
                        format.toLowerCase(Locale.ROOT).matches("(basic_)?week.*") ? ISO_WEEKS : Locale.US);
        };
    }

    /** Elasticsearch's names. Most join the name of a date to that of a time, and "basic_" drops the separators. */
    private static String pattern(String format) {
        Matcher name = COMPOSED_NAME.matcher(format.toLowerCase(Locale.ROOT));
        if (name.matches()) {
            String date = name.group("date") == null ? "" : DATES.getOrDefault(name.group("date"), "");
            String time = name.group("time") == null ? "" : TIMES.getOrDefault(name.group("time"), "");
            String pattern = date + (!time.isEmpty() && name.group("date") != null ? "'T'" : "") + time;
            return name.group("basic") == null ? pattern : pattern.replaceAll("[-:]", "");
        }
        return OTHER_PATTERNS.getOrDefault(format.toLowerCase(Locale.ROOT), format);
    }

    /** The letter I is the fraction of a second, if there is one, with its point. */
    private static String durationPattern(String format) {
        return switch (format.toLowerCase(Locale.ROOT)) {
            case "basic_iso_date" -> "yyyyMMdd";
            case "iso_date", "iso_local_date" -> "yyyy-MM-dd";
            case "iso_date_time", "iso_local_date_time" -> "yyyy-MM-dd'T'HH:mm:ssI";
            case "iso_time", "iso_local_time" -> "HH:mm:ssI";
            case "iso_ordinal_date" -> "yyyy-DDD";
            default -> pattern(format);
        };
    }

    static String format(Value value, String format) {
        if (value instanceof TemporalValue time) {
            return of(format).format(time.value());
        }
        return value instanceof DurationValue duration ? format(duration, durationPattern(format)) : JavaText.of(value);
    }

    /** Each run of a letter is one component, padded to the length of the run. Quotes hold plain text, and so is any other letter. */
    private static String format(DurationValue duration, String pattern) {
        return Pattern.compile("'([^']*)'|([yYuqQMLwWdDhHkKmsnSANI])\\2*")
                .matcher(pattern)
                .replaceAll(part -> {
                    if (part.group(1) != null) {
                        return Matcher.quoteReplacement(part.group(1));
                    }
                    int width = part.group().length();
                    if (part.group(2).equals("I")) {
                        return BigDecimal.valueOf(duration.nanos(), 9)
                                .stripTrailingZeros()
                                .toPlainString()
                                .substring(1);
                    }
                    if (part.group(2).equals("S")) {
                        return String.format(Locale.ROOT, "%09d", duration.nanos())
                                .substring(0, width);
                    }
                    long amount = ((IntegerValue) Access.property(duration, component(part.group(2)))).value();
                    return String.format(Locale.ROOT, "%0" + width + "d", amount);
                });
    }

    private static String component(String letter) {
        return switch (letter) {
            case "y", "Y", "u" -> "years";
            case "q", "Q" -> "quartersOfYear";
            case "M", "L" -> "monthsOfYear";
            case "w", "W" -> "weeks";
            case "d", "D" -> "days";
            case "h", "H", "k", "K" -> "hours";
            case "m" -> "minutesOfHour";
            case "s" -> "secondsOfMinute";
            case "n" -> "nanosecondsOfSecond";
            case "A" -> "milliseconds";
            case "N" -> "nanoseconds";
            default -> throw new IllegalArgumentException("A duration has no field for the pattern letter " + letter);
        };
    }

    /** What the text leaves out is midnight, and UTC. */
    static String convert(String text, String from, String to) {
        TemporalAccessor parsed = of(from).parse(text);
        if (parsed.query(TemporalQueries.localDate()) == null) {
            return of(to).format(parsed);
        }
        return of(to).format(ZonedDateTime.of(
                LocalDate.from(parsed),
                Objects.requireNonNullElse(parsed.query(TemporalQueries.localTime()), LocalTime.MIDNIGHT),
                Objects.requireNonNullElse(parsed.query(TemporalQueries.zone()), ZoneOffset.UTC)));
    }
}
