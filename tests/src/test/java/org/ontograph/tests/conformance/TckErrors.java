package org.ontograph.tests.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.neo4j.driver.exceptions.Neo4jException;

/** The status codes that stand for the TCK's classes of error. */
final class TckErrors {
    private static final Pattern EXPECTATION = Pattern.compile("an? (\\w+) should be raised at (.+): (.+)");

    private TckErrors() {}

    static void check(String sentence, Neo4jException error) {
        Matcher expected = EXPECTATION.matcher(sentence);
        assertThat(expected.matches()).as(sentence).isTrue();
        assertThat(error.code())
                .as("%s, but: %s", sentence, error.getMessage())
                .isEqualTo("Neo.ClientError." + code(expected.group(1), expected.group(2), expected.group(3), error));
    }

    /** Neo4j reports a wrong type that it finds before running as a syntax error, and a bad SKIP or LIMIT that it finds later as an argument error. */
    private static String code(String errorClass, String phase, String detail, Neo4jException error) {
        if ((errorClass.equals("TypeError") || detail.equals("InvalidArgumentType"))
                && error.getMessage().matches("(?s)Type mismatch.*\\(line .*")) {
            return "Statement.SyntaxError";
        }
        return switch (errorClass) {
            case "SyntaxError" -> phase.equals("runtime") ? "Statement.ArgumentError" : "Statement.SyntaxError";
            case "ProcedureError" -> "Procedure.ProcedureNotFound";
            case "ConstraintVerificationFailed" -> "Schema.ConstraintValidationFailed";
            default -> "Statement." + errorClass;
        };
    }
}
