package org.ontograph.tests.generated;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetTime;
import java.time.ZonedDateTime;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.neo4j.driver.Value;
import org.neo4j.driver.Values;

/** The properties of generated nodes and relationships, apart from the unique {@code id}, and what each may hold. */
enum Key {
    INTEGER("i", -2, -1, 0, 1, 1, 2, 2, 3, 5),
    /** These add up exactly, in any order. */
    NUMBER("f", -1.5, 0.0, 0, 0.25, 1, 1.0, 2, 2.0, 2.5, 1_000_000_007),
    /** Locales, UTF-16 and code points each order these differently, and an index holds only the start of some. */
    STRING(
            "s",
            "",
            "a",
            "a",
            "ab",
            "Ab",
            "a b",
            "B",
            "b",
            "é",
            "e\u0301",
            "z",
            "1",
            "a%",
            "a_'\"\\",
            "한글",
            "\uFFFD",
            "😀",
            "a\0b",
            "a\1",
            "a".repeat(250) + "b",
            "a".repeat(250) + "C",
            "ab".repeat(1500)),
    BOOLEAN("b", true, false),
    TIME(
            "t",
            LocalDate.parse("2020-02-29"),
            LocalDate.parse("2021-01-01"),
            LocalDate.parse("0987-06-05"),
            LocalDateTime.parse("2020-02-29T00:00"),
            LocalDateTime.parse("2020-02-29T00:00:00.000000001"),
            ZonedDateTime.parse("2020-02-29T12:00Z"),
            ZonedDateTime.parse("2020-02-29T13:00+01:00"),
            ZonedDateTime.parse("2020-02-29T20:30+09:00[Asia/Seoul]"),
            LocalTime.parse("09:30"),
            LocalTime.parse("09:30:00.5")),
    LIST("l", List.of(), List.of(1), List.of(1, 2), List.of(2, 1), List.of(1, 2, 3), List.of(0, 5, 5)),
    /** The only zero here is negative: which zero stands for a group is not defined, and they sort apart. */
    MIXED(
            "m",
            1,
            1.0,
            2,
            -3,
            2.5,
            -0.0,
            1e20,
            -1e300,
            4.9e-324,
            Double.NaN,
            Double.POSITIVE_INFINITY,
            Double.NEGATIVE_INFINITY,
            1L << 53,
            (1L << 53) + 1,
            0x1p53,
            Long.MAX_VALUE,
            Long.MIN_VALUE,
            "1",
            "a",
            "B",
            "null",
            "2020-02-29",
            true,
            false,
            List.of(),
            List.of(1, 2),
            List.of(1.0, 2.0),
            List.of("a", "B"),
            List.of(true),
            List.of(1.5, Double.NaN),
            Collections.nCopies(80, 0.5),
            List.of(LocalDate.parse("2020-02-29")),
            new byte[] {7, 9},
            LocalDate.parse("2020-02-29"),
            LocalDate.parse("+12345-01-01"),
            LocalDate.parse("-0044-03-15"),
            LocalTime.parse("09:30"),
            OffsetTime.parse("09:30+01:00"),
            OffsetTime.parse("08:30Z"),
            ZonedDateTime.parse("2020-02-29T12:00Z"),
            Values.isoDuration(0, 1, 0, 0),
            Values.isoDuration(0, 0, 86_400, 0),
            Values.point(7203, 1, 2),
            Values.point(7203, 2, 1),
            Values.point(4326, 1, 2));

    static final List<Key> ALL = List.of(values());

    private final String property;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<Value> samples;

    Key(String property, Object... samples) {
        this.property = property;
        this.samples = Stream.of(samples).map(Values::value).toList();
    }

    /** The plain keys come more often, since most conditions on the others keep no row. */
    static Key any(Dice dice) {
        return dice.pick(dice.percent(50) ? ALL : List.of(INTEGER, INTEGER, NUMBER, STRING, MIXED));
    }

    String property() {
        return property;
    }

    /** A value whose text has none of the avoided ones in it. */
    Value sample(Dice dice, List<String> avoided) {
        Value sample = dice.pick(samples);
        return avoided.stream().anyMatch(sample.toString()::contains) ? sample(dice, avoided) : sample;
    }
}
