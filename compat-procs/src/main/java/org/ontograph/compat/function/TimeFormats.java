package org.ontograph.compat.function;

import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;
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
            default -> DateTimeFormatter.ofPattern(pattern(format), Locale.US);
        };
    }

    private static String pattern(String format) {
        return switch (format.toLowerCase(Locale.ROOT)) {
            case "basic_date" -> "yyyyMMdd";
            case "basic_date_time" -> "yyyyMMdd'T'HHmmss.SSSZ";
            case "basic_date_time_no_millis" -> "yyyyMMdd'T'HHmmssZ";
            case "date", "year_month_day" -> "yyyy-MM-dd";
            case "date_hour_minute" -> "yyyy-MM-dd'T'HH:mm";
            case "date_hour_minute_second" -> "yyyy-MM-dd'T'HH:mm:ss";
            case "date_time" -> "yyyy-MM-dd'T'HH:mm:ss.SSSZZ";
            case "date_time_no_millis" -> "yyyy-MM-dd'T'HH:mm:ssZZ";
            case "hour_minute" -> "HH:mm";
            case "hour_minute_second" -> "HH:mm:ss";
            case "year" -> "yyyy";
            case "year_month" -> "yyyy-MM";
            default -> format;
        };
    }

    static String format(Value value, String format) {
        if (value instanceof TemporalValue time) {
            return of(format).format(time.value());
        }
        return value instanceof DurationValue duration ? format(duration, pattern(format)) : JavaText.of(value);
    }

    /** Each run of a letter is one component, padded to the length of the run. Quotes hold plain text. */
    private static String format(DurationValue duration, String pattern) {
        return Pattern.compile("'([^']*)'|([a-zA-Z])\\2*").matcher(pattern).replaceAll(part -> {
            if (part.group(1) != null) {
                return Matcher.quoteReplacement(part.group(1));
            }
            int width = part.group().length();
            if (part.group(2).equals("S")) {
                return String.format(Locale.ROOT, "%09d", duration.nanos()).substring(0, width);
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
        return of(to).format(ZonedDateTime.of(
                LocalDate.from(parsed),
                Objects.requireNonNullElse(parsed.query(TemporalQueries.localTime()), LocalTime.MIDNIGHT),
                Objects.requireNonNullElse(parsed.query(TemporalQueries.zone()), ZoneOffset.UTC)));
    }
}
