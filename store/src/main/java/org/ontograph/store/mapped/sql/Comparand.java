package org.ontograph.store.mapped.sql;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.DateTimeValue;
import org.ontograph.cypher.value.DateValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.LocalDateTimeValue;
import org.ontograph.cypher.value.LocalTimeValue;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.Ordering;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.mapped.catalog.ColumnKind;
import org.ontograph.store.mapped.catalog.SqlType;

/** How a Cypher value is given to SQL, to be compared with the values of a type or to stand among them. */
public record Comparand(SqlType type, Role role) {
    private static final long LARGEST_EXACT_FLOAT = 1L << 53;
    private static final int LAST_YEAR = 9999;
    private static final int NANOS_PER_MICRO = 1000;
    private static final Pattern CANONICAL_UUID = Pattern.compile("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}");

    /** A value that the type does not have lies between two that it has. */
    public enum Role {
        EQUAL,
        /** The greatest value of the type that is no greater. */
        FLOOR,
        /** The least value of the type that is no less. */
        CEILING
    }

    private record Bracket(String floor, String ceiling, boolean isExact) {
        static Bracket exactly(String text) {
            return new Bracket(text, text, true);
        }
    }

    /** What the text is cast to. */
    public String sqlType() {
        return switch (type.kind()) {
            case INTEGER, BIGINT, WHOLE -> "int8";
            case REAL, DOUBLE -> "float8";
            case DECIMAL, NUMERIC, MONEY -> "numeric";
            case TEXT, OTHER -> "text";
            default -> type.name();
        };
    }

    /** The value as PostgreSQL reads it from text; empty if SQL would not treat it as Cypher does. It is not null. */
    public Optional<String> write(Value value) {
        return Optional.ofNullable(bracket(type, value)).flatMap(bracket -> switch (role) {
            case EQUAL -> bracket.isExact() ? Optional.of(bracket.floor()) : Optional.empty();
            case FLOOR -> Optional.of(bracket.floor());
            case CEILING -> Optional.of(bracket.ceiling());
        });
    }

    /** Whether no value of a comparable type equals this one. */
    public static boolean equalsNone(SqlType type, Value value) {
        if (value instanceof NumberValue number
                ? !type.isNumber() || Double.isNaN(number.asDouble())
                : value.kind() != type.cypherKind()) {
            return true;
        }
        Bracket bracket = bracket(type, value);
        return bracket == null ? value instanceof StringValue : !bracket.isExact();
    }

    private static @Nullable Bracket bracket(SqlType type, Value value) {
        if (value instanceof NumberValue number && type.isNumber()) {
            return ofNumber(type, number);
        } else if (value.kind() != type.cypherKind()) {
            return null;
        } else if (value instanceof StringValue text) {
            return ofText(type, text.value());
        } else if (value instanceof BooleanValue truth) {
            return Bracket.exactly(Boolean.toString(truth.value()));
        } else if (value instanceof DateValue date) {
            return isUsual(date.value().getYear())
                    ? Bracket.exactly(date.value().toString())
                    : null;
        } else if (value instanceof LocalDateTimeValue time) {
            return ofInstant(time.value(), 0, "");
        } else if (value instanceof DateTimeValue time && isUsual(time.value().getYear())) {
            // The same instant in another zone is another value, just before or after the one in UTC.
            ZonedDateTime utc = time.value().withZoneSameInstant(ZoneOffset.UTC);
            return ofInstant(utc.toLocalDateTime(), Ordering.compare(time, new DateTimeValue(utc)), "Z");
        } else if (value instanceof LocalTimeValue time && time.value().toNanoOfDay() % NANOS_PER_MICRO == 0) {
            return Bracket.exactly(time.value().toString());
        }
        return null;
    }

    public static boolean fitsFloat(IntegerValue integer) {
        return Math.abs(integer.asDouble()) < LARGEST_EXACT_FLOAT;
    }

    private static @Nullable Bracket ofNumber(SqlType type, NumberValue number) {
        double real = number.asDouble();
        if (type.cypherKind() == Value.Kind.INTEGER && number instanceof IntegerValue integer) {
            return Bracket.exactly(Long.toString(integer.value()));
        } else if (number instanceof IntegerValue whole && !fitsFloat(whole)) {
            return null;
        } else if (type.kind() == ColumnKind.DOUBLE || type.kind() == ColumnKind.REAL) {
            return Double.isNaN(real) ? null : Bracket.exactly(NumberOutput.toString(real, true));
        } else if (!(Math.abs(real) < 0x1p62) || Double.compare(real, -0.0) == 0) {
            return null;
        } else if (type.cypherKind() == Value.Kind.INTEGER) {
            return new Bracket(
                    Long.toString((long) Math.floor(real)),
                    Long.toString((long) Math.ceil(real)),
                    real == Math.rint(real));
        }
        return type.kind() == ColumnKind.DECIMAL
                ? Bracket.exactly(NumberOutput.toString(real, true))
                : new Bracket(farthestAlike(real, Math.nextUp(real)), farthestAlike(real, Math.nextDown(real)), true);
    }

    /** The last decimal, on the way to the next float, that still rounds to this one. */
    private static String farthestAlike(double real, double next) {
        BigDecimal exact = new BigDecimal(real);
        BigDecimal halfway = exact.add(new BigDecimal(next)).divide(BigDecimal.valueOf(2));
        BigDecimal back = exact.subtract(halfway).movePointLeft(30);
        return (Double.parseDouble(halfway.toString()) == real ? halfway : halfway.add(back)).toString();
    }

    private static @Nullable Bracket ofText(SqlType type, String text) {
        boolean fits = text.codePoints()
                        .noneMatch(character -> character == 0 || Character.getType(character) == Character.SURROGATE)
                && (type.kind() != ColumnKind.UUID
                        || CANONICAL_UUID.matcher(text).matches())
                && (type.kind() != ColumnKind.ENUM || type.enumLabels().contains(text));
        return fits ? Bracket.exactly(text) : null;
    }

    /** @param shift whether the value is just before or just after the time */
    private static @Nullable Bracket ofInstant(LocalDateTime time, int shift, String zone) {
        if (!isUsual(time.getYear())) {
            return null;
        }
        LocalDateTime whole = time.truncatedTo(ChronoUnit.MICROS);
        int beyond = whole.equals(time) ? shift : 1;
        return new Bracket(
                whole.minusNanos(beyond < 0 ? NANOS_PER_MICRO : 0) + zone,
                whole.plusNanos(beyond > 0 ? NANOS_PER_MICRO : 0) + zone,
                beyond == 0);
    }

    /** Other years are spelled differently in SQL. */
    private static boolean isUsual(int year) {
        return year > 1 && year < LAST_YEAR;
    }
}
