package org.ontograph.transfer.csv;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import org.ontograph.transfer.TransferException;

/**
 * @param delimiter null to take the one that the header uses
 * @param idType the type under which an id column that has a name is stored
 */
public record CsvOptions(
        @Nullable String delimiter,
        String arrayDelimiter,
        char quote,
        Charset encoding,
        String idType,
        Spreadsheet spreadsheet) {
    public static final CsvOptions DEFAULTS =
            new CsvOptions(null, ";", '"', StandardCharsets.UTF_8, "string", Spreadsheet.NONE);

    public CsvOptions {
        if (arrayDelimiter.isEmpty()) {
            throw new TransferException("The array delimiter cannot be empty");
        }
    }
}
