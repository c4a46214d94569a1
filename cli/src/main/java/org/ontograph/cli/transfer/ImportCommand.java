package org.ontograph.cli.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.ontograph.cli.error.CommandException;
import org.ontograph.cli.option.Converters;
import org.ontograph.store.sql.SqlText;
import org.ontograph.transfer.GraphSource;
import org.ontograph.transfer.Progress;
import org.ontograph.transfer.csv.CsvGraph;
import org.ontograph.transfer.csv.CsvOptions;
import org.ontograph.transfer.csv.FileGroup;
import org.ontograph.transfer.cypher.BoltDatabase;
import org.ontograph.transfer.job.FileFormat;
import org.ontograph.transfer.job.Importer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "import",
        sortOptions = false,
        description = "Load a graph from a running Neo4j, from CSV, JSON lines or GraphML, or from Cypher scripts."
                + " It is one transaction: a failed import changes nothing.")
public final class ImportCommand implements Callable<Integer> {
    private enum IdType {
        string,
        integer
    }

    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "FILE",
            description =
                    "APOC's .csv or .jsonl, or any .graphml. Other files are Cypher scripts, which run last, in order.")
    private List<Path> files = List.of();

    @Option(
            names = "--from",
            converter = Converters.BoltUrl.class,
            paramLabel = "URL",
            description = "A running Neo4j 5 or later, such as bolt://localhost:7687.")
    private @Nullable URI from;

    @Mixin
    private Neo4jOptions neo4j;

    @Option(
            names = "--nodes",
            paramLabel = "[LABEL[:LABEL]=]FILE[,FILE]",
            description = "CSV files of nodes; the first has the header. May be repeated.")
    private List<String> nodes = List.of();

    @Option(
            names = "--relationships",
            paramLabel = "[TYPE=]FILE[,FILE]",
            description = "CSV files of relationships; the first has the header. May be repeated.")
    private List<String> relationships = List.of();

    @Option(
            names = "--delimiter",
            paramLabel = "TEXT",
            description = "Between fields; TAB for a tab (the header's: a comma, semicolon, tab or bar).")
    private @Nullable String delimiter;

    @Option(
            names = "--array-delimiter",
            paramLabel = "TEXT",
            description = "Between a list's elements, and labels (;).")
    private String arrayDelimiter = ";";

    @Option(names = "--quote", paramLabel = "CHARACTER", description = "Around a field that holds a delimiter (\").")
    private char quote = '"';

    @Option(
            names = "--input-encoding",
            paramLabel = "NAME",
            description = "Of CSV files, such as windows-1252 (UTF-8).")
    private Charset encoding = UTF_8;

    @Option(
            names = "--id-type",
            paramLabel = "string|integer",
            description = "How named id columns are stored (string).")
    private IdType idType = IdType.string;

    @Mixin
    private SpreadsheetOptions spreadsheet;

    @Option(names = "--append", description = "Add the nodes of --from or of files to a graph that has some already.")
    private boolean append;

    @Mixin
    private GraphOptions target;

    @Override
    public Integer call() throws SQLException {
        List<GraphSource> sources = sources();
        List<Path> scripts = files.stream()
                .filter(file -> FileFormat.of(file) == FileFormat.SCRIPT)
                .toList();
        boolean hasData = !sources.isEmpty();
        if (hasData ? from != null : from == null && scripts.isEmpty()) {
            throw new ParameterException(spec.commandLine(), "Give either --from, or --nodes, or files");
        }
        try (Connection connection = target.connect()) {
            Importer importer = new Importer(
                    connection, target.graph(), new Progress(spec.commandLine().getErr()::println));
            if ((hasData || from != null) && importer.before().nodes() > 0 && !append) {
                throw new CommandException("Graph " + target.graph() + " already has " + importer.before()
                        + ". Name another with --graph, or add to it with --append.");
            }
            if (from != null) {
                try (BoltDatabase source = neo4j.connect(from)) {
                    importer.copy(source, target.skippedIndexes());
                }
            } else if (hasData) {
                importer.load(GraphSource.of(sources));
            }
            scripts.forEach(importer::run);
            PrintWriter out = spec.commandLine().getOut();
            out.println("Imported " + importer.commit() + " into graph " + target.graph()
                    + (from == null ? "." : ", as many as the source holds."));
            if (importer.isNew()) {
                out.println("The graph is new. To let another role use it: SELECT og_grant("
                        + SqlText.literal(target.graph()) + ", 'ROLE', 'write');");
            }
        }
        return 0;
    }

    private List<GraphSource> sources() {
        CsvOptions options = new CsvOptions(
                delimiter == null ? null : spelled(delimiter),
                spelled(arrayDelimiter),
                quote,
                encoding,
                idType.name(),
                spreadsheet.toSpreadsheet());
        List<GraphSource> sources = new ArrayList<>();
        files.forEach(file -> FileFormat.source(file, options).ifPresent(sources::add));
        if (!nodes.isEmpty() || !relationships.isEmpty()) {
            sources.add(new CsvGraph(
                    nodes.stream().map(FileGroup::parse).toList(),
                    relationships.stream().map(FileGroup::parse).toList(),
                    options));
        }
        return sources;
    }

    private static String spelled(String delimiter) {
        return delimiter.equalsIgnoreCase("TAB") || delimiter.equals("\\t") ? "\t" : delimiter;
    }
}
