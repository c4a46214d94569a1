package org.ontograph.transfer.csv;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.value.Value;
import org.ontograph.engine.csv.CsvFile;
import org.ontograph.engine.csv.CsvFormat;

/** Refuses the rows of a report that would otherwise pass for a header or for data. */
record LayoutChecker(CsvOpener opener) {
    private static final int ROWS_COMPARED = 20;
    private static final Pattern NUMBER = Pattern.compile("[+-]?\\d[\\d.,]*");
    private static final Pattern DATE =
            Pattern.compile(".*\\b(\\d{4}-\\d\\d-\\d\\d|\\d\\d?[./]\\d\\d?[./]\\d{4})\\b.*");
    private static final Pattern ANNOTATED =
            Pattern.compile("(?i).*:\\s*(\\w*ID|LABEL|TYPE|IGNORE|string|char|byte|short|int|integer"
                    + "|long|float|double|boolean|\\w*date|\\w*time|duration|point)\\s*([\\[({].*)?");

    /** A header without types may be a title, or the first row of data. */
    void requireHeaderFirst(Path path, CsvFormat format) {
        if (opener.options().spreadsheet().rowsToSkip() != null) {
            return;
        }
        try (CsvFile file = CsvOpener.open(path, format)) {
            List<String> header = CsvOpener.texts(opener.headings(file));
            CypherException doubt = file.failure(
                    "this does not look like the header. If a title is above the header, give"
                            + " --skip-rows with the number of lines above it; if this is the header, give --skip-rows 0.");
            if (header.stream().noneMatch(ANNOTATED.asMatchPredicate()) && isDoubtful(header, firstRows(file))) {
                throw doubt;
            }
        }
    }

    private static List<List<String>> firstRows(CsvFile file) {
        return Stream.generate(() -> CsvOpener.nextFilled(file))
                .takeWhile(Objects::nonNull)
                .limit(ROWS_COMPARED)
                .map(CsvOpener::texts)
                .toList();
    }

    private boolean isDoubtful(List<String> header, List<List<String>> rows) {
        if (header.stream().anyMatch(DATE.asMatchPredicate())) {
            return true;
        }
        if (header.size() == 1 && opener.options().delimiter() == null && rows.size() > 1) {
            return DialectDetector.USUAL_DELIMITERS.stream().anyMatch(delimiter -> rows.stream()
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
                CsvOpener.texts(fields).stream().filter(text -> !text.isEmpty()).toList();
        return filled.size() > 1
                && filled.get(0).matches("(?i)(grand )?(totals?|sum):?")
                && filled.stream().skip(1).allMatch(NUMBER.asMatchPredicate());
    }
}
