package org.ontograph.bolt.monitor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RedactionTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            textBlock =
                    """
            {token: 'sk-1', model: 'm'}   | {token: '***', model: 'm'}
            {`apiKey`:"a\\"b"}            | {`apiKey`:'***'}
            SET u.password = 'it\\'s' + 1 | SET u.password = '***' + 1
            {by: 'token', token: 'sk-1'}  | {by: 'token', token: '***'}
            SET PASSWORD FROM 'a' TO 'b'  | SET PASSWORD FROM '***' TO '***'
            {to: 'Ann', `it's`: '$1'}     | {to: 'Ann', `it's`: '$1'}
            /* it's */ f("{token: 'x'}")  | /* it's */ f("{token: '***'}")
            {token: 'cut off              | {token: '***'
            {token: $token, name: 'Ann'}  | {token: $token, name: 'Ann'}
            """)
    void aSpelledOutSecretIsHidden(String statement, String shown) {
        assertThat(Redaction.of(statement)).isEqualTo(shown);
    }

    @Test
    void aShapeKeepsOnlyNames() {
        assertThat(Redaction.withoutValues(
                        "MATCH (n1:`it's 1` {a: $2}) /* x' */ RETURN 'a\\'b', 0x1F, 1.5e3, \"cut", 100))
                .isEqualTo("MATCH (n1:`it's 1` {a: $2}) ? RETURN ?, ?, ?.?, ?");
    }

    @Test
    void aHugeLiteralTakesNoStack() {
        assertThat(Redaction.of("token:'" + "a\\'".repeat(200_000) + "'")).isEqualTo("token:'***'");
    }
}
