package org.ontograph.cli.transfer;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ontograph.transfer.csv.Spreadsheet;
import picocli.CommandLine.Option;

/** The flags that stand in for the annotations of a {@code neo4j-admin} header. */
final class SpreadsheetOptions {
    @Option(
            names = "--id-column",
            paramLabel = "HEADING[(SPACE)]",
            description = "What relationships call a node. May be repeated.")
    private List<String> idColumns = new ArrayList<>();

    @Option(
            names = "--start-column",
            paramLabel = "HEADING[(SPACE)]",
            description = "The id of a relationship's start. May be repeated.")
    private List<String> startColumns = new ArrayList<>();

    @Option(
            names = "--end-column",
            paramLabel = "HEADING[(SPACE)]",
            description = "The id of a relationship's end. May be repeated.")
    private List<String> endColumns = new ArrayList<>();

    @Option(
            names = "--column-type",
            paramLabel = "HEADING=TYPE",
            description = "Such as Born=date, Tags=string[] or Kind=LABEL (string). May be repeated.")
    private Map<String, String> columnTypes = new LinkedHashMap<>();

    @Option(names = "--date-format", paramLabel = "PATTERN", description = "Such as d.M.yyyy or M/d/yyyy (ISO 8601).")
    private @Nullable String dateFormat;

    @Option(names = "--decimal-comma", description = "Numbers are written as 1.234,5.")
    private boolean decimalComma;

    @Option(names = "--skip-rows", paramLabel = "LINES", description = "Lines above each header, such as a title.")
    private @Nullable Integer rowsToSkip;

    Spreadsheet toSpreadsheet() {
        return new Spreadsheet(idColumns, startColumns, endColumns, columnTypes, dateFormat, decimalComma, rowsToSkip);
    }
}
