package org.ontograph.tests.store;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.BytesValue;
import org.ontograph.cypher.value.CoordinateType;
import org.ontograph.cypher.value.Crs;
import org.ontograph.cypher.value.DateTimeValue;
import org.ontograph.cypher.value.DateValue;
import org.ontograph.cypher.value.Durations;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.LocalDateTimeValue;
import org.ontograph.cypher.value.LocalTimeValue;
import org.ontograph.cypher.value.PointValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.TimeValue;
import org.ontograph.cypher.value.UuidValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.VectorValue;

/** Seeded storable values, with many at the edges of their types. */
final class RandomValues {
    private static final double[] FLOATS = {
        0.0,
        -0.0,
        1.0,
        1e20,
        1e-7,
        0.1,
        2e23,
        0x1p53,
        0x1p62,
        0x1p63,
        -0x1p63,
        Double.MIN_VALUE,
        Double.MAX_VALUE,
        Double.POSITIVE_INFINITY,
        Double.NEGATIVE_INFINITY,
        Double.NaN
    };
    private static final long[] INTEGERS = {
        0, 1, -1, 1L << 53, (1L << 53) + 1, 1L << 62, (1L << 62) + 1, Long.MAX_VALUE, Long.MIN_VALUE
    };
    private static final List<String> PIECES =
            List.of("a", "B", "\0", "\1", "\2", "é", "라", "😀", "\uffff", "\"", "\\", "'", " ", "\n", "x".repeat(210));
    private static final List<String> ZONES = List.of("Z", "UTC", "+09:00", "-18:00", "Europe/Berlin", "+00:00:30");
    private static final int KINDS = 13;

    private final Random random;

    RandomValues(long seed) {
        random = new Random(seed);
    }

    Value next() {
        int kind = random.nextInt(KINDS);
        return switch (random.nextInt(10)) {
            case 0 -> ListValue.ofFloats(random.doubles(60 + random.nextInt(10)).toArray());
            case 3 -> vector();
            case 1, 2 ->
                new ListValue(Stream.generate(() -> of(Math.min(kind, KINDS - 4)))
                        .limit(random.nextInt(3))
                        .toList());
            default -> of(kind);
        };
    }

    /** Short ones are stored in the row, and long ones apart. */
    private Value vector() {
        CoordinateType type = pick(List.of(CoordinateType.values()));
        return VectorValue.of(
                type,
                ListValue.ofFloats(random.doubles(pick(List.of(1, 2, 63, 64, 70)), -2, 2)
                                .toArray())
                        .elements());
    }

    private Value of(int kind) {
        boolean edge = random.nextBoolean();
        return switch (kind) {
            case 0 -> new IntegerValue(edge ? INTEGERS[random.nextInt(INTEGERS.length)] : random.nextLong());
            case 1 ->
                new FloatValue(
                        edge ? FLOATS[random.nextInt(FLOATS.length)] : Double.longBitsToDouble(random.nextLong()));
            case 2 ->
                new StringValue(Stream.generate(() -> pick(PIECES))
                        .limit(random.nextInt(4))
                        .collect(Collectors.joining()));
            case 3 -> BooleanValue.of(edge);
            case 4 -> new DateValue(moment().toLocalDate());
            case 5 -> new LocalTimeValue(moment().toLocalTime());
            case 6 -> new TimeValue(moment().toOffsetDateTime().toOffsetTime());
            case 7 -> new LocalDateTimeValue(moment().toLocalDateTime());
            case 8 -> new DateTimeValue(moment());
            case 9 ->
                Durations.of(random.nextInt(5) - 2, random.nextInt(90) - 45, random.nextInt(9), random.nextInt(3));
            case 12 -> new UuidValue(new UUID(random.nextInt(-1, 2), random.nextLong()));
            case 10 -> new PointValue(Crs.CARTESIAN_3D, random.nextGaussian(), random.nextInt(2), 1e30);
            default -> new BytesValue(new byte[] {(byte) random.nextInt(3), (byte) random.nextInt(100)});
        };
    }

    private ZonedDateTime moment() {
        long reach = random.nextBoolean() ? 3 : 600_000_000_000L;
        return Instant.ofEpochSecond(random.nextLong(-reach, reach), pick(List.of(0, 500_000_000, 1)))
                .atZone(ZoneId.of(pick(ZONES)));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
