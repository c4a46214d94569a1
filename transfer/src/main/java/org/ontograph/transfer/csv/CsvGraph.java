package org.ontograph.transfer.csv;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.ontograph.cypher.value.Value;
import org.ontograph.engine.csv.CsvFile;
import org.ontograph.engine.csv.CsvFormat;
import org.ontograph.transfer.GraphSource;
import org.ontograph.transfer.InputFiles;
import org.ontograph.transfer.NodeRow;
import org.ontograph.transfer.RelationshipRow;
import org.ontograph.transfer.TransferException;

/** The graph that groups of node files and relationship files describe. */
public final class CsvGraph implements GraphSource {
    /** A group, and how its files are written. */
    private record Table(FileGroup group, CsvFormat format, Header header) {}

    private final CsvOpener opener;
    private final Set<String> headings = new LinkedHashSet<>();

    /** For each space of ids, their type, by which relationships name them too. */
    private final Map<String, String> idTypes = new HashMap<>();

    private final List<Table> nodeTables;
    private final List<Table> relationshipTables;

    /** Reads all headers, so that a wrong one is found before any data is. */
    public CsvGraph(List<FileGroup> nodeFiles, List<FileGroup> relationshipFiles, CsvOptions options) {
        opener = new CsvOpener(options);
        nodeTables = nodeFiles.stream().map(group -> table(group, true)).toList();
        relationshipTables =
                relationshipFiles.stream().map(group -> table(group, false)).toList();
        options.spreadsheet().requireNamesAmong(headings);
    }

    @Override
    public void readNodes(Consumer<NodeRow> nodes) {
        nodeTables.forEach(
                table -> read(table, row -> nodes.accept(row.node(table.group().names()))));
    }

    @Override
    public void readRelationships(Consumer<RelationshipRow> relationships) {
        relationshipTables.forEach(table -> read(
                table,
                row -> relationships.accept(row.relationship(table.group().names()))));
    }

    private Table table(FileGroup group, boolean ofNodes) {
        if (!ofNodes && group.names().size() > 1) {
            throw new TransferException("A relationship has one type, not " + group.names());
        }
        group.files().forEach(InputFiles::requireReadable);
        Path first = group.files().get(0);
        CsvFormat format = new DialectDetector(opener).formatOf(first);
        try (CsvFile file = CsvOpener.open(first, format)) {
            List<Value> fields = opener.headings(file);
            List<String> written = CsvOpener.texts(fields);
            if (ApocCsvGraph.isHeader(written)) {
                throw file.failure("this is APOC's CSV, with nodes and relationships. Give it without --nodes.");
            }
            new LayoutChecker(opener).requireHeaderFirst(first, format);
            headings.addAll(written);
            CsvOptions options = opener.options();
            Header header =
                    Header.parse(fields, options.spreadsheet().annotate(written, ofNodes), options, idTypes, file);
            if (ofNodes) {
                header.requireNodes(file);
                header.idType(options).ifPresent(type -> idTypes.putIfAbsent(type.getKey(), type.getValue()));
            } else {
                header.requireRelationships(file);
            }
            return new Table(group, format, header);
        }
    }

    /** Files that a pattern names often have a header each. One that differs must not be taken for data. */
    private boolean repeatsHeader(Table table, Path path) {
        List<String> first = CsvOpener.texts(table.header().fields());
        try (CsvFile file = CsvOpener.open(path, table.format())) {
            List<String> own = CsvOpener.texts(opener.headings(file));
            if (own.equals(first)) {
                return true;
            }
            long shared = first.stream()
                    .filter(heading -> !heading.isEmpty() && own.stream().anyMatch(heading::equalsIgnoreCase))
                    .count();
            boolean sharesAnnotation =
                    first.stream().anyMatch(heading -> heading.contains(":") && own.contains(heading));
            if (2 * shared > first.size() || sharesAnnotation) {
                throw file.failure("this header differs from that of "
                        + table.group().files().get(0) + ". Give the file to a --nodes or --relationships of its own.");
            }
            return false;
        }
    }

    private void read(Table table, Consumer<CsvRow> rows) {
        List<Path> paths = table.group().files();
        for (int i = 0; i < paths.size(); i++) {
            boolean hasHeader = i == 0 || repeatsHeader(table, paths.get(i));
            try (CsvFile file = CsvOpener.open(paths.get(i), table.format())) {
                if (hasHeader) {
                    opener.headings(file);
                }
                List<Value> last = List.of();
                for (List<Value> fields = CsvOpener.nextFilled(file);
                        fields != null;
                        fields = CsvOpener.nextFilled(file)) {
                    if (!table.header().isRepeatedBy(fields)) {
                        rows.accept(new CsvRow(table.header(), fields, file, paths.get(i)));
                    }
                    last = fields;
                }
                if (LayoutChecker.isTotal(last)) {
                    throw new TransferException(
                            paths.get(i) + " ends with a row of totals. Remove it, or if it is data, move it up.");
                }
            }
        }
    }
}
