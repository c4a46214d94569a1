package org.ontograph.packstream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.value.CoordinateType;
import org.ontograph.cypher.value.Crs;
import org.ontograph.cypher.value.DateTimeValue;
import org.ontograph.cypher.value.DurationValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.PointValue;
import org.ontograph.cypher.value.UuidValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.cypher.value.VectorValue;

class PackStreamTest {
    private static final HexFormat HEX = HexFormat.ofDelimiter(" ").withUpperCase();

    @ParameterizedTest
    @EnumSource
    void everyValueComesBackAsItWent(Dialect dialect) {
        RandomValues values = new RandomValues(1);
        for (int i = 0; i < 2000; i++) {
            Value value = values.next(2);
            byte[] bytes = encode(value, dialect);
            Value decoded = decode(bytes, dialect);
            assertThat(decoded).isEqualTo(value);
            assertThat(encode(decoded, dialect)).isEqualTo(bytes);
            assertThat(new PackReader(Arrays.copyOf(bytes, bytes.length + 1)).readEncoded())
                    .isEqualTo(bytes);
        }
    }

    @Test
    void vectorsAndUuidsComeBackAsTheyWent() {
        RandomValues values = new RandomValues(3);
        for (int i = 0; i < 200; i++) {
            Value value = values.newer();
            byte[] bytes = encode(value, Dialect.BOLT_6_1);
            assertThat(decode(bytes, Dialect.BOLT_6_1)).isEqualTo(value);
            assertThat(new PackReader(bytes).readEncoded()).isEqualTo(bytes);
        }
    }

    /** The bytes are those that Neo4j 2026.10 sends. */
    @Test
    void eachVersionGetsWhatItCanReadOfVectorsAndUuids() {
        Value vector = VectorValue.of(CoordinateType.FLOAT32, List.of(new IntegerValue(1)));
        Value uuid = new UuidValue(new UUID(1, 2));
        assertThat(HEX.formatHex(encode(vector, Dialect.BOLT_6))).isEqualTo("B2 56 CC 01 C6 CC 04 3F 80 00 00");
        assertThat(HEX.formatHex(encode(uuid, Dialect.BOLT_6))).isEqualTo("B4 3F 84 55 55 49 44 06 01 A0");
        assertThat(HEX.formatHex(encode(uuid, Dialect.BOLT_6_1)))
                .isEqualTo("E0 00 00 00 00 00 00 00 01 00 00 00 00 00 00 00 02");
        assertThat(ValueText.literal(decode(encode(vector, Dialect.BOLT_5), Dialect.BOLT_5)))
                .isEqualTo("{reason: 'UNKNOWN_TYPE', originalType: 'VECTOR(1, FLOAT32)'}");
    }

    @ParameterizedTest
    @CsvSource({
        "B2 56 CC 01 C6 CC 04 7F C0 00 00, must be finite",
        "B2 56 CC 01 C6 CC 03 00 00 00, cannot have 3 bytes",
        "B2 56 CC 01 C8 CC 00, between 1 and 4096",
        "B2 56 CC 01 00 CC 01 00, unknown coordinate type"
    })
    void aVectorThatIsNoneIsRefused(String bytes, String reason) {
        assertThatThrownBy(() -> decode(HEX.parseHex(bytes), Dialect.BOLT_6)).hasMessageContaining(reason);
    }

    @Test
    void aValueThatCypherCouldNotMakeIsRefused() {
        Map.of(
                        new PointValue(Crs.WGS_84, 20, 100, 0), "latitude",
                        new PointValue(Crs.CARTESIAN, Double.NaN, 1, 0), "NaN",
                        new DurationValue(Long.MAX_VALUE, 0, 0, 0), "overflow")
                .forEach((value, reason) -> assertThatThrownBy(
                                () -> decode(encode(value, Dialect.BOLT_5), Dialect.BOLT_5))
                        .isInstanceOf(CypherException.class)
                        .hasMessageContaining(reason));
    }

    @Test
    void aLongitudeWrapsAround() {
        assertThat(decode(encode(new PointValue(Crs.WGS_84, 200, 10, 0), Dialect.BOLT_5), Dialect.BOLT_5))
                .isEqualTo(new PointValue(Crs.WGS_84, -160, 10, 0));
    }

    @Test
    void damagedBytesAreReadOrRefusedAndNothingElse() {
        RandomValues values = new RandomValues(2);
        Random random = new Random(2);
        int refused = 0;
        for (int i = 0; i < 20_000; i++) {
            byte[] whole = encode(values.next(1), Dialect.BOLT_5);
            byte[] bytes =
                    Arrays.copyOf(whole, random.nextInt(8) == 0 ? 1 + random.nextInt(whole.length) : whole.length);
            for (int damage = random.nextInt(3); damage >= 0; damage--) {
                bytes[random.nextInt(Math.min(bytes.length, 24))] = (byte) random.nextInt();
            }
            try {
                decode(bytes, Dialect.values()[i % 3]);
                new PackReader(bytes).readEncoded();
            } catch (CypherException expected) {
                refused++;
            }
        }
        assertThat(refused).isBetween(1000, 19_000);
    }

    @ParameterizedTest
    @CsvSource({
        "-16, F0",
        "-17, C8 EF",
        "127, 7F",
        "128, C9 00 80",
        "-129, C9 FF 7F",
        "32768, CA 00 00 80 00",
        "2147483648, CB 00 00 00 00 80 00 00 00"
    })
    void anIntegerTakesItsShortestForm(long value, String bytes) {
        assertThat(HEX.formatHex(encode(new IntegerValue(value), Dialect.BOLT_5)))
                .isEqualTo(bytes);
    }

    @ParameterizedTest
    @CsvSource({"BOLT_4, B3 46 C9 0E 11 00 C9 0E 10", "BOLT_4_UTC, B3 49 01 00 C9 0E 10", "BOLT_5, B3 49 01 00 C9 0E 10"
    })
    void onlyUnpatchedBolt4CountsSecondsOnTheLocalClock(Dialect dialect, String bytes) {
        Value value = new DateTimeValue(ZonedDateTime.parse("1970-01-01T01:00:01+01:00"));
        assertThat(HEX.formatHex(encode(value, dialect))).isEqualTo(bytes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"D6 7F FF FF FF", "DA FF FF FF FF", "D2 7F FF FF F0 61", "CE 80 00 00 00"})
    void aSizeBeyondTheMessageIsRefused(String bytes) {
        assertThatThrownBy(() -> decode(HEX.parseHex(bytes), Dialect.BOLT_5))
                .hasMessageContaining("ends in the middle");
    }

    @Test
    void nestingIsLimitedInBothDirections() {
        byte[] deep = new byte[1_000_000];
        Arrays.fill(deep, 0, deep.length - 1, (byte) 0x91);
        Value nested = Stream.<Value>iterate(NullValue.NULL, ListValue::of)
                .skip(NestingLimit.MAX_DEPTH)
                .findFirst()
                .orElseThrow();

        assertThat(new PackReader(deep).readEncoded()).hasSize(deep.length);
        assertThatThrownBy(() -> decode(deep, Dialect.BOLT_5)).hasMessageContaining("at most 500 deep");
        assertThat(encode(decode(encode(nested, Dialect.BOLT_5), Dialect.BOLT_5), Dialect.BOLT_5))
                .hasSize(NestingLimit.MAX_DEPTH + 1);
        assertThatThrownBy(() -> encode(ListValue.of(nested), Dialect.BOLT_5)).hasMessageContaining("at most 500 deep");
    }

    @Test
    void manyTinyValuesCannotFillTheHeap() {
        byte[] bytes = encode(new ListValue(Collections.nCopies(10_000, new IntegerValue(1))), Dialect.BOLT_5);
        assertThatThrownBy(() -> new ValueReader(new PackReader(bytes), Dialect.BOLT_5, 100_000).read())
                .hasMessageContaining("smaller batches");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 65_529, 65_530, 65_531, 131_063, 200_000})
    void aLongMessageIsSplitIntoFrames(int size) {
        byte[] payload = new byte[size];
        new Random(size).nextBytes(payload);
        byte[] framed = new PackWriter()
                .writeNull()
                .beginMessage(0x71, 1)
                .writeBytes(payload)
                .endMessage()
                .toByteArray();

        ByteBuffer frames = ByteBuffer.wrap(framed).position(1);
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        for (int length = frames.getChar(); length > 0; length = frames.getChar()) {
            joined.write(framed, frames.position(), length);
            frames.position(frames.position() + length);
        }
        assertThat(new PackReader(joined.toByteArray(), 2).readBytes()).isEqualTo(payload);
        assertThat(Frames.endOfMessage(framed, 1)).isEqualTo(framed.length).isEqualTo(frames.position());
    }

    private static byte[] encode(Value value, Dialect dialect) {
        PackWriter out = new PackWriter();
        new ValueWriter(out, dialect).write(value);
        return out.toByteArray();
    }

    private static Value decode(byte[] bytes, Dialect dialect) {
        return new ValueReader(new PackReader(bytes), dialect, Long.MAX_VALUE).read();
    }
}
