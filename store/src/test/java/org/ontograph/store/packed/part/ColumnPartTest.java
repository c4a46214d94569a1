package org.ontograph.store.packed.part;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.codec.ValueDecoder;
import org.ontograph.store.log.Segments;

/** A column gives back what was put in, and its index finds every row that has a value. */
class ColumnPartTest {
    private static final List<String> ODD = List.of(
            "true",
            "false",
            "1.0",
            "-9223372036854775808",
            "1e308",
            "null",
            "\"\"",
            "\"line\\nbreak \\u0001\\u0002 é😀\"",
            "[1, \"a\"]",
            "{\"nested\": [null]}",
            "{\"$type\": \"nan\"}",
            "{\"$type\": \"date\", \"value\": \"1969-12-31\"}",
            "{\"$type\": \"datetime\", \"value\": \"1900-05-01T10:00:00.001Z\"}",
            "{\"$type\": \"datetime\", \"value\": \"2024-05-01T10:00:00.000000001Z\"}",
            "{\"$type\": \"datetime\", \"value\": \"2024-05-01T10:00:00+01:00[Europe/London]\"}");

    @Test
    void holdsAndFindsRandomValues() {
        Random random = new Random(1);
        for (int round = 0; round < 60; round++) {
            int variety = 1 + random.nextInt(round % 2 == 0 ? 5 : 5000);
            int gap = 1 + random.nextInt(round % 10 == 0 ? 1 : 200);
            Map<Integer, Value> expected = new HashMap<>();
            ColumnWriter writer = new ColumnWriter();
            for (int offset = random.nextInt(gap); offset < Segments.SIZE; offset += 1 + random.nextInt(gap)) {
                String json =
                        switch (random.nextInt(1 + round % 3)) {
                            case 0 -> String.valueOf(random.nextInt(variety * 100));
                            case 1 -> "\"text " + random.nextInt(variety) + "\"";
                            default -> ODD.get(random.nextInt(ODD.size()));
                        };
                writer.add(offset, json.getBytes(StandardCharsets.UTF_8));
                expected.put(offset, ValueDecoder.decode(json));
            }
            ColumnPart column = new ColumnPart.Kind(Entity.NODE, "key").open(writer.finish());
            for (int offset = 0; offset < Segments.SIZE; offset++) {
                Value value = expected.getOrDefault(offset, NullValue.NULL);
                assertThat(column.get(offset)).isEqualTo(value).hasSameClassAs(value);
                if (offset % 50 == 0 && !value.isNull() && ColumnPart.canSeek(value)) {
                    assertThat(IntStream.iterate(column.firstCandidate(value), at -> at >= 0, column::nextCandidate))
                            .contains(offset);
                }
            }
        }
    }
}
