package org.ontograph.transfer.csv;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.engine.csv.CsvFile;

/** The columns of a group of files. */
record Header(List<Value> fields, List<Column> columns) {
    /** @param headings the fields, with the roles and types that options give them */
    static Header parse(
            List<Value> fields, List<String> headings, CsvOptions options, Map<String, String> idTypes, CsvFile file) {
        if (fields.isEmpty()) {
            throw file.failure("the file is empty, where a header is needed.");
        }
        List<Column> columns = new ArrayList<>();
        Set<String> properties = new HashSet<>();
        for (String heading : headings) {
            try {
                columns.add(Column.parse(heading, options, idTypes));
            } catch (IllegalArgumentException | CypherException failure) {
                throw file.failure("in the heading '" + heading + "', " + failure.getMessage());
            }
            String property = columns.get(columns.size() - 1).property();
            if (!property.isEmpty() && !properties.add(property)) {
                throw file.failure("two columns are named '" + property + "'.");
            }
        }
        return new Header(fields, columns);
    }

    /** As in files that were joined. With a single column it may well be data. */
    boolean isRepeatedBy(List<Value> row) {
        return fields.size() > 1 && fields.equals(row);
    }

    void requireNodes(CsvFile file) {
        if (has(Column.Role.START_ID) || has(Column.Role.END_ID) || has(Column.Role.TYPE)) {
            throw file.failure("this is a header of relationships. Give the file to --relationships.");
        }
    }

    void requireRelationships(CsvFile file) {
        if (!has(Column.Role.START_ID) || !has(Column.Role.END_ID)) {
            throw file.failure("the header of relationships needs :START_ID and :END_ID, and is " + this
                    + ". Or name the columns with --start-column and --end-column.");
        }
        if (has(Column.Role.LABEL)) {
            throw file.failure("a relationship has no labels. Make the column its :TYPE, or :IGNORE it.");
        }
    }

    /** The space and the type of the ids, if they have one column. */
    Optional<Map.Entry<String, String>> idType(CsvOptions options) {
        List<Column> ids = columns.stream()
                .filter(column -> column.role() == Column.Role.ID)
                .toList();
        return ids.size() == 1
                ? Optional.of(
                        Map.entry(ids.get(0).space(), ids.get(0).options().getOrDefault("id-type", options.idType())))
                : Optional.empty();
    }

    private boolean has(Column.Role role) {
        return columns.stream().anyMatch(column -> column.role() == role);
    }

    @Override
    public String toString() {
        return ValueText.brief(
                ListValue.ofStrings(columns.stream().map(Column::heading).toList()));
    }
}
