package org.ontograph.packstream;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.BytesValue;
import org.ontograph.cypher.value.CoordinateType;
import org.ontograph.cypher.value.Crs;
import org.ontograph.cypher.value.DateTimeValue;
import org.ontograph.cypher.value.DateValue;
import org.ontograph.cypher.value.DurationValue;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.LocalDateTimeValue;
import org.ontograph.cypher.value.LocalTimeValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.PointValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.TimeValue;
import org.ontograph.cypher.value.UuidValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.VectorValue;

/** Values of every kind that a client may send. */
final class RandomValues {
    private static final int[] SIZES = {0, 1, 15, 16, 255, 256};
    private static final List<ZoneId> ZONES =
            List.of(ZoneOffset.UTC, ZoneOffset.ofHoursMinutes(-9, -30), ZoneId.of("Asia/Seoul"), ZoneId.of("UTC"));

    private final Random random;

    RandomValues(long seed) {
        random = new Random(seed);
    }

    Value next(int depth) {
        return switch (random.nextInt(depth == 0 ? 14 : 18)) {
            case 0 -> NullValue.NULL;
            case 1 -> BooleanValue.of(random.nextBoolean());
            case 2 -> new IntegerValue(random.nextLong() >> random.nextInt(64));
            case 3 -> new FloatValue(Double.longBitsToDouble(random.nextLong()));
            case 4 -> new StringValue(text());
            case 5 -> new BytesValue(text().getBytes(UTF_8));
            case 6 -> new DateValue(dateTime().toLocalDate());
            case 7 -> new LocalTimeValue(dateTime().toLocalTime());
            case 8 -> new TimeValue(dateTime().toOffsetDateTime().toOffsetTime());
            case 9 -> new LocalDateTimeValue(dateTime().toLocalDateTime());
            case 10 -> new DateTimeValue(dateTime());
            case 11 ->
                new DurationValue(
                        random.nextInt(), random.nextInt(), random.nextLong() >> 1, random.nextInt(1_000_000_000));
            case 12 -> point();
            case 13 -> ListValue.ofFloats(random.doubles(size()).toArray());
            case 14, 15 ->
                new ListValue(Stream.generate(() -> next(depth - 1))
                        .limit(random.nextInt(18))
                        .toList());
            default -> map(depth);
        };
    }

    /** A value that only Bolt 6.1 has. */
    Value newer() {
        return random.nextBoolean()
                ? new UuidValue(new UUID(random.nextLong(), random.nextLong()))
                : VectorValue.of(
                        CoordinateType.values()[random.nextInt(CoordinateType.values().length)],
                        ListValue.ofFloats(random.doubles(size() + 1, -128, 127).toArray())
                                .elements());
    }

    private MapValue map(int depth) {
        Map<String, Value> entries = new LinkedHashMap<>();
        IntStream.range(0, random.nextInt(18)).forEach(i -> entries.put(text(), next(depth - 1)));
        return new MapValue(entries);
    }

    private PointValue point() {
        Crs crs = Crs.values()[random.nextInt(Crs.values().length)];
        return new PointValue(
                crs, random.nextDouble(), random.nextDouble(), crs.dimensions() == 3 ? random.nextDouble() : 0);
    }

    private ZonedDateTime dateTime() {
        return Instant.ofEpochSecond(random.nextLong() >> 24, random.nextInt(1_000_000_000))
                .atZone(ZONES.get(random.nextInt(ZONES.size())));
    }

    private String text() {
        return List.of("a", "\0", "é", "라", "🎬").get(random.nextInt(5)).repeat(size());
    }

    private int size() {
        return SIZES[random.nextInt(SIZES.length)];
    }
}
