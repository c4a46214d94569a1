package org.ontograph.transfer.job;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.ontograph.transfer.GraphSource;
import org.ontograph.transfer.InputFiles;
import org.ontograph.transfer.TransferException;
import org.ontograph.transfer.csv.ApocCsvGraph;
import org.ontograph.transfer.csv.CsvOptions;
import org.ontograph.transfer.graphml.GraphmlGraph;
import org.ontograph.transfer.json.JsonLinesGraph;

/** What a file holds, as its extension tells. */
public enum FileFormat {
    APOC_CSV,
    JSON_LINES,
    GRAPHML,
    PARQUET,
    SCRIPT;

    public static FileFormat of(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT).replaceFirst("\\.(gz|zip)$", "");
        return switch (name.substring(name.lastIndexOf('.') + 1)) {
            case "csv", "tsv" -> APOC_CSV;
            case "json", "jsonl", "ndjson" -> JSON_LINES;
            case "graphml", "xml" -> GRAPHML;
            case "parquet" -> PARQUET;
            default -> SCRIPT;
        };
    }

    /** Empty for a script, which is run and not read. */
    public static Optional<GraphSource> source(Path file, CsvOptions options) {
        FileFormat format = of(file);
        if (format != SCRIPT) {
            InputFiles.requireReadable(file);
        }
        return switch (format) {
            case APOC_CSV -> Optional.of(new ApocCsvGraph(file, options));
            case JSON_LINES -> Optional.of(new JsonLinesGraph(file));
            case GRAPHML -> Optional.of(new GraphmlGraph(file));
            case PARQUET -> throw new TransferException(file + " is Parquet, which is not read. Convert it to CSV.");
            case SCRIPT -> Optional.empty();
        };
    }
}
