package org.ontograph.cypher.value;

import static org.ontograph.cypher.value.NullValue.NULL;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;

/** Seeded values of every kind but entities, drawn from few enough that equal ones meet. */
public final class SampleValues {
    private static final long[] INTEGERS = {0, 1, -1, 2, 1L << 53, (1L << 53) + 1, Long.MAX_VALUE, Long.MIN_VALUE};
    private static final double[] FLOATS = {0, 1, -1.5, 0x1p53, 0x1p63, -0x1p63, Double.NaN, Double.POSITIVE_INFINITY};
    private static final List<String> STRINGS = List.of("", "a", "ab", "b", "it's", "\uFFFD", "😀");
    private static final List<String> ZONES = List.of("Z", "UTC", "+01:00", "-09:30", "Europe/Stockholm");

    private final Random random;

    public SampleValues(long seed) {
        random = new Random(seed);
    }

    public Value next() {
        return switch (random.nextInt(16)) {
            case 0 -> NULL;
            case 1 -> toValue(random.nextBoolean());
            case 2, 3 -> toValue(INTEGERS[random.nextInt(INTEGERS.length)]);
            case 4, 5 -> toValue(FLOATS[random.nextInt(FLOATS.length)]);
            case 6, 7 -> toValue(pick(STRINGS));
            case 8, 9 ->
                toValue(Stream.generate(this::next).limit(random.nextInt(3)).toList());
            case 10 ->
                toValue(
                        random.nextBoolean()
                                ? Map.of("a", next())
                                : Map.of(pick(List.of("a", "c")), next(), "b", next()));
            case 11 ->
                new DateTimeValue(
                        Instant.ofEpochSecond(3600L * random.nextInt(2)).atZone(zone()));
            case 13 ->
                VectorValue.of(
                        pick(List.of(CoordinateType.values())),
                        Stream.generate(() -> toValue(random.nextInt(2)))
                                .limit(random.nextInt(1, 3))
                                .toList());
            case 14 -> new UuidValue(new UUID(random.nextInt(-1, 2), 1));
            case 12 -> Durations.of(random.nextInt(2), random.nextInt(2), 86_400L * random.nextInt(2), 0);
            default ->
                new PointValue(pick(List.of(Crs.CARTESIAN, Crs.WGS_84)), random.nextInt(2), random.nextInt(2), 0);
        };
    }

    /** Any moment from before the year 0 to after the year 9999. */
    public ZonedDateTime moment() {
        return Instant.ofEpochSecond(random.nextLong(-100_000_000_000L, 400_000_000_000L), nanos())
                .atZone(zone());
    }

    public DurationValue duration() {
        return Durations.of(amount(), amount(), amount(), nanos());
    }

    private long amount() {
        return random.nextBoolean() ? random.nextInt(-1, 2) : random.nextInt(-100_000, 100_000);
    }

    private int nanos() {
        return pick(List.of(0, 500_000_000, random.nextInt(1_000_000_000)));
    }

    private ZoneId zone() {
        return ZoneId.of(pick(ZONES));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
