package org.ontograph.cypher.value.temporal;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalField;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.DateTimeValue;
import org.ontograph.cypher.value.DateValue;
import org.ontograph.cypher.value.DurationValue;
import org.ontograph.cypher.value.LocalDateTimeValue;
import org.ontograph.cypher.value.LocalTimeValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.TimeValue;
import org.ontograph.cypher.value.ValueText;

/** Reads the ISO 8601 forms that Cypher takes, with or without separators. Bad text is a syntax error. */
public final class IsoParser {
    private static final String DATE =
            """
            (?<year>\\d{4}|[+-]\\d{1,9}(?![0-9]))
            (?: -?(?<ordinal>\\d{3})
              | (?<month>-\\d\\d?|\\d\\d) (?<day>(?<=-\\d|-\\d\\d)-\\d\\d?|(?<=\\d{6})\\d\\d)?
              | -?W(?<week>\\d\\d?) (?:-?(?<weekday>\\d))?
              | -?Q(?<quarter>\\d) (?<quarterday>-\\d\\d?|\\d\\d)?
            )?""";
    private static final String TIME =
            """
            (?<hour>\\d\\d?)
            (?: (?<minute>:\\d\\d?|(?<=\\d\\d)\\d\\d)
              (?: (?<second>(?<=:\\d|:\\d\\d):\\d\\d?|(?<=\\d{4})\\d\\d) (?:[.,](?<fraction>\\d{1,9}))? )?
            )?""";
    private static final String OFFSET = "(?<offset>Z|[+-]\\d\\d(?::?\\d\\d(?::\\d\\d)?)?)?";
    private static final String ZONE = "(?:\\[(?<zone>[\\w~.\\x20/:+-]+)\\])?";

    private static final Pattern DATE_ONLY = compile(DATE);
    private static final Pattern LOCAL_TIME = compile("T?" + TIME);
    private static final Pattern OFFSET_TIME = compile("T?" + TIME + OFFSET + ZONE);
    private static final Pattern LOCAL_DATE_TIME = compile(DATE + "(?:T" + TIME + ")?");
    private static final Pattern DATE_TIME = compile(DATE + "(?:T" + TIME + OFFSET + ZONE + ")?");
    private static final Pattern TIME_ZONE = compile(OFFSET + "(?:(?<!^)" + ZONE + ")");

    private IsoParser() {}

    private static Pattern compile(String pattern) {
        return Pattern.compile(pattern, Pattern.COMMENTS | Pattern.CASE_INSENSITIVE);
    }

    public static DateValue date(String text) {
        return parse(text, DATE_ONLY, "Date", parts -> new DateValue(date(parts)));
    }

    public static LocalTimeValue localTime(String text) {
        return parse(text, LOCAL_TIME, "LocalTime", parts -> new LocalTimeValue(time(parts)));
    }

    /** In UTC, unless the text has an offset. */
    public static TimeValue time(String text) {
        return parse(text, OFFSET_TIME, "Time", parts -> {
            if (parts.group("zone") != null) {
                throw Status.ARGUMENT_ERROR.exception(
                        "A named time zone is not valid for a time without a date. Use an offset, such as +00:00.");
            }
            return new TimeValue(time(parts).atOffset(offset(parts)));
        });
    }

    public static LocalDateTimeValue localDateTime(String text) {
        return parse(
                text,
                LOCAL_DATE_TIME,
                "LocalDateTime",
                parts -> new LocalDateTimeValue(date(parts).atTime(time(parts))));
    }

    /** In UTC, unless the text has an offset or a zone. */
    public static DateTimeValue dateTime(String text) {
        return parse(text, DATE_TIME, "DateTime", parts -> new DateTimeValue(dateTime(parts)));
    }

    public static DurationValue duration(String text) {
        return DurationParser.parse(text);
    }

    /** An offset such as {@code +01:00}, or a name such as {@code Europe/Stockholm}. */
    public static ZoneId zone(String text) {
        Matcher parts = TIME_ZONE.matcher(text);
        return !text.isEmpty() && parts.matches() ? zone(parts) : ZoneNames.find(text);
    }

    private static <T> T parse(String text, Pattern pattern, String type, Function<Matcher, T> reader) {
        Matcher parts = pattern.matcher(text);
        if (!parts.matches()) {
            throw unreadable(text, type);
        }
        try {
            return reader.apply(parts);
        } catch (DateTimeException e) {
            throw Status.SYNTAX_ERROR.exception(String.valueOf(e.getMessage()), e);
        }
    }

    static CypherException unreadable(String text, String type) {
        return Status.SYNTAX_ERROR.exception(
                "Text cannot be parsed to a " + type + "\n" + ValueText.brief(new StringValue(text)));
    }

    private static LocalDate date(Matcher parts) {
        int year = Integer.parseInt(parts.group("year"));
        if (parts.group("week") != null) {
            // The fourth of January is always in week 1.
            return withinRange(LocalDate.of(year, 1, 4), IsoFields.WEEK_OF_WEEK_BASED_YEAR, number(parts, "week", 1))
                    .with(ChronoField.DAY_OF_WEEK, number(parts, "weekday", 1));
        }
        if (parts.group("quarter") != null) {
            LocalDate quarter = LocalDate.of(year, 1, 1).with(IsoFields.QUARTER_OF_YEAR, number(parts, "quarter", 1));
            return withinRange(quarter, IsoFields.DAY_OF_QUARTER, number(parts, "quarterday", 1));
        }
        return parts.group("ordinal") != null
                ? LocalDate.ofYearDay(year, number(parts, "ordinal", 1))
                : LocalDate.of(year, number(parts, "month", 1), number(parts, "day", 1));
    }

    /** Left to itself, week 53 of a short year or day 92 of a short quarter would spill into the next. */
    private static LocalDate withinRange(LocalDate start, TemporalField field, int value) {
        LocalDate date = start.with(field, value);
        if (date.get(field) != value) {
            throw Status.ARGUMENT_ERROR.exception(
                    "Invalid value for " + field + " (valid values " + start.range(field) + "): " + value);
        }
        return date;
    }

    private static LocalTime time(Matcher parts) {
        return LocalTime.of(
                number(parts, "hour", 0),
                number(parts, "minute", 0),
                number(parts, "second", 0),
                nanos(parts.group("fraction")));
    }

    private static ZonedDateTime dateTime(Matcher parts) {
        LocalDateTime local = date(parts).atTime(time(parts));
        ZoneId zone = zone(parts);
        if (parts.group("offset") == null) {
            return local.atZone(zone);
        }
        if (!zone.getRules().isValidOffset(local, offset(parts))) {
            throw Status.ARGUMENT_ERROR.exception("Timezone and offset do not match: " + parts.group());
        }
        return ZonedDateTime.ofLocal(local, zone, offset(parts));
    }

    private static ZoneId zone(Matcher parts) {
        String name = parts.group("zone");
        return name == null ? offset(parts) : ZoneNames.find(name);
    }

    private static ZoneOffset offset(Matcher parts) {
        String offset = parts.group("offset");
        try {
            return offset == null ? ZoneOffset.UTC : ZoneOffset.of(offset.toUpperCase(Locale.ROOT));
        } catch (DateTimeException e) {
            throw Status.ARGUMENT_ERROR.exception(String.valueOf(e.getMessage()), e);
        }
    }

    /** The number in a group, which may start with its separator. */
    private static int number(Matcher parts, String group, int absent) {
        String digits = parts.group(group);
        if (digits == null) {
            return absent;
        }
        return Integer.parseInt(digits, Character.isDigit(digits.charAt(0)) ? 0 : 1, digits.length(), 10);
    }

    static int nanos(@Nullable String fraction) {
        return fraction == null ? 0 : Integer.parseInt(fraction + "0".repeat(9 - fraction.length()));
    }
}
