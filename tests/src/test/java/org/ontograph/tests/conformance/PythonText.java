package org.ontograph.tests.conformance;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.neo4j.driver.Value;
import org.neo4j.driver.types.IsoDuration;
import org.neo4j.driver.types.Point;

/** Writes scalars as the recorded cases do, which is as Python and its Neo4j driver print them. */
final class PythonText {
    private static final MathContext SIGNIFICANT = new MathContext(11, RoundingMode.HALF_EVEN);
    private static final String TIME = "HH:mm:ss.SSSSSSSSS";
    private static final String DATE_TIME = "uuuu-MM-dd'T'" + TIME;
    private static final String OFFSET = "xxxxx";

    private PythonText() {}

    static String of(Value value) {
        Object scalar = value.asObject();
        if (scalar instanceof Double number) {
            return number(number);
        } else if (scalar instanceof String text) {
            return quoted(text, false);
        } else if (scalar instanceof byte[] bytes) {
            return "b" + quoted(new String(bytes, StandardCharsets.ISO_8859_1), true);
        } else if (scalar instanceof Point point) {
            String z = Double.isNaN(point.z()) ? "" : ", " + number(point.z());
            return "point(" + point.srid() + ", [" + number(point.x()) + ", " + number(point.y()) + z + "])";
        } else if (scalar instanceof IsoDuration duration) {
            return "duration(" + Notation.duration(duration) + ")";
        } else if (scalar instanceof LocalDate) {
            return "date(" + scalar + ")";
        } else if (scalar instanceof LocalTime time) {
            return "time(" + time.format(format(TIME)) + ")";
        } else if (scalar instanceof OffsetTime time) {
            return "time(" + time.format(format(TIME + OFFSET)) + ")";
        } else if (scalar instanceof LocalDateTime dateTime) {
            return "datetime(" + dateTime.format(format(DATE_TIME)) + ")";
        } else if (scalar instanceof ZonedDateTime dateTime) {
            return "datetime(" + dateTime.format(format(DATE_TIME + OFFSET)) + zoneName(dateTime.getZone()) + ")";
        }
        return String.valueOf(scalar);
    }

    private static DateTimeFormatter format(String pattern) {
        return DateTimeFormatter.ofPattern(pattern, Locale.ROOT);
    }

    private static String zoneName(ZoneId zone) {
        return zone.equals(ZoneOffset.UTC) ? " UTC" : zone instanceof ZoneOffset ? "" : " " + zone;
    }

    private static String number(double value) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "nan" : value > 0 ? "inf" : "-inf";
        } else if (value == 0) {
            return String.valueOf(value);
        }
        BigDecimal rounded = new BigDecimal(value, SIGNIFICANT);
        BigDecimal shortest =
                BigDecimal.valueOf(rounded.doubleValue()).round(SIGNIFICANT).stripTrailingZeros();
        int exponent = shortest.precision() - shortest.scale() - 1;
        if (exponent < -4 || exponent >= 16) {
            return shortest.scaleByPowerOfTen(-exponent).toPlainString()
                    + String.format(Locale.ROOT, "e%+03d", exponent);
        }
        return shortest.toPlainString() + (shortest.scale() > 0 ? "" : ".0");
    }

    private static String quoted(String text, boolean bytes) {
        char quote = text.contains("'") && !text.contains("\"") ? '"' : '\'';
        StringBuilder result = new StringBuilder().append(quote);
        text.codePoints().forEach(c -> {
            int named = "\t\n\r\\".indexOf(c);
            if (named >= 0 || c == quote) {
                result.append('\\').append(named >= 0 ? "tnr\\".charAt(named) : quote);
            } else if (isPrintable(c) && (!bytes || c < 0x80)) {
                result.appendCodePoint(c);
            } else {
                result.append(String.format(c < 0x100 ? "\\x%02x" : c < 0x10000 ? "\\u%04x" : "\\U%08x", c));
            }
        });
        return result.append(quote).toString();
    }

    private static boolean isPrintable(int c) {
        return switch (Character.getType(c)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.PRIVATE_USE,
                    Character.UNASSIGNED,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR,
                    Character.SPACE_SEPARATOR -> c == ' ';
            default -> true;
        };
    }
}
