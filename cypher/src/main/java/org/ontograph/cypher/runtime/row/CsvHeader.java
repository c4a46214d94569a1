package org.ontograph.cypher.runtime.row;

import java.util.AbstractMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ontograph.cypher.error.Notification;
import org.ontograph.cypher.semantic.UnknownNames;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/** Makes the records of a file into maps, which notify when they are asked for a column that the file lacks. */
final class CsvHeader {
    private static final int MOST_NOTIFIED = 5;
    private static final Map<String, String> SEPARATORS = Map.of(",", ",", ";", ";", "|", "|", "\t", "\\t");

    private final List<String> names;
    private final String file;
    private final Consumer<Notification> notifications;
    private final Set<String> notified = new HashSet<>();

    CsvHeader(List<Value> fields, String file, Consumer<Notification> notifications) {
        this.names = fields.stream()
                .map(field -> field instanceof StringValue name ? name.value() : "")
                .toList();
        this.file = file;
        this.notifications = notifications;
    }

    MapValue named(List<Value> fields) {
        Map<String, Value> columns = new LinkedHashMap<>();
        for (int i = 0; i < names.size(); i++) {
            columns.put(names.get(i), i < fields.size() ? fields.get(i) : NullValue.NULL);
        }
        return new MapValue(new AbstractMap<>() {
            @Override
            public Set<Entry<String, Value>> entrySet() {
                return columns.entrySet();
            }

            @Override
            public Value getOrDefault(Object key, Value absent) {
                Value value = columns.get(key);
                if (value == null) {
                    notifyOf(key.toString());
                }
                return value == null ? absent : value;
            }
        });
    }

    private void notifyOf(String column) {
        if (notified.size() < MOST_NOTIFIED && notified.add(column)) {
            notifications.accept(new Notification(
                    "Neo.ClientNotification.Statement.UnknownColumnWarning",
                    "01N42",
                    "The header of the CSV file lacks a column.",
                    "The file " + file + " has no column `" + column + "`, so that is null." + advice(column),
                    Notification.Severity.WARNING,
                    "UNRECOGNIZED",
                    null));
        }
    }

    private String advice(String column) {
        return SEPARATORS.entrySet().stream()
                .filter(separator -> names.stream()
                        .filter(name -> name.contains(separator.getKey()))
                        .flatMap(name -> Stream.of(name.split(Pattern.quote(separator.getKey()))))
                        .anyMatch(part -> part.strip().equalsIgnoreCase(column)))
                .map(separator ->
                        " Its separator seems to be another: add FIELDTERMINATOR '" + separator.getValue() + "'.")
                .findFirst()
                .orElseGet(() -> UnknownNames.advice(column, names, "Its header"));
    }
}
