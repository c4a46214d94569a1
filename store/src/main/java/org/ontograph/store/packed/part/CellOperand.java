package org.ontograph.store.packed.part;

import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.DateTimeValue;
import org.ontograph.cypher.value.DateValue;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.Value;

/**
 * A value in the form of a {@link ColumnPart}'s cells, so that they are compared with it as they lie.
 *
 * @param isExact whether the tag and the content say all about the value
 * @param number NaN if the value is none
 */
public record CellOperand(byte tag, long content, boolean isExact, double number) {
    /** In place of an order that only the values themselves can tell. */
    public static final int UNDECIDED = Integer.MIN_VALUE;

    /** Null for a value that no cell holds by itself. */
    public static @Nullable CellOperand of(Value value) {
        if (value instanceof IntegerValue integer) {
            return new CellOperand(ColumnPart.INTEGER, integer.value(), true, (double) integer.value());
        } else if (value instanceof FloatValue real) {
            return new CellOperand(ColumnPart.FLOAT, Double.doubleToRawLongBits(real.value()), true, real.value());
        } else if (value instanceof DateValue date) {
            return new CellOperand(ColumnPart.DATE, date.value().toEpochDay(), true, Double.NaN);
        } else if (value instanceof DateTimeValue time && fitsMillis(time.value())) {
            long millis = time.value().toInstant().toEpochMilli();
            return new CellOperand(ColumnPart.INSTANT, millis, isInstant(time.value()), Double.NaN);
        }
        return null;
    }

    /** Whether its milliseconds say all about it. */
    private static boolean isInstant(ZonedDateTime time) {
        return time.getZone().equals(ZoneOffset.UTC) && time.getNano() % 1_000_000 == 0;
    }

    /** Of a cell to this. Rounding keeps the order of two numbers, unless it makes them equal. */
    int orderOf(byte cellTag, long cell) {
        if (cellTag == tag && tag != ColumnPart.FLOAT) {
            return cell != content || isExact ? Long.compare(cell, content) : UNDECIDED;
        }
        double real = cellTag == ColumnPart.INTEGER
                ? (double) cell
                : cellTag == ColumnPart.FLOAT ? Double.longBitsToDouble(cell) : Double.NaN;
        return real < number ? -1 : real > number ? 1 : UNDECIDED;
    }

    private static boolean fitsMillis(ZonedDateTime time) {
        return Math.abs(time.getYear()) < 1_000_000;
    }
}
