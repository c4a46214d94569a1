package org.ontograph.engine.json;

import java.time.LocalDate;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.BytesValue;
import org.ontograph.cypher.value.DateTimeValue;
import org.ontograph.cypher.value.DateValue;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.LocalDateTimeValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.PointValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.cypher.value.VectorValue;

/** Cypher's values for typed SQL columns. */
public final class SqlValues {
    private static final String ANY = "jsonb";

    private SqlValues() {}

    /** The value with all that JSON lacks, apart from entities and paths, as the text that PostgreSQL reads it from. */
    public static Value plain(Value value) {
        if (value instanceof ListValue list) {
            return new ListValue(list.elements().stream().map(SqlValues::plain).toList());
        } else if (value instanceof MapValue map) {
            Map<String, Value> entries = new LinkedHashMap<>(map.entries());
            entries.replaceAll((key, entry) -> plain(entry));
            return new MapValue(entries);
        } else if (value instanceof VectorValue vector) {
            return vector.toList();
        }
        String text = text(value);
        return text == null ? value : new StringValue(text);
    }

    /** The SQL type that holds all of some values. */
    public static String typeOf(List<Value> values) {
        List<Value> present = values.stream().filter(value -> !value.isNull()).toList();
        if (!present.isEmpty() && present.stream().allMatch(ListValue.class::isInstance)) {
            String element = typeOf(present.stream()
                    .flatMap(list -> ((ListValue) list).elements().stream())
                    .toList());
            return element.equals(ANY) || element.endsWith("[]") ? ANY : element + "[]";
        }
        Set<String> types = present.stream().map(SqlValues::typeOf).collect(Collectors.toSet());
        return types.equals(Set.of("int8", "float8"))
                ? "float8"
                : types.size() == 1 ? types.iterator().next() : ANY;
    }

    private static String typeOf(Value value) {
        return switch (value.kind()) {
            case BOOLEAN -> "bool";
            case INTEGER -> "int8";
            case FLOAT -> "float8";
            case STRING -> "text";
            case BYTES -> "bytea";
            case DATE -> "date";
            case TIME -> "timetz";
            case LOCAL_TIME -> "time";
            case DATE_TIME -> "timestamptz";
            case LOCAL_DATE_TIME -> "timestamp";
            case DURATION -> "interval";
            case UUID -> "uuid";
            default -> ANY;
        };
    }

    private static @Nullable String text(Value value) {
        if (value instanceof DateValue date) {
            return instant(date.value(), "");
        } else if (value instanceof LocalDateTimeValue time) {
            return instant(time.value().toLocalDate(), "T" + time.value().toLocalTime());
        } else if (value instanceof DateTimeValue time) {
            return instant(
                    time.value().toLocalDate(),
                    "T" + time.value().toOffsetDateTime().toOffsetTime());
        } else if (value instanceof BytesValue bytes) {
            return "\\x" + HexFormat.of().formatHex(bytes.value());
        } else if (value instanceof PointValue point) {
            return point.crs().dimensions() == 2 ? "(" + point.x() + "," + point.y() + ")" : null;
        } else if (value instanceof FloatValue real) {
            return Double.isFinite(real.value()) && Double.compare(real.value(), -0.0) != 0
                    ? null
                    : Double.toString(real.value());
        }
        return switch (value.kind()) {
            case TIME, LOCAL_TIME, DURATION, UUID -> ValueText.toString(value);
            default -> null;
        };
    }

    /** SQL has no year 0, and its infinities are Cypher's first and last day. */
    private static String instant(LocalDate day, String time) {
        if (day.equals(LocalDate.MAX) || day.equals(LocalDate.MIN)) {
            return day.getYear() > 0 ? "infinity" : "-infinity";
        }
        int year = day.getYear();
        return String.format(
                Locale.ROOT,
                "%04d-%02d-%02d%s%s",
                year > 0 ? year : 1 - year,
                day.getMonthValue(),
                day.getDayOfMonth(),
                time,
                year > 0 ? "" : " BC");
    }
}
