package org.ontograph.engine.csv;

import java.nio.charset.Charset;
import org.ontograph.cypher.error.Status;

/**
 * How a CSV file is written. A byte order mark overrides the encoding.
 *
 * @param spaced whether a space may follow a separator without being part of the field
 * @param encodingAdvice what to tell a user whose file has another encoding
 */
public record CsvFormat(String separator, boolean spaced, char quote, Charset encoding, String encodingAdvice) {
    public CsvFormat {
        if (separator.isEmpty() || separator.chars().anyMatch(c -> c == quote || c == '\n' || c == '\r')) {
            throw Status.ARGUMENT_ERROR.exception("The field separator cannot be empty, a quote or a line break");
        }
    }
}
