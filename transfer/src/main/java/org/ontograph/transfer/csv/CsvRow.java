package org.ontograph.transfer.csv;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.engine.csv.CsvFile;
import org.ontograph.transfer.NodeRow;
import org.ontograph.transfer.RelationshipRow;
import org.ontograph.transfer.SourceLocation;

/** One record, read by its header. */
final class CsvRow {
    private final List<Column> columns;
    private final List<Value> fields;
    private final CsvFile file;
    private final SourceLocation place;

    CsvRow(Header header, List<Value> fields, CsvFile file, Path path) {
        this.columns = header.columns();
        this.fields = fields;
        this.file = file;
        this.place = new SourceLocation(path.toString(), file.line());
        if (fields.size() != columns.size()
                && (fields.size() < columns.size() || !isBlank(fields.subList(columns.size(), fields.size())))) {
            throw file.failure(
                    "there are " + fields.size() + " fields, but " + columns.size() + " in the header " + header
                            + ". A field that holds the delimiter must be quoted, and a title above the header needs --skip-rows.");
        }
    }

    static boolean isBlank(List<Value> fields) {
        for (Value field : fields) {
            if (field instanceof StringValue text && !text.value().isBlank()) {
                return false;
            }
        }
        return true;
    }

    NodeRow node(List<String> groupLabels) {
        Set<String> labels = new LinkedHashSet<>(groupLabels);
        for (int i = 0; i < columns.size(); i++) {
            Column column = columns.get(i);
            if (column.role() == Column.Role.LABEL && value(i) instanceof ListValue names) {
                names.elements()
                        .forEach(name -> labels.add(ValueText.toString(name).strip()));
            } else if (column.role() == Column.Role.ID) {
                labels.add(column.options().getOrDefault("label", ""));
            }
        }
        labels.remove("");
        String key = key(Column.Role.ID);
        return new NodeRow(key.isEmpty() ? null : key, List.copyOf(labels), properties(), place);
    }

    RelationshipRow relationship(List<String> groupType) {
        String type = groupType.isEmpty() ? "" : groupType.get(0);
        for (int i = 0; i < columns.size(); i++) {
            if (columns.get(i).role() == Column.Role.TYPE && !text(i).isBlank()) {
                type = text(i).strip();
            }
        }
        if (type.isEmpty()) {
            throw file.failure(
                    "the relationship has no type. Fill a :TYPE column, or write --relationships TYPE=file.");
        }
        return new RelationshipRow(key(Column.Role.START_ID), type, key(Column.Role.END_ID), properties(), place);
    }

    /** Such as {@code '7' in Person}: unambiguous, and fit for a message. Several id columns make one id. */
    private String key(Column.Role role) {
        String id = "";
        String space = "";
        for (int i = 0; i < columns.size(); i++) {
            if (columns.get(i).role() == role) {
                if (text(i).isBlank()) {
                    throw file.failure("the id in column '" + columns.get(i).heading() + "' is empty.");
                }
                String part = ValueText.toString(value(i));
                id = id.isEmpty() ? part : id + part;
                space = columns.get(i).space();
            }
        }
        return id.isEmpty() ? "" : "'" + id.replace("'", "''") + (space.isEmpty() ? "'" : "' in ") + space;
    }

    private Map<String, Value> properties() {
        Map<String, Value> properties = new LinkedHashMap<>();
        for (int i = 0; i < columns.size(); i++) {
            Column column = columns.get(i);
            if (!column.property().isEmpty()) {
                Value value = value(i);
                if (!value.isNull()) {
                    properties.put(column.property(), value);
                }
            } else if (column.role() == Column.Role.PROPERTY && !text(i).isBlank()) {
                throw file.failure("column " + (i + 1) + " has a value, but no name in the header."
                        + " :IGNORE skips a column, and --skip-rows a title.");
            }
        }
        return properties;
    }

    private String text(int index) {
        return fields.get(index) instanceof StringValue text ? text.value() : "";
    }

    private Value value(int index) {
        Column column = columns.get(index);
        try {
            return fields.get(index).isNull() ? NullValue.NULL : column.parser().apply(text(index));
        } catch (IllegalArgumentException failure) {
            if (text(index).isBlank()) {
                return NullValue.NULL;
            }
            throw file.failure("in column '" + column.heading() + "', " + failure.getMessage());
        }
    }
}
