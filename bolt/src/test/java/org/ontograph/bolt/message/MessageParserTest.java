package org.ontograph.bolt.message;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.packstream.Dialect;
import org.ontograph.packstream.PackWriter;

class MessageParserTest {
    private static final BoltVersion NEWEST = new BoltVersion(5, 8);

    @ParameterizedTest
    @CsvSource({
        "0x00080805, 5.8",
        "0x00020905, 5.8",
        "0x00010505, 5.4",
        "0x00020404, 4.4",
        "0x00000505,",
        "0x00000304,",
        "0x000001FF,",
        "0x00000003,"
    })
    void theNewestVersionOfAnOfferIsChosen(int offer, String chosen) {
        assertThat(BoltVersion.choose(offer).map(BoltVersion::toString).orElse(null))
                .isEqualTo(chosen);
    }

    @Test
    void aMessageOfALaterVersionIsRefused() {
        byte[] logoff = new PackWriter().beginStructure(0x6B, 0).toByteArray();
        assertThat(MessageParser.parse(logoff, NEWEST, Dialect.BOLT_5)).isEqualTo(Message.Signal.LOGOFF);
        assertThatThrownBy(() -> MessageParser.parse(logoff, new BoltVersion(5, 0), Dialect.BOLT_5))
                .hasMessageContaining("Bolt 5.0 has no message 0x6B");
    }

    @Test
    void damagedMessagesAreReadOrRefusedAndNothingElse() {
        byte[] run = new PackWriter()
                .beginStructure(0x10, 3)
                .writeString("RETURN $a")
                .beginMap(1)
                .writeString("a")
                .writeFloat(1)
                .beginMap(3)
                .writeString("tx_timeout")
                .writeInteger(300)
                .writeString("bookmarks")
                .writeStrings(List.of("b"))
                .writeString("db")
                .writeString("d")
                .toByteArray();
        Random random = new Random(3);
        int refused = 0;
        for (int i = 0; i < 20_000; i++) {
            byte[] bytes = run.clone();
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
            try {
                MessageParser.parse(bytes, NEWEST, Dialect.BOLT_5);
            } catch (CypherException expected) {
                refused++;
            }
        }
        assertThat(refused).isBetween(1000, 19_000);
    }
}
