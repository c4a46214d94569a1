package org.ontograph.cli.transfer;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.ontograph.cli.error.CommandException;
import org.ontograph.cli.option.Converters;
import org.ontograph.transfer.GraphSize;
import org.ontograph.transfer.Progress;
import org.ontograph.transfer.cypher.BoltDatabase;
import org.ontograph.transfer.job.Exporter;
import org.ontograph.transfer.job.FileFormat;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "export",
        sortOptions = false,
        description = "Write one snapshot of a graph, with its indexes and constraints, as a Cypher script that"
                + " cypher-shell and 'ontograph import' both load, or straight into a running Neo4j.")
public final class ExportCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description = "A new file: a script, or by its extension .jsonl or .graphml, which hold only the data.")
    private @Nullable Path script;

    @Option(
            names = "--to",
            converter = Converters.BoltUrl.class,
            paramLabel = "URL",
            description = "An empty database, such as bolt://localhost:7687.")
    private @Nullable URI to;

    @Mixin
    private Neo4jOptions neo4j;

    @Mixin
    private GraphOptions source;

    @Override
    public Integer call() throws SQLException {
        if ((script == null) == (to == null)) {
            throw new ParameterException(spec.commandLine(), "Give either a file or --to");
        }
        try (Connection connection = source.connect()) {
            Exporter exporter = new Exporter(
                    connection,
                    source.graph(),
                    source.skippedIndexes(),
                    new Progress(spec.commandLine().getErr()::println));
            GraphSize written = to != null ? send(exporter, to) : write(exporter, requireNonNull(script));
            spec.commandLine().getOut().println("Exported " + written + " from graph " + source.graph() + ".");
        }
        return 0;
    }

    private GraphSize send(Exporter exporter, URI url) {
        try (BoltDatabase target = neo4j.connect(url)) {
            if (target.counts().nodes() > 0) {
                throw new CommandException(
                        target.name() + " is not empty. Name an empty database with --neo4j-database.");
            }
            return exporter.writeTo(target);
        }
    }

    /** The script gets its name only when it is whole, so that half of one is never taken for a backup. */
    private GraphSize write(Exporter exporter, Path file) {
        if (Files.exists(file)) {
            throw new CommandException(file + " exists already. Remove it, or name another file.");
        }
        if (file.toString().matches("(?i).*[.](gz|zip)")) {
            throw new CommandException("Export does not compress. Name a .cypher, .jsonl or .graphml file.");
        }
        Path folder = file.toAbsolutePath().resolveSibling("");
        if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw new CommandException(folder + " is not a folder that you can write to. Name a file in another.");
        }
        try {
            Path partial = Files.createTempFile(folder, "ontograph-export", ".partial");
            partial.toFile().deleteOnExit();
            GraphSize written;
            Set<String> retyped = new TreeSet<>();
            try (Writer text = Files.newBufferedWriter(partial)) {
                written = exporter.writeTo(text, FileFormat.of(file), retyped::add);
            }
            Files.move(partial, file);
            if (!retyped.isEmpty()) {
                spec.commandLine()
                        .getErr()
                        .println(
                                "This format has no type for some values of " + retyped
                                        + ", such as dates, so they will not load as they were. A .cypher script keeps every type.");
            }
            return written;
        } catch (IOException failure) {
            throw new CommandException("Cannot write " + file + ": " + failure.getMessage(), failure);
        }
    }
}
