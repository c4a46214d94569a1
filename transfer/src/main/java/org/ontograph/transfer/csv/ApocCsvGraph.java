package org.ontograph.transfer.csv;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.engine.csv.CsvFile;
import org.ontograph.engine.csv.CsvFormat;
import org.ontograph.transfer.GraphSource;
import org.ontograph.transfer.NodeRow;
import org.ontograph.transfer.RelationshipRow;

/** The one table of {@code apoc.export.csv}: the columns of nodes, then from {@code _start} on those of relationships. */
public final class ApocCsvGraph implements GraphSource {
    private static final Map<String, String> ROLES =
            Map.of("_id", ":ID", "_labels", ":LABEL", "_start", ":START_ID", "_end", ":END_ID", "_type", ":TYPE");

    private final Path path;
    private final CsvOpener opener;
    private final CsvFormat format;
    private final List<Value> fields;
    private final int firstOfRelationships;
    private final Header nodeHeader;
    private final Header relationshipHeader;

    public ApocCsvGraph(Path path, CsvOptions options) {
        this.path = path;
        opener = new CsvOpener(options);
        format = new DialectDetector(opener).formatOf(path);
        try (CsvFile file = CsvOpener.open(path, format)) {
            fields = opener.headings(file);
            List<String> written = CsvOpener.texts(fields);
            if (!isHeader(written)) {
                throw file.failure("APOC's header starts with _id and _labels, and has _start, _end and _type. Give"
                        + " other CSV to --nodes or --relationships, and lines above the header to --skip-rows.");
            }
            options.spreadsheet().requireNamesAmong(new LinkedHashSet<>(written));
            List<String> headings = options.spreadsheet().annotate(written, true).stream()
                    .map(heading -> ROLES.getOrDefault(untyped(heading), heading))
                    .toList();
            firstOfRelationships = headings.indexOf(":START_ID");
            nodeHeader = Header.parse(fields, headings.subList(0, firstOfRelationships), options, Map.of(), file);
            relationshipHeader = Header.parse(
                    fields, headings.subList(firstOfRelationships, headings.size()), options, Map.of(), file);
            nodeHeader.requireNodes(file);
            relationshipHeader.requireRelationships(file);
        }
    }

    static boolean isHeader(List<String> headings) {
        List<String> names = headings.stream().map(ApocCsvGraph::untyped).toList();
        return names.containsAll(ROLES.keySet()) && names.indexOf("_id") == 0 && names.indexOf("_labels") == 1;
    }

    private static String untyped(String heading) {
        return heading.replaceFirst(":(id|label)$", "");
    }

    @Override
    public void readNodes(Consumer<NodeRow> nodes) {
        read(true, (row, file) -> {
            if (row.get(1) instanceof StringValue labels) {
                row.set(
                        1,
                        new StringValue(
                                labels.value().replace(":", opener.options().arrayDelimiter())));
            }
            nodes.accept(new CsvRow(nodeHeader, row.subList(0, firstOfRelationships), file, path).node(List.of()));
        });
    }

    @Override
    public void readRelationships(Consumer<RelationshipRow> relationships) {
        read(
                false,
                (row, file) -> relationships.accept(
                        new CsvRow(relationshipHeader, row.subList(firstOfRelationships, row.size()), file, path)
                                .relationship(List.of())));
    }

    private void read(boolean nodes, BiConsumer<List<Value>, CsvFile> rows) {
        try (CsvFile file = CsvOpener.open(path, format)) {
            opener.headings(file);
            for (List<Value> read = CsvOpener.nextFilled(file); read != null; read = CsvOpener.nextFilled(file)) {
                if (!read.equals(fields) && isNode(read, file) == nodes) {
                    List<Value> row = new ArrayList<>(read);
                    // APOC quotes every field, and so also the ones for properties that are absent.
                    row.replaceAll(field ->
                            field instanceof StringValue text && text.value().isEmpty() ? NullValue.NULL : field);
                    rows.accept(row, file);
                }
            }
        }
    }

    private boolean isNode(List<Value> row, CsvFile file) {
        if (row.size() < fields.size()) {
            throw file.failure("there are " + row.size() + " fields, but " + fields.size() + " in the header.");
        }
        boolean isNode = CsvRow.isBlank(row.subList(firstOfRelationships, row.size()));
        if (!isNode && !CsvRow.isBlank(row.subList(0, firstOfRelationships))) {
            throw file.failure("the row has fields of both a node and a relationship.");
        }
        return isNode;
    }
}
