package org.ontograph.engine.csv;

import java.nio.charset.Charset;
import org.ontograph.cypher.error.Status;

/**
 * How a CSV file is written. A byte order mark overrides the encoding.
 *
 * @param spaced whether a space may follow a separator without being part of the field
 */
public record CsvFormat(String separator, boolean spaced, char quote, Charset encoding) {
    public CsvFormat {
        if (separator.isEmpty() || separator.chars().anyMatch(c -> c == quote || c == '\n' || c == '\r')) {
            throw Status.ARGUMENT_ERROR.exception("The field separator cannot be empty, a quote or a line break");
        }
    }
}
