package org.ontograph.transfer.csv;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.function.number.PointBuilder;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.BytesValue;
import org.ontograph.cypher.value.CoordinateType;
import org.ontograph.cypher.value.DateTimeValue;
import org.ontograph.cypher.value.DateValue;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.Lists;
import org.ontograph.cypher.value.LocalDateTimeValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.Storable;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.TimeValue;
import org.ontograph.cypher.value.UuidValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.cypher.value.VectorValue;
import org.ontograph.cypher.value.temporal.IsoParser;
import org.ontograph.transfer.TransferException;

/** Turns a field's text into a value of its column's type. Text that is no such value is refused, never guessed at. */
public final class FieldParsers {
    private static final String TYPES = "string, char, boolean, byte, short, int, long, float, double, date, time,"
            + " localtime, datetime, localdatetime, duration, point and uuid, each with [] for a list, and vector";
    private static final Map<String, CoordinateType> COORDINATE_TYPES = Map.of(
            "byte",
            CoordinateType.INTEGER8,
            "short",
            CoordinateType.INTEGER16,
            "int",
            CoordinateType.INTEGER32,
            "long",
            CoordinateType.INTEGER64,
            "float",
            CoordinateType.FLOAT32,
            "double",
            CoordinateType.FLOAT64);
    private static final Pattern FLOAT = Pattern.compile("[+-]?((\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?|Infinity)|NaN");
    private static final Pattern ENTRY = Pattern.compile("\\s*['\"]?([\\w-]+)['\"]?\\s*:\\s*['\"]?(.*?)['\"]?\\s*");
    private static final Pattern GROUPED = Pattern.compile("[+-]?[1-9]\\d{0,2}(\\.\\d{3})++(,\\d+)?");
    private static final Pattern HAS_ZONE = Pattern.compile("[Zz+\\[-]");
    private static final Pattern SPACE_BEFORE_TIME = Pattern.compile("(?<=\\d) (?=\\d)");

    private FieldParsers() {}

    /** The parser fails with an IllegalArgumentException that says what it expected. */
    public static Function<String, Value> of(String type, Map<String, String> options, CsvOptions csv) {
        String name = type.toLowerCase(Locale.ROOT);
        if (name.equals("vector")) {
            return vector(options, csv);
        }
        if (!name.endsWith("[]")) {
            return scalar(name, options, csv.spreadsheet());
        }
        Function<String, Value> element = scalar(name.substring(0, name.length() - 2), options, csv.spreadsheet());
        Pattern delimiter = Pattern.compile(csv.arrayDelimiter(), Pattern.LITERAL);
        return text -> {
            if (text.isEmpty()) {
                return NullValue.NULL;
            }
            List<Value> elements = ListSyntax.split(text, delimiter, name.equals("point[]")).stream()
                    .map(element)
                    .toList();
            return name.equals("byte[]") ? bytes(elements) : storable(new ListValue(elements));
        };
    }

    /** The heading is as in {@code embedding:vector{coordinateType:float,dimensions:3}}. */
    private static Function<String, Value> vector(Map<String, String> options, CsvOptions csv) {
        CoordinateType type =
                COORDINATE_TYPES.get(options.getOrDefault("coordinatetype", "").toLowerCase(Locale.ROOT));
        String dimensions = options.getOrDefault("dimensions", "");
        if (type == null || !dimensions.matches("\\d{1,4}")) {
            throw new IllegalArgumentException(
                    "a vector needs its form, as in :vector{coordinateType:float,dimensions:3}. The coordinate types are "
                            + String.join(", ", new TreeSet<>(COORDINATE_TYPES.keySet())) + ".");
        }
        Function<String, Value> list = of(type.isInteger() ? "long[]" : "double[]", Map.of(), csv);
        Function<String, Value> parser = expecting(
                "a vector of " + dimensions + " coordinates of the type " + options.get("coordinatetype"), text -> {
                    VectorValue vector = VectorValue.of(type, Lists.elements(list.apply(text)));
                    if (vector.dimension() != Integer.parseInt(dimensions)) {
                        throw new IllegalArgumentException();
                    }
                    return vector;
                });
        return text -> text.isEmpty() ? NullValue.NULL : parser.apply(text);
    }

    private static Value storable(ListValue list) {
        try {
            return Storable.check(list);
        } catch (CypherException refusal) {
            throw new IllegalArgumentException(refusal.getMessage(), refusal);
        }
    }

    /** Reads {@code {key: value, key: 'value'}}. */
    static Map<String, String> map(String text) {
        if (!text.startsWith("{") || !text.endsWith("}")) {
            throw new IllegalArgumentException("expected {key: value, key: value}");
        }
        Map<String, String> entries = new HashMap<>();
        String inner = text.substring(1, text.length() - 1);
        for (String written : inner.isBlank() ? new String[0] : inner.split(",", -1)) {
            Matcher entry = ENTRY.matcher(written);
            if (!entry.matches()) {
                throw new IllegalArgumentException("expected {key: value, key: value}");
            }
            entries.put(entry.group(1).toLowerCase(Locale.ROOT), entry.group(2));
        }
        return entries;
    }

    private static Function<String, Value> scalar(String type, Map<String, String> options, Spreadsheet spreadsheet) {
        if (type.endsWith("time") && !Set.of("timezone").containsAll(options.keySet())) {
            throw new IllegalArgumentException("the only option of a time is timezone.");
        }
        ZoneId zone = IsoParser.zone(options.getOrDefault("timezone", "Z"));
        String dateFormat = spreadsheet.dateFormat();
        if (dateFormat != null && List.of("date", "localdatetime", "datetime").contains(type)) {
            DateTimeFormatter format = Spreadsheet.formatter(dateFormat);
            return expecting("in the --date-format " + dateFormat, text -> formatted(format.parse(text), type, zone));
        }
        UnaryOperator<String> plain = spreadsheet.decimalComma() ? FieldParsers::withDecimalPoint : text -> text;
        return switch (type) {
            case "string", "char" -> StringValue::new;
            case "byte", "short", "int", "integer", "long" ->
                expecting("a whole number in digits only", text -> whole(plain.apply(text)));
            case "float", "double" ->
                expecting(
                        spreadsheet.decimalComma()
                                ? "a number such as 1234,5"
                                : "a number such as 1234.5 (for 1234,5 give --decimal-comma)",
                        text -> real(plain.apply(text)));
            case "boolean" -> expecting("true or false", FieldParsers::bool);
            case "date" -> expecting("a date such as 2024-12-31 (for others give --date-format)", IsoParser::date);
            case "localtime" -> expecting("a time such as 13:45:00", IsoParser::localTime);
            case "time" -> expecting("a time such as 13:45:00+01:00", text -> time(text, zone));
            case "localdatetime" ->
                expecting("a time such as 2024-12-31T13:45:00", text -> IsoParser.localDateTime(withT(text)));
            case "datetime" -> expecting("a time such as 2024-12-31T13:45:00Z", text -> dateTime(withT(text), zone));
            case "duration" -> expecting("a duration such as P1DT2H", IsoParser::duration);
            case "uuid" -> expecting("a UUID", UuidValue::parse);
            case "point" -> expecting("a point such as {x: 1, y: 2}", text -> point(map(text), options));
            default ->
                throw new IllegalArgumentException("there is no type " + type + ". The types are " + TYPES
                        + ". If the colon is part of the name, add :string.");
        };
    }

    private static Function<String, Value> expecting(String expected, Function<String, Value> parser) {
        return text -> {
            try {
                return parser.apply(text.strip());
            } catch (IllegalArgumentException | CypherException | DateTimeException failure) {
                throw new IllegalArgumentException(
                        ValueText.brief(new StringValue(text)) + " is not " + expected + ".", failure);
            }
        };
    }

    /** Data frames write a column that has gaps as floats. */
    private static Value whole(String text) {
        return new IntegerValue(Long.parseLong(text.endsWith(".0") ? text.substring(0, text.length() - 2) : text));
    }

    private static FloatValue real(String written) {
        String text = written.replace("inf", "Infinity");
        if (!FLOAT.matcher(text).matches()) {
            throw new NumberFormatException();
        }
        return new FloatValue(Double.parseDouble(text));
    }

    private static Value bool(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "t" -> BooleanValue.TRUE;
            case "false", "f" -> BooleanValue.FALSE;
            default -> throw new IllegalArgumentException();
        };
    }

    /** Points may group thousands there. */
    private static String withDecimalPoint(String text) {
        if (text.contains(".") && !GROUPED.matcher(text).matches()) {
            throw new NumberFormatException();
        }
        return text.replace(".", "").replace(',', '.');
    }

    private static Value formatted(TemporalAccessor parsed, String type, ZoneId zone) {
        LocalDate date = LocalDate.from(parsed);
        if (parsed.isSupported(ChronoField.HOUR_OF_AMPM) && !parsed.isSupported(ChronoField.AMPM_OF_DAY)) {
            throw new TransferException("In --date-format, h needs the a of AM and PM. The hours to 23 are H.");
        }
        LocalTime time = Objects.requireNonNullElse(parsed.query(TemporalQueries.localTime()), LocalTime.MIDNIGHT);
        if (type.equals("date") && !time.equals(LocalTime.MIDNIGHT)) {
            throw new IllegalArgumentException();
        }
        return switch (type) {
            case "date" -> new DateValue(date);
            case "localdatetime" -> new LocalDateTimeValue(date.atTime(time));
            default ->
                new DateTimeValue(date.atTime(time)
                        .atZone(Objects.requireNonNullElse(parsed.query(TemporalQueries.zone()), zone)));
        };
    }

    private static Value bytes(List<Value> numbers) {
        byte[] bytes = new byte[numbers.size()];
        for (int i = 0; i < bytes.length; i++) {
            long number = ((IntegerValue) numbers.get(i)).value();
            if (number != (byte) number) {
                throw new IllegalArgumentException(number + " is not a byte, from -128 to 127.");
            }
            bytes[i] = (byte) number;
        }
        return new BytesValue(bytes);
    }

    /** SQL databases and spreadsheets write a space where ISO 8601 has a T. */
    private static String withT(String text) {
        return text.indexOf(' ') < 0 ? text : SPACE_BEFORE_TIME.matcher(text).replaceFirst("T");
    }

    private static Value time(String text, ZoneId zone) {
        return HAS_ZONE.matcher(text).find()
                ? IsoParser.time(text)
                : new TimeValue(IsoParser.localTime(text)
                        .value()
                        .atOffset(zone.getRules().getOffset(Instant.now())));
    }

    private static Value dateTime(String text, ZoneId zone) {
        int time = text.indexOf('T');
        return text.contains("[")
                        || (time >= 0 && HAS_ZONE.matcher(text.substring(time)).find())
                ? IsoParser.dateTime(text)
                : new DateTimeValue(IsoParser.localDateTime(text).value().atZone(zone));
    }

    private static Value point(Map<String, String> written, Map<String, String> options) {
        Map<String, Value> parts = new HashMap<>();
        for (Map<String, String> source : List.of(options, written)) {
            source.forEach((key, text) -> parts.put(
                    key,
                    switch (key) {
                        case "crs" -> new StringValue(text);
                        case "srid" -> new IntegerValue(Long.parseLong(text));
                        default -> real(text);
                    }));
        }
        return PointBuilder.build(parts);
    }
}
