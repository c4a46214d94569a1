package org.ontograph.cypher.value.temporal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.value.DateTimeValue;
import org.ontograph.cypher.value.DateValue;
import org.ontograph.cypher.value.LocalDateTimeValue;
import org.ontograph.cypher.value.LocalTimeValue;
import org.ontograph.cypher.value.SampleValues;
import org.ontograph.cypher.value.TimeValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;

class IsoParserTest {
    private static final List<Function<String, Value>> PARSERS = List.of(
            IsoParser::date,
            IsoParser::time,
            IsoParser::localTime,
            IsoParser::dateTime,
            IsoParser::localDateTime,
            IsoParser::duration);

    private final SampleValues values = new SampleValues(4);

    /** One value for each of the parsers. */
    private List<Value> samples() {
        ZonedDateTime moment = values.moment();
        return List.of(
                new DateValue(moment.toLocalDate()),
                new TimeValue(moment.toOffsetDateTime().toOffsetTime()),
                new LocalTimeValue(moment.toLocalTime()),
                new DateTimeValue(moment),
                new LocalDateTimeValue(moment.toLocalDateTime()),
                values.duration());
    }

    @Test
    void readsWhatToStringWrites() {
        for (int round = 0; round < 500; round++) {
            List<Value> samples = samples();
            for (int i = 0; i < PARSERS.size(); i++) {
                assertThat(PARSERS.get(i).apply(ValueText.toString(samples.get(i))))
                        .isEqualTo(samples.get(i));
            }
        }
    }

    @Test
    void damagedTextIsReadOrRefusedCleanly() {
        Random random = new Random(5);
        String alphabet = "0199-+:.,TWQZP[]";
        for (int round = 0; round < 500; round++) {
            List<Value> samples = samples();
            for (int i = 0; i < PARSERS.size(); i++) {
                StringBuilder text = new StringBuilder(ValueText.toString(samples.get(i)));
                int at = random.nextInt(text.length());
                text.replace(
                        at, at + random.nextInt(3), String.valueOf(alphabet.charAt(random.nextInt(alphabet.length()))));
                Function<String, Value> parser = PARSERS.get(i);
                Throwable failure = catchThrowable(() -> parser.apply(text.toString()));
                assertThat(failure == null || failure instanceof CypherException)
                        .as("%s: %s", text, failure)
                        .isTrue();
            }
        }
    }

    @Test
    void aWeekOrADayDoesNotSpillOver() {
        assertThat(IsoParser.date("2020-W53").value()).isEqualTo(LocalDate.of(2020, 12, 28));
        assertThatThrownBy(() -> IsoParser.date("2021-W53")).hasMessageContaining("1 - 52");
        assertThatThrownBy(() -> IsoParser.date("2021-Q1-91")).hasMessageContaining("1 - 90");
    }
}
