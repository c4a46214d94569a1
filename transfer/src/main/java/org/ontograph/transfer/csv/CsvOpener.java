package org.ontograph.transfer.csv;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.engine.csv.CsvFile;
import org.ontograph.engine.csv.CsvFormat;
import org.ontograph.transfer.InputFiles;
import org.ontograph.transfer.TransferException;

/** Finds how a file is written and where its header is, and refuses what only looks like a table. */
record CsvOpener(CsvOptions options) {
    private static final List<String> USUAL_DELIMITERS = List.of(",", ";", "\t", "|");
    private static final int ROWS_COMPARED = 20;
    private static final int SIGNATURE_BYTES = 64;
    private static final Pattern NUMBER = Pattern.compile("[+-]?\\d[\\d.,]*");
    private static final Pattern DATE =
            Pattern.compile(".*\\b(\\d{4}-\\d\\d-\\d\\d|\\d\\d?[./]\\d\\d?[./]\\d{4})\\b.*");
    private static final Pattern ANNOTATED =
            Pattern.compile("(?i).*:\\s*(\\w*ID|LABEL|TYPE|IGNORE|string|char|byte|short|int|integer"
                    + "|long|float|double|boolean|\\w*date|\\w*time|duration|point)\\s*([\\[({].*)?");
    private static final Map<String, String> OTHER_FORMATS = Map.of(
            "PAR1[\\x00-\\x1f]", "Parquet, which is not read. Convert it to CSV.",
            "PK\\x03\\x04|\\xd0\\xcf\\x11\\xe0",
                    "a workbook or an archive. Save the sheet as CSV, or end an archive's name in .zip.",
            "\\s*(\\[\\s*)?\\{\\s*\"", "JSON. Name it .jsonl, and give it without --nodes.",
            "\\s*<(\\?xml|graphml)", "XML. If it is GraphML, name it .graphml, and give it without --nodes.",
            "\\s*```", "Markdown. Remove the lines of ``` around the table.");

    CsvFormat formatOf(Path path) {
        requireTable(path);
        return options.delimiter() != null
                ? format(options.delimiter(), false)
                : USUAL_DELIMITERS.stream()
                        .map(delimiter -> format(delimiter, isSpaced(path, delimiter)))
                        .max(Comparator.comparingInt(format -> fit(path, format)))
                        .orElseThrow();
    }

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

    /** A header without types may be a title, or the first row of data. */
    void requireHeaderFirst(Path path, CsvFormat format) {
        if (options.spreadsheet().rowsToSkip() != null) {
            return;
        }
        try (CsvFile file = open(path, format)) {
            List<String> header = texts(headings(file));
            CypherException doubt = file.failure(
                    "this does not look like the header. If a title is above the header, give"
                            + " --skip-rows with the number of lines above it; if this is the header, give --skip-rows 0.");
            if (header.stream().noneMatch(ANNOTATED.asMatchPredicate()) && isDoubtful(header, firstRows(file))) {
                throw doubt;
            }
        }
    }

    private static List<List<String>> firstRows(CsvFile file) {
        return Stream.generate(() -> nextFilled(file))
                .takeWhile(Objects::nonNull)
                .limit(ROWS_COMPARED)
                .map(CsvOpener::texts)
                .toList();
    }

    private boolean isDoubtful(List<String> header, List<List<String>> rows) {
        if (header.stream().anyMatch(DATE.asMatchPredicate())) {
            return true;
        }
        if (header.size() == 1 && options.delimiter() == null && rows.size() > 1) {
            return USUAL_DELIMITERS.stream().anyMatch(delimiter -> rows.stream()
                    .allMatch(row -> row.get(0).contains(delimiter)));
        }
        return rows.size() > 1 && headsColumns(rows.get(0), rows.subList(1, rows.size()));
    }

    /** Whether a row has only words, and one of them above a column of numbers, or has a header's annotations. */
    private static boolean headsColumns(List<String> row, List<List<String>> below) {
        return row.stream().anyMatch(field -> field.matches("\\w*:(START_|END_)?ID(\\(.*)?"))
                || (row.stream().allMatch(field -> field.matches("\\p{L}\\D*"))
                        && IntStream.range(0, row.size()).anyMatch(column -> below.stream()
                                .allMatch(other -> column < other.size()
                                        && NUMBER.matcher(other.get(column)).matches())));
    }

    /** Whether a row has nothing but a word for a sum, and numbers. */
    static boolean isTotal(List<Value> fields) {
        List<String> filled =
                texts(fields).stream().filter(text -> !text.isEmpty()).toList();
        return filled.size() > 1
                && filled.get(0).matches("(?i)(grand )?(totals?|sum):?")
                && filled.stream().skip(1).allMatch(NUMBER.asMatchPredicate());
    }

    static List<String> texts(List<Value> fields) {
        return fields.stream()
                .map(field -> field instanceof StringValue text ? text.value().strip() : "")
                .toList();
    }

    private static void requireTable(Path path) {
        try (InputStream bytes = InputFiles.open(path)) {
            String start = new String(bytes.readNBytes(SIGNATURE_BYTES), StandardCharsets.ISO_8859_1)
                    .replaceFirst("^\\xef\\xbb\\xbf", "");
            OTHER_FORMATS.forEach((signature, format) -> {
                if (Pattern.compile(signature).matcher(start).lookingAt()) {
                    throw new TransferException(path + " is not CSV but " + format);
                }
            });
        } catch (IOException failure) {
            throw InputFiles.unreadable(path, failure);
        }
    }

    private CsvFormat format(String delimiter, boolean spaced) {
        return new CsvFormat(
                delimiter,
                spaced,
                options.quote(),
                options.encoding(),
                "Name its encoding, as in --input-encoding windows-1252, which Excel writes in the West.");
    }

    /** Whether the header has a space after each delimiter, which the rows may then have too. */
    private boolean isSpaced(Path path, String delimiter) {
        try (CsvFile file = open(path, format(delimiter, false))) {
            List<Value> header = headings(file);
            return header.size() > 1
                    && header.stream().skip(1).allMatch(heading -> ValueText.toString(heading)
                            .startsWith(" "));
        } catch (CypherException misfit) {
            return false;
        }
    }

    /** The more columns the header has, the better. Among equals, the first row should have as many. */
    private int fit(Path path, CsvFormat format) {
        int fit = 0;
        try (CsvFile file = open(path, format)) {
            List<Value> header = headings(file);
            fit = 2 * header.size();
            List<Value> row = nextFilled(file);
            return row == null || row.size() == header.size() ? fit + 1 : fit;
        } catch (CypherException misfit) {
            return fit;
        }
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
