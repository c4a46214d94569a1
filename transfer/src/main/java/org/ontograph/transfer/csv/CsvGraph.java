package org.ontograph.transfer.csv;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.engine.csv.CsvFile;
import org.ontograph.engine.csv.CsvFormat;
import org.ontograph.transfer.GraphSource;
import org.ontograph.transfer.NodeRow;
import org.ontograph.transfer.RelationshipRow;
import org.ontograph.transfer.TransferException;

/** The graph that groups of node files and relationship files describe. */
public record CsvGraph(List<FileGroup> nodeFiles, List<FileGroup> relationshipFiles, CsvOptions options)
        implements GraphSource {
    private static final List<String> USUAL_DELIMITERS = List.of(",", ";", "\t", "|");

    public CsvGraph {
        for (FileGroup group :
                Stream.concat(nodeFiles.stream(), relationshipFiles.stream()).toList()) {
            for (Path file : group.files()) {
                if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
                    throw new TransferException(file + " is not a file that can be read");
                }
            }
        }
    }

    @Override
    public void readNodes(Consumer<NodeRow> nodes) {
        for (FileGroup group : nodeFiles) {
            read(group, Header::requireNodes, row -> nodes.accept(row.node(group.names())));
        }
    }

    @Override
    public void readRelationships(Consumer<RelationshipRow> relationships) {
        for (FileGroup group : relationshipFiles) {
            if (group.names().size() > 1) {
                throw new TransferException("A relationship has one type, not " + group.names());
            }
            read(group, Header::requireRelationships, row -> relationships.accept(row.relationship(group.names())));
        }
    }

    private void read(FileGroup group, BiConsumer<Header, CsvFile> check, Consumer<CsvRow> rows) {
        Path first = group.files().get(0);
        CsvFormat format = options.delimiter() != null ? format(options.delimiter(), false) : formatOf(first);
        Header header;
        try (CsvFile file = open(first, format)) {
            header = Header.parse(headings(file), options, file);
            check.accept(header, file);
            read(file, first, header, rows);
        }
        for (Path path : group.files().subList(1, group.files().size())) {
            try (CsvFile file = open(path, format)) {
                read(file, path, header, rows);
            }
        }
    }

    private static void read(CsvFile file, Path path, Header header, Consumer<CsvRow> rows) {
        for (List<Value> fields = nextFilled(file); fields != null; fields = nextFilled(file)) {
            if (!header.isRepeatedBy(fields)) {
                rows.accept(new CsvRow(header, fields, file, path));
            }
        }
    }

    private CsvFormat formatOf(Path path) {
        return USUAL_DELIMITERS.stream()
                .map(delimiter -> format(delimiter, isSpaced(path, delimiter)))
                .max(Comparator.comparingInt(format -> fit(path, format)))
                .orElseThrow();
    }

    private CsvFormat format(String delimiter, boolean spaced) {
        return new CsvFormat(delimiter, spaced, options.quote(), options.encoding());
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
    private static int fit(Path path, CsvFormat format) {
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

    /** Skips Excel's {@code sep=;} above the header. Empty if the file is. */
    private static List<Value> headings(CsvFile file) {
        List<Value> fields = nextFilled(file);
        if (fields != null && ValueText.toString(fields.get(0)).matches("sep=.?")) {
            fields = nextFilled(file);
        }
        return fields == null ? List.of() : fields;
    }

    private static @Nullable List<Value> nextFilled(CsvFile file) {
        List<Value> fields = file.next();
        while (fields != null && CsvRow.isBlank(fields)) {
            fields = file.next();
        }
        return fields;
    }

    private static CsvFile open(Path path, CsvFormat format) {
        try {
            return new CsvFile(path.toString(), Files.newInputStream(path), format);
        } catch (IOException failure) {
            throw new TransferException("Cannot read " + path + ": " + failure.getMessage(), failure);
        }
    }
}
