package org.ontograph.transfer.csv;

import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;
import org.ontograph.transfer.TransferException;

/**
 * @param delimiter null to take the one that the header uses
 * @param idType the type under which an id column that has a name is stored
 */
public record CsvOptions(
        @Nullable String delimiter, String arrayDelimiter, char quote, Charset encoding, String idType) {
    public CsvOptions {
        if (arrayDelimiter.isEmpty()) {
            throw new TransferException("The array delimiter cannot be empty");
        }
    }
}
