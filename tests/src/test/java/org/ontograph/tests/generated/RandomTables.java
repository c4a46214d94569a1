package org.ontograph.tests.generated;

import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tables that map to the labels, types and keys of the generated queries. Each key is of another type in each table, the
 * tables' own keys are of three kinds, and relationships come from foreign keys and from tables of their own.
 */
record RandomTables(Dice dice, int size) {
    private static final List<String> INTEGERS = List.of("-2", "-1", "0", "1", "1", "2", "2", "3", "5");
    private static final List<String> NUMBERS = List.of("-1.5", "0", "0.25", "1", "2", "2.5");
    private static final List<String> STRINGS =
            List.of("", "a", "a", "ab", "Ab", "a b", "B", "b", "é", "z", "1", "a%", "한글", "\uFFFD", "😀");
    private static final List<String> LISTS = List.of("{}", "{1}", "{1,2}", "{2,1}", "{1,2,3}", "{0,5,5}");

    private static final Map<String, List<String>> VALUES = Map.ofEntries(
            Map.entry("i int2", INTEGERS),
            Map.entry("i int8", INTEGERS),
            Map.entry("i numeric(9)", INTEGERS),
            Map.entry("f float8", NUMBERS),
            Map.entry("f numeric(12, 2)", NUMBERS),
            Map.entry("f numeric", NUMBERS),
            Map.entry("f float4", NUMBERS),
            Map.entry("s text", STRINGS),
            Map.entry("s char(4)", STRINGS),
            Map.entry("s word", List.of("z", "a", "B", "ab")),
            Map.entry("b bool", List.of("t", "f")),
            Map.entry("t date", List.of("2020-02-29", "2021-01-01", "0987-06-05", "infinity")),
            Map.entry(
                    "t timestamptz",
                    List.of("2020-02-29 12:00+00", "2020-02-29 11:30+00", "2020-02-29 12:00:00.000001+00")),
            Map.entry("t timestamp", List.of("2020-02-29 00:00", "2020-02-29 00:00:00.000001")),
            Map.entry("l int[]", LISTS),
            Map.entry(
                    "m float8", List.of("1", "2.5", "-0", "1e20", "NaN", "Infinity", "-Infinity", "9007199254740992")),
            Map.entry("m numeric(6, 2)", List.of("1", "2.5", "-3", "NaN")),
            Map.entry("m int8", List.of("1", "2", "-3", "9007199254740993", "9223372036854775807")),
            Map.entry("m jsonb", List.of("1", "2.5", "\"a\"", "true", "[1, 2]", "null")));

    /** The SQL that creates, fills and maps them. {@code @} stands for the graph. */
    String script() {
        int third = size / 3;
        IntFunction<String> a = any -> Integer.toString(3 * dice.between(0, third - 1));
        IntFunction<String> b = any -> "md5('" + dice.between(0, third - 1) + "')::uuid";
        return "CREATE TYPE word AS ENUM ('z', 'a', 'B', 'ab');"
                + table(
                        "a",
                        "id int PRIMARY KEY",
                        third,
                        row -> "" + 3 * row,
                        "i int2",
                        "f float8",
                        "s text",
                        "t date",
                        "m float8")
                + table(
                        "b",
                        "key uuid PRIMARY KEY, id int UNIQUE",
                        third,
                        row -> "md5('" + row + "')::uuid, " + (3 * row + 1),
                        "i int8",
                        "f numeric(12, 2)",
                        "s word",
                        "t timestamptz",
                        "m int8")
                + table(
                        "c",
                        "part text, id int, PRIMARY KEY (part, id), a int REFERENCES a",
                        third,
                        row -> "'p," + row % 2 + "', " + (3 * row + 2) + ", "
                                + (dice.percent(80) ? a.apply(row) : "NULL"),
                        "i numeric(9)",
                        "f numeric",
                        "s char(4)",
                        "t timestamp",
                        "m jsonb")
                + table(
                        "aa",
                        "id int PRIMARY KEY, source int REFERENCES a, target int REFERENCES a",
                        2 * third,
                        row -> 4 * row + ", " + a.apply(row) + ", " + a.apply(row),
                        "i int8",
                        "f float4",
                        "s text",
                        "t date",
                        "m numeric(6, 2)")
                + table(
                        "ab",
                        "id int PRIMARY KEY, source int REFERENCES a, target uuid",
                        2 * third,
                        row -> (4 * row + 1) + ", " + a.apply(row) + ", "
                                + (dice.percent(90) ? b.apply(row) : "md5('none')::uuid"),
                        "i int2",
                        "f float8",
                        "s word",
                        "t date",
                        "m float8")
                + table(
                        "ba",
                        "id int PRIMARY KEY, source uuid REFERENCES b, target int REFERENCES a",
                        third,
                        row -> (4 * row + 3) + ", " + b.apply(row) + ", " + a.apply(row),
                        "i int8",
                        "f numeric",
                        "s text",
                        "t timestamptz",
                        "m int8")
                + """
                SELECT og_map_vertex_table('@', 'a'), og_map_vertex_table('@', 'b'), og_map_vertex_table('@', 'c', other_labels => '{A}');
                SELECT og_map_edge_table('@', 'aa', 'R', 'A', '{source}', 'A', '{target}');
                SELECT og_map_edge_table('@', 'ab', 'R', 'A', '{source}', 'B', '{target}');
                SELECT og_map_edge_table('@', 'ba', 'S', 'B', '{source}', 'A', '{target}');
                SELECT og_map_edge_table('@', 'c', 'T', 'C', '{part, id}', 'A', '{a}');
                SELECT og_map_columns('@', 'T', shown => '{id, i, f, s, b, l}');
                ANALYZE a, b, c, aa, ab, ba""";
    }

    private String table(String name, String keys, int rows, IntFunction<String> keyValues, String... own) {
        List<String> columns =
                Stream.concat(Stream.of(own), Stream.of("b bool", "l int[]")).toList();
        return "CREATE TABLE " + name + " (" + keys + ", " + String.join(", ", columns) + "); INSERT INTO " + name
                + " VALUES "
                + IntStream.range(0, rows)
                        .mapToObj(row -> columns.stream()
                                .map(column -> dice.percent(85) ? "'" + dice.pick(VALUES.get(column)) + "'" : "NULL")
                                .collect(Collectors.joining(", ", "(" + keyValues.apply(row) + ", ", ")")))
                        .collect(Collectors.joining(", "))
                + ";";
    }
}
