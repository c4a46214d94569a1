package org.ontograph.transfer.cypher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.StringValue;

class ScriptReaderTest {
    @Test
    void semicolonsEndStatementsOnlyOutsideQuotesAndComments() throws IOException {
        assertThat(
                        steps(
                                "\uFEFF// a; b\r\nRETURN ';\\';', \";\", `;\\` /*/ ; */;;\n:begin\n\n/* c */ RETURN 1 // d;\n+ 1\n"))
                .containsExactly("2 RETURN ';\\';', \";\", `;\\` /*/ ; */", "3 :begin", "5 RETURN 1 // d;\n+ 1\n");
        assertThat(steps("RETURN 1; // the end")).containsExactly("1 RETURN 1");
    }

    @Test
    void whatIsNeverClosedIsNamedWhereItOpens() {
        assertThatThrownBy(() -> steps("RETURN 1;\nRETURN\n'a;\n"))
                .hasMessage("script, line 3: a quote is opened and never closed.");
        assertThatThrownBy(() -> steps("/* a *")).hasMessageContaining("line 1: a comment");
    }

    @Test
    void anyNameAndTextThatIsExportedStaysInItsStatement() throws IOException {
        Random random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            String text = random.ints(1 + random.nextInt(6), 0, 10)
                    .mapToObj(at -> "'\"`\\;/*\nu:".substring(at, at + 1))
                    .collect(Collectors.joining());
            String statement = "RETURN " + Literals.of(new MapValue(Map.of(text, new StringValue(text))));
            assertThat(steps(statement + ";\n" + statement)).containsExactly("1 " + statement, "2 " + statement);
        }
    }

    private static List<String> steps(String script) throws IOException {
        ScriptReader reader = new ScriptReader(new StringReader(script), "script");
        List<String> steps = new ArrayList<>();
        for (ScriptReader.Step step = reader.next(); step != null; step = reader.next()) {
            steps.add(step.place().line() + " " + step.text());
        }
        return steps;
    }
}
