package org.ontograph.store.mapped.sql;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.ontograph.store.mapped.catalog.ElementTable;

/**
 * What names a node or a relationship of a mapped graph.
 *
 * @param table the id of its table
 * @param number the key, if that is one integer
 * @param text any other key, as the text of its columns with commas between
 */
public record ElementKey(int table, long number, @Nullable String text) {
    public static ElementKey of(ElementTable table, long number) {
        return new ElementKey(table.id(), number, null);
    }

    public static ElementKey of(ElementTable table, List<String> parts) {
        if (table.hasIntegerKey()) {
            return of(table, Long.parseLong(parts.get(0)));
        }
        StringJoiner text = new StringJoiner(",");
        parts.forEach(part -> text.add(part.replace("%", "%25").replace(",", "%2C")));
        return new ElementKey(table.id(), 0, text.toString());
    }

    /** The key with this {@link #spelling}; empty if no row of the table can have it. */
    public static Optional<ElementKey> parse(ElementTable table, String spelling) {
        try {
            ElementKey key = table.hasIntegerKey()
                    ? of(table, Long.parseLong(spelling))
                    : new ElementKey(table.id(), 0, spelling);
            return Optional.of(key)
                    .filter(found -> found.parts().size() == table.key().size() && spelling.indexOf(0) < 0);
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    /** Spelled out, since a traversal calls it and {@link #hashCode} for every node. */
    @Override
    public boolean equals(Object other) {
        return other instanceof ElementKey key
                && table == key.table
                && number == key.number
                && Objects.equals(text, key.text);
    }

    @Override
    public int hashCode() {
        return 31 * table + (text == null ? Long.hashCode(number) : text.hashCode());
    }

    /** Whether a row of the table could have it. */
    public boolean suits(ElementTable other) {
        return table == other.id() && other.hasIntegerKey() == (text == null);
    }

    /** How an element id ends. */
    public String spelling() {
        return text != null ? text : Long.toString(number);
    }

    /** Each column, as PostgreSQL reads it from text. */
    public List<String> parts() {
        if (text == null) {
            return List.of(Long.toString(number));
        }
        String[] parts = text.split(",", -1);
        Arrays.setAll(parts, i -> parts[i].replace("%2C", ",").replace("%25", "%"));
        return List.of(parts);
    }
}
