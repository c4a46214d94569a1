package org.ontograph.transfer.csv;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.engine.csv.CsvFile;
import org.ontograph.engine.csv.CsvFormat;
import org.ontograph.transfer.InputFiles;

/** Opens a file, and reads up to its header and past its blank rows. */
record CsvOpener(CsvOptions options) {
    /** Reads past the rows to skip and Excel's {@code sep=;}. Empty if the file is. */
    List<Value> headings(CsvFile file) {
        int skipped = Objects.requireNonNullElse(options.spreadsheet().rowsToSkip(), 0);
        List<Value> fields = nextFilled(file);
        while (fields != null
                && (file.line() <= skipped || ValueText.toString(fields.get(0)).matches("sep=.?"))) {
            fields = nextFilled(file);
        }
        return fields == null ? List.of() : fields;
    }

    static List<String> texts(List<Value> fields) {
        return fields.stream()
                .map(field -> field instanceof StringValue text ? text.value().strip() : "")
                .toList();
    }

    static @Nullable List<Value> nextFilled(CsvFile file) {
        List<Value> fields = file.next();
        while (fields != null && CsvRow.isBlank(fields)) {
            fields = file.next();
        }
        return fields;
    }

    static CsvFile open(Path path, CsvFormat format) {
        try {
            return new CsvFile(path.toString(), InputFiles.open(path), format);
        } catch (IOException failure) {
            throw InputFiles.unreadable(path, failure);
        }
    }
}
