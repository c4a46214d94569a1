package org.ontograph.transfer.csv;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.engine.csv.CsvFile;
import org.ontograph.engine.csv.CsvFormat;
import org.ontograph.transfer.InputFiles;
import org.ontograph.transfer.TransferException;

/** Finds the delimiter that a file's header uses, and refuses a file of another format. */
record DialectDetector(CsvOpener opener) {
    static final List<String> USUAL_DELIMITERS = List.of(",", ";", "\t", "|");
    private static final int SIGNATURE_BYTES = 64;
    private static final Map<String, String> OTHER_FORMATS = Map.of(
            "PAR1[\\x00-\\x1f]", "Parquet, which is not read. Convert it to CSV.",
            "PK\\x03\\x04|\\xd0\\xcf\\x11\\xe0",
                    "a workbook or an archive. Save the sheet as CSV, or end an archive's name in .zip.",
            "\\s*(\\[\\s*)?\\{\\s*\"", "JSON. Name it .jsonl, and give it without --nodes.",
            "\\s*<(\\?xml|graphml)", "XML. If it is GraphML, name it .graphml, and give it without --nodes.",
            "\\s*```", "Markdown. Remove the lines of ``` around the table.");

    CsvFormat formatOf(Path path) {
        requireTable(path);
        return opener.options().delimiter() != null
                ? format(opener.options().delimiter(), false)
                : USUAL_DELIMITERS.stream()
                        .map(delimiter -> format(delimiter, isSpaced(path, delimiter)))
                        .max(Comparator.comparingInt(format -> fit(path, format)))
                        .orElseThrow();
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
                opener.options().quote(),
                opener.options().encoding(),
                "Name its encoding, as in --input-encoding windows-1252, which Excel writes in the West.");
    }

    /** Whether the header has a space after each delimiter, which the rows may then have too. */
    private boolean isSpaced(Path path, String delimiter) {
        try (CsvFile file = CsvOpener.open(path, format(delimiter, false))) {
            List<Value> header = opener.headings(file);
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
        try (CsvFile file = CsvOpener.open(path, format)) {
            List<Value> header = opener.headings(file);
            fit = 2 * header.size();
            List<Value> row = CsvOpener.nextFilled(file);
            return row == null || row.size() == header.size() ? fit + 1 : fit;
        } catch (CypherException misfit) {
            return fit;
        }
    }
}
