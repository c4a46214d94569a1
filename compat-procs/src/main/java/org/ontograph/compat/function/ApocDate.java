package org.ontograph.compat.function;

import static org.ontograph.cypher.value.NullValue.NULL;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.Date;
import java.util.Locale;
import java.util.TimeZone;
import java.util.concurrent.TimeUnit;
import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.function.declare.Invocation;
import org.ontograph.cypher.value.Arithmetic;
import org.ontograph.cypher.value.DateTimeValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;

/** Times as numbers since 1970 and as formatted text. The default zone is UTC. */
enum ApocDate implements FunctionDefinition.OfScalar {
    ADD(
            "apoc.date.add(time :: INTEGER, unit :: STRING, addValue :: INTEGER, addUnit :: STRING) :: INTEGER",
            "Adds an amount in one unit to a time in another."),
    CONVERT(
            "apoc.date.convert(time :: INTEGER, unit :: STRING, toUnit :: STRING) :: INTEGER",
            "A time in another unit."),
    CONVERT_FORMAT(
            "apoc.date.convertFormat(temporal :: STRING, currentFormat :: STRING, convertTo = 'yyyy-MM-dd' :: STRING) :: STRING",
            "A formatted time in another format."),
    CURRENT_TIMESTAMP("apoc.date.currentTimestamp() :: INTEGER", "The moment of the call, in milliseconds since 1970."),
    FIELD(
            "apoc.date.field(time :: INTEGER, unit = 'd' :: STRING, timezone = 'UTC' :: STRING) :: INTEGER",
            "One field, such as the month, of a time in milliseconds."),
    FORMAT(
            "apoc.date.format(time :: INTEGER, unit? = 'ms' :: STRING, format? = 'yyyy-MM-dd HH:mm:ss' :: STRING,"
                    + " timezone? = '' :: STRING) :: STRING",
            "A time since 1970 as text."),
    FROM_ISO("apoc.date.fromISO8601(time :: STRING) :: INTEGER", "An ISO 8601 instant in milliseconds since 1970."),
    PARSE(
            "apoc.date.parse(time :: STRING, unit? = 'ms' :: STRING, format? = 'yyyy-MM-dd HH:mm:ss' :: STRING,"
                    + " timezone? = '' :: STRING) :: INTEGER",
            "Reads text as a time since 1970."),
    SYSTEM_TIMEZONE("apoc.date.systemTimezone() :: STRING", "The time zone of the server's system."),
    TO_ISO("apoc.date.toISO8601(time :: INTEGER, unit? = 'ms' :: STRING) :: STRING", "A time since 1970 in ISO 8601."),
    TEMPORAL_FORMAT(
            "apoc.temporal.format(temporal :: ANY, format = 'yyyy-MM-dd' :: STRING) :: STRING",
            "A temporal value or a duration as text, by a pattern or the name of a format."),
    FORMAT_DURATION(
            "apoc.temporal.formatDuration(input :: ANY, format :: STRING) :: STRING",
            "A duration as text, by a pattern."),
    TO_ZONED(
            "apoc.temporal.toZonedTemporal(time :: STRING, format? = 'yyyy-MM-dd HH:mm:ss' :: STRING,"
                    + " timezone = 'UTC' :: STRING) :: ZONED DATETIME",
            "Reads text as a date and time in a zone.");

    private static final String DEFAULT_PATTERN = "yyyy-MM-dd HH:mm:ss";

    private final FunctionDeclaration declaration;

    ApocDate(String signature, String description) {
        declaration = new FunctionDeclaration(signature, description);
    }

    @Override
    public FunctionDeclaration declaration() {
        return declaration;
    }

    @Override
    public boolean deterministic() {
        return this != CURRENT_TIMESTAMP;
    }

    @Override
    public Value apply(Invocation call) {
        return switch (this) {
            case ADD -> Arithmetic.add(call.value(0), toValue(unit(call, 1).convert(call.integer(2), unit(call, 3))));
            case CONVERT -> toValue(unit(call, 2).convert(call.integer(0), unit(call, 1)));
            case CONVERT_FORMAT ->
                call.string(0).isEmpty()
                        ? NULL
                        : toValue(TimeFormats.convert(call.string(0), call.string(1), call.string(2)));
            case CURRENT_TIMESTAMP -> toValue(System.currentTimeMillis());
            case FIELD ->
                toValue(Instant.ofEpochMilli(call.integer(0))
                        .atZone(ZoneId.of(call.string(2)))
                        .getLong(field(call.string(1))));
            case FORMAT -> toValue(lenientFormat(call, 2).format(Date.from(instant(call))));
            case FROM_ISO -> toValue(Instant.parse(call.string(0)).toEpochMilli());
            case PARSE ->
                call.string(0).isBlank()
                        ? NULL
                        : toValue(unit(call, 1).convert(parse(call, 2).toEpochMilli(), TimeUnit.MILLISECONDS));
            case SYSTEM_TIMEZONE -> toValue(TimeZone.getDefault().getID());
            case TO_ISO ->
                toValue(TimeFormats.of("yyyy-MM-dd'T'HH:mm:ss.SSSXXX")
                        .format(instant(call).atZone(ZoneOffset.UTC)));
            case TEMPORAL_FORMAT, FORMAT_DURATION -> {
                call.requireCopy(call.value(0));
                yield toValue(TimeFormats.format(call.value(0), call.string(1)));
            }
            case TO_ZONED ->
                call.string(0).isBlank()
                        ? NULL
                        : new DateTimeValue(parse(call, 1).atZone(ZoneId.of(call.string(2))));
        };
    }

    private static Instant instant(Invocation call) {
        return Instant.ofEpochMilli(unit(call, 1).toMillis(call.integer(0)));
    }

    private static Instant parse(Invocation call, int pattern) {
        Date parsed = lenientFormat(call, pattern).parse(call.string(0), new ParsePosition(0));
        if (parsed == null) {
            throw new IllegalArgumentException("Unparseable date: " + ValueText.brief(call.value(0)));
        }
        return parsed.toInstant();
    }

    /** The JDK's older format, whose patterns and leniency these functions have. The zone follows the pattern. */
    private static SimpleDateFormat lenientFormat(Invocation call, int pattern) {
        SimpleDateFormat format = new SimpleDateFormat(orElse(call, pattern, DEFAULT_PATTERN), Locale.US);
        format.setTimeZone(TimeZone.getTimeZone(orElse(call, pattern + 1, "UTC")));
        return format;
    }

    private static String orElse(Invocation call, int index, String otherwise) {
        return call.isNull(index) || call.string(index).isEmpty() ? otherwise : call.string(index);
    }

    private static TimeUnit unit(Invocation call, int index) {
        String name = orElse(call, index, "ms");
        return switch (field(name)) {
            case MILLI_OF_SECOND -> TimeUnit.MILLISECONDS;
            case SECOND_OF_MINUTE -> TimeUnit.SECONDS;
            case MINUTE_OF_HOUR -> TimeUnit.MINUTES;
            case HOUR_OF_DAY -> TimeUnit.HOURS;
            case DAY_OF_MONTH -> TimeUnit.DAYS;
            default -> throw new IllegalArgumentException("The unit: " + name + " has no fixed length");
        };
    }

    private static ChronoField field(String unit) {
        return switch (unit.toLowerCase(Locale.ROOT)) {
            case "ms", "milli", "millis", "milliseconds" -> ChronoField.MILLI_OF_SECOND;
            case "s", "second", "seconds" -> ChronoField.SECOND_OF_MINUTE;
            case "m", "minute", "minutes" -> ChronoField.MINUTE_OF_HOUR;
            case "h", "hour", "hours" -> ChronoField.HOUR_OF_DAY;
            case "d", "day", "days" -> ChronoField.DAY_OF_MONTH;
            case "w", "weekday", "weekdays" -> ChronoField.DAY_OF_WEEK;
            case "month", "months" -> ChronoField.MONTH_OF_YEAR;
            case "year", "years" -> ChronoField.YEAR;
            default -> throw new IllegalArgumentException("The unit: " + unit + " is not correct");
        };
    }
}
