package org.ontograph.transfer.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.transfer.NodeRow;
import org.ontograph.transfer.SourceLocation;

class CsvGraphTest {
    private static final CsvOptions DEFAULTS = CsvOptions.DEFAULTS;

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id:ID,name,age:int\n1,\"Zoë, Z\",30\n",
                "\uFEFFid:ID,name,age:int\r\n1,\"Zoë, Z\",30\r\n",
                "id:ID,name,age:int\r1,\"Zoë, Z\",30",
                "id:ID;name;age:int\n1;Zoë, Z;30\n",
                "id:ID, name, age:int\n1, \"Zoë, Z\", 30\n",
                "id:ID, name, age:int\n1,\"Zoë, Z\",30.0\nid:ID, name, age:int\n",
                "id:ID, name, age:int\n1,\"Zoë, Z\", 30\n",
                "id:ID; name; age:int\n1; Zoë, Z;30\n",
                "id:ID\tname\tage:int\n1\tZoë, Z\t30\n",
                "sep=;\nid:ID;name;age:int\n1;Zoë, Z;30\n",
                "\"id:ID\";\"name\";\"age:INT\"\n\"1\";\"Zoë, Z\";\" 30 \"\n",
                "\n,,\nid:ID,name,age:int,,\n\n1,\"Zoë, Z\",30,,\n,,,,\n  \n",
            })
    void aFileAsPeopleSaveItReadsLikeACleanOne(String text) throws IOException {
        assertThat(properties(text.getBytes(UTF_8))).containsExactly("{id: '1', name: 'Zoë, Z', age: 30}");
    }

    @Test
    void utf16AndGzipAreRead() throws IOException {
        assertThat(properties("name\nZoë\n".getBytes(StandardCharsets.UTF_16))).containsExactly("{name: 'Zoë'}");
        Path zipped = folder.resolve("nodes.csv.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(zipped))) {
            out.write("name\nZoë\n".getBytes(UTF_8));
        }
        assertThat(nodes(zipped.toString())).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '^',
            textBlock =
                    """
            v                               | "a ""b"" c"                  | 'a "b" c'
            v                               | ""                           | ''
            v:long                          | -9223372036854775808         | -9223372036854775808
            v:float                         | 1e3                          | 1000.0
            v:boolean                       | TRUE                         | true
            v:int[]                         | 1;2                          | [1, 2]
            v:string[]                      | a;;b;                        | ['a', '', 'b', '']
            v:boolean                       | t                            | true
            v:string[]                      | "{a,""b, c""}"               | ['a', 'b, c']
            v:string[]                      | {a};{b}                      | ['{a}', '{b}']
            v:int[]                         | "[1, 2]"                     | [1, 2]
            v:int[]                         | {}                           | []
            v:datetime                      | 2024-12-31 10:00:00.5+00     | datetime('2024-12-31T10:00:00.5Z')
            v:ID{id-type:int}(V)            | 007                          | 7
            v:date                          | 2024-02-29                   | date('2024-02-29')
            v:datetime                      | 2024-02-29 10:00:00+09       | datetime('2024-02-29T10:00:00+09:00')
            v:datetime{timezone:Asia/Seoul} | 2024-02-29T10:00             | datetime('2024-02-29T10:00:00+09:00[Asia/Seoul]')
            v:time{timezone:+02:00}         | 10:00                        | time('10:00:00+02:00')
            v:duration                      | P1DT2H                       | duration('P1DT2H')
            v:point{crs:WGS-84}             | "{latitude: 1, longitude:2}" | point({x: 2.0, y: 1.0, crs: 'wgs-84'})
            v:ID{id-type:int}               | 7                            | 7
            """)
    void aFieldHasItsColumnsType(String heading, String field, String expected) throws IOException {
        assertThat(properties(("k," + heading + "\nx," + field).getBytes(UTF_8)))
                .containsExactly("{k: 'x', v: " + expected + "}");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '^',
            textBlock =
                    """
            a;b:float/x;1,5             | line 2: in column 'b:float', '1,5' is not a number
            a:date/01.02.2024           | line 2: in column 'a:date'
            a:boolean/yes               | is not true or false
            a,b/"two/lines",1/1,2,3     | line 4: there are 3 fields, but 2 in the header
            a,b/1,2/Total               | line 3: there are 1 fields
            Report,/a,b/x,y             | line 2: column 2 has a value, but no name
            a,b/1,2/"x,1/2,3            | line 3: a quote is opened and never closed
            a,b/"x\\"y",1               | line 2: a quoted field goes on after its closing quote
            List,of,2024-12-31/a,b,c    | line 1: this does not look like the header
            List,today/a,b/x,1          | --skip-rows
            List/a;b/x;y                | --skip-rows
            a,b/x,1/Total,1             | a row of totals
            ```csv/a,b/```              | Markdown
            {"type": "node"}            | not CSV but JSON
            <?xml version="1.0"?>       | GraphML
            _id,_labels,_start,_end,_type | APOC's CSV
            a:int[]/"{1,NULL}"          | cannot hold NULL
            a/Zoë                       | --input-encoding windows-1252
            a,a                         | line 1: two columns are named 'a'
            a:time{zone:+02:00}         | the only option of a time is timezone
            a:integr                    | there is no type integr
            :ID,a/,1                    | line 2: the id in column ':ID' is empty
            :START_ID,:END_ID           | Give the file to --relationships
            a/b/Zoë                     | line 3: this is not UTF-8 text
            /                           | is empty
            """)
    void whatCannotBeReadIsNamedWithItsLine(String lines, String message) {
        assertThatThrownBy(() -> properties(lines.replace('/', '\n').getBytes(StandardCharsets.ISO_8859_1)))
                .hasMessageContaining("nodes.csv")
                .hasMessageContaining(message);
    }

    @Test
    void filesShareAHeaderAndIdsHaveSpaces() throws IOException {
        Path header = Files.writeString(folder.resolve("header.csv"), ":ID(P){label:Person},:LABEL,skip:IGNORE\n");
        Path rows = Files.writeString(folder.resolve("rows.csv"), "1,B;C,x\n");
        assertThat(nodes("A:B=" + header + "," + rows))
                .containsExactly(new NodeRow(
                        "'1' in P",
                        List.of("A", "B", "Person", "C"),
                        Map.of(),
                        new SourceLocation(rows.toString(), 1)));
    }

    @Test
    void patternsNameFilesInTheOrderOfTheirNumbers() throws IOException {
        Files.writeString(folder.resolve("part2.csv"), "n\n2\n");
        Files.writeString(folder.resolve("part10.csv"), "10\n");
        for (String pattern : List.of("part\\d+\\.csv", "*.csv")) {
            assertThat(nodes(folder + "/" + pattern))
                    .extracting(node -> ValueText.toString(node.properties().get("n")))
                    .containsExactly("2", "10");
        }
    }

    @Test
    void eachFileOfAGroupMayHaveTheTitleAndTheHeader() throws IOException {
        Files.writeString(folder.resolve("1.csv"), "January,\nname,city\nAda,Leeds\n");
        Files.writeString(folder.resolve("2.csv"), "February,\nname,city\nBen,York\n");
        assertThat(nodes(folder + "/*.csv", options(null, 1)))
                .extracting(node -> ValueText.toString(node.properties().get("name")))
                .containsExactly("Ada", "Ben");

        Files.writeString(folder.resolve("3.csv"), "March,\ncity,name\nBath,Cho\n");
        assertThatThrownBy(() -> nodes(folder + "/*.csv", options(null, 1)))
                .hasMessageContaining("3.csv, line 2: this header differs");
    }

    @Test
    void anHourWithoutItsHalfOfTheDayIsRefused() throws IOException {
        Path file = Files.writeString(folder.resolve("times.csv"), "at:datetime\n1.2.2024 09:30\n");
        assertThatThrownBy(() -> nodes(file.toString(), options("d.M.yyyy hh:mm", 0)))
                .hasMessageContaining("AM and PM");
    }

    @Test
    void labelsOfRelationshipsAreRefused() throws IOException {
        Path file = Files.writeString(folder.resolve("links.csv"), ":START_ID,:END_ID,:LABEL\n");
        assertThatThrownBy(() -> new CsvGraph(List.of(), List.of(FileGroup.parse("R=" + file)), DEFAULTS))
                .hasMessageContaining("a relationship has no labels");
    }

    @Test
    void anyTextSurvivesQuoting() throws IOException {
        Random random = new Random(1);
        List<String> texts = Stream.generate(() -> random.ints(random.nextInt(8), 0, 10)
                        .mapToObj(i -> ",;\"\n\r\t\\ é|".substring(i, i + 1))
                        .collect(Collectors.joining()))
                .limit(500)
                .toList();
        String file = texts.stream()
                .map(text -> "x,\"" + text.replace("\"", "\"\"") + "\"\n")
                .collect(Collectors.joining("", "k,v\n", ""));
        assertThat(nodes(Files.writeString(folder.resolve("any.csv"), file).toString()))
                .extracting(node -> ValueText.toString(node.properties().get("v")))
                .isEqualTo(texts);
    }

    private List<String> properties(byte[] file) throws IOException {
        return nodes(Files.write(folder.resolve("nodes.csv"), file).toString()).stream()
                .map(node -> ValueText.literal(new MapValue(node.properties())))
                .toList();
    }

    private static CsvOptions options(String dateFormat, int rowsToSkip) {
        Spreadsheet sheet = new Spreadsheet(List.of(), List.of(), List.of(), Map.of(), dateFormat, false, rowsToSkip);
        return new CsvOptions(null, ";", '"', UTF_8, "string", sheet);
    }

    private static List<NodeRow> nodes(String group) {
        return nodes(group, DEFAULTS);
    }

    private static List<NodeRow> nodes(String group, CsvOptions options) {
        List<NodeRow> nodes = new ArrayList<>();
        new CsvGraph(List.of(FileGroup.parse(group)), List.of(), options).readNodes(nodes::add);
        return nodes;
    }
}
