package org.ontograph.engine.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.BytesValue;
import org.ontograph.cypher.value.Crs;
import org.ontograph.cypher.value.DateTimeValue;
import org.ontograph.cypher.value.DateValue;
import org.ontograph.cypher.value.Durations;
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
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;

class JsonTest {
    private static final String CHARACTERS = "a$\"\\\n\0é라\ud83d\ude00";

    @Test
    void readsBackWhatItWrites() {
        Random random = new Random(7);
        for (int i = 0; i < 3000; i++) {
            Value value = anyValue(random, 3);
            String json = JsonWriter.toJson(value);
            Value read = JsonReader.readParameters("{\"v\":" + json + "}").get("v");
            // Literals tell 1 from 1.0, and 0.0 from -0.0, which equality does not.
            assertThat(ValueText.literal(read)).as(json).isEqualTo(ValueText.literal(value));
            assertThat(read).as(json).isEqualTo(value);
        }
    }

    @Test
    void writesFloatsSoThatJsonbKeepsThem() {
        assertThat(JsonWriter.toJson(ListValue.ofFloats(new double[] {1, 1e20, 2.5e-7, -0.0})))
                .isEqualTo("[1.0,100000000000000000000.0,0.00000025,{\"$type\":\"float\",\"value\":\"-0.0\"}]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[]",
                "{\"v\": 9223372036854775808}",
                "{\"v\": {\"$type\": \"colour\"}}",
                "{\"v\": {\"$type\": \"date\"}}",
                "{\"v\": {\"$type\": \"bytes\", \"value\": \"!\"}}",
                "{\"v\": {\"$type\": \"map\", \"value\": [1]}}",
                "{\"v\": {\"$type\": \"point\", \"srid\": 7203}}",
                "{\"v\": {\"$type\": \"point\", \"srid\": 4326, \"x\": 20, \"y\": 100}}",
                "{\"v\": {\"$type\": \"node\", \"id\": 1}}"
            })
    void refusesWhatIsNoParameter(String json) {
        assertThatThrownBy(() -> JsonReader.readParameters(json))
                .isInstanceOfSatisfying(
                        CypherException.class, e -> assertThat(e.status()).isEqualTo(Status.ARGUMENT_ERROR));
    }

    @Test
    void refusesDeepNesting() {
        assertThatThrownBy(() -> JsonReader.readParameters("{\"v\":" + "[".repeat(100_000)))
                .hasMessageContaining("nesting depth");
    }

    private static Value anyValue(Random random, int depth) {
        LocalDateTime moment = LocalDateTime.ofEpochSecond(
                random.nextLong() >> random.nextInt(10, 40), random.nextInt(1_000_000_000), ZoneOffset.UTC);
        ZoneOffset offset = ZoneOffset.ofTotalSeconds(random.nextInt(-64, 64) * 900);
        return switch (random.nextInt(depth == 0 ? 13 : 17)) {
            case 0 ->
                List.of(NullValue.NULL, BooleanValue.TRUE, BooleanValue.FALSE).get(random.nextInt(3));
            case 1 -> new IntegerValue(random.nextLong() >> random.nextInt(64));
            case 2 -> new FloatValue(Double.longBitsToDouble(random.nextLong()));
            case 3 -> new FloatValue(new double[] {-0.0, 1, Double.NaN, Double.NEGATIVE_INFINITY}[random.nextInt(4)]);
            case 4 -> new StringValue(anyText(random));
            case 5 -> new BytesValue(anyText(random).getBytes(UTF_8));
            case 6 -> new DateValue(moment.toLocalDate());
            case 7 -> new LocalTimeValue(moment.toLocalTime());
            case 8 -> new TimeValue(moment.toLocalTime().atOffset(offset));
            case 9 -> new LocalDateTimeValue(moment);
            case 10 -> new DateTimeValue(moment.atZone(random.nextBoolean() ? offset : ZoneId.of("Europe/Stockholm")));
            case 11 -> Durations.of(random.nextInt(), random.nextInt(), random.nextInt(), moment.getNano());
            case 12 -> new PointValue(Crs.CARTESIAN_3D, random.nextGaussian(), -0.0, 1e30);
            case 13, 14 ->
                new ListValue(Stream.generate(() -> anyValue(random, depth - 1))
                        .limit(random.nextInt(4))
                        .toList());
            default -> {
                Map<String, Value> entries = new LinkedHashMap<>();
                for (int i = random.nextInt(4); i > 0; i--) {
                    entries.put(random.nextInt(5) == 0 ? "$type" : anyText(random), anyValue(random, depth - 1));
                }
                yield new MapValue(entries);
            }
        };
    }

    private static String anyText(Random random) {
        StringBuilder text = new StringBuilder();
        random.ints(random.nextInt(4), 0, CHARACTERS.length()).forEach(i -> text.append(CHARACTERS.charAt(i)));
        return text.toString();
    }
}
