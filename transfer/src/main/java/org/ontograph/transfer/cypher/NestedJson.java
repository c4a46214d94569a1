package org.ontograph.transfer.cypher;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Storable;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.catalog.Predicates;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.codec.ValueEncoder;
import org.ontograph.store.sql.Sql;

/**
 * Carries the properties that only plain SQL can write, such as maps, through Cypher statements. They travel as JSON
 * text, beside a list of their keys. Neo4j keeps the text, and an import parses it before the list is removed.
 */
public final class NestedJson {
    private static final String KEYS = "ontograph_export_json";

    /** The statements that remove the lists of keys. */
    static final List<String> UNMARKING = Stream.of("(e)", "()-[e]->()")
            .map(pattern -> "MATCH %s WHERE e.%s IS NOT NULL REMOVE e.%2$s".formatted(pattern, KEYS))
            .toList();

    /** A database in which the text is parsed at the right point of an exported script. */
    public record Restoring(CypherDatabase database, Runnable restore) implements CypherDatabase {
        @Override
        public String name() {
            return database.name();
        }

        @Override
        public void query(String statement, Map<String, Value> parameters, Consumer<List<Value>> rows) {
            if (statement.equals(UNMARKING.get(0))) {
                restore.run();
            }
            database.query(statement, parameters, rows);
        }
    }

    private NestedJson() {}

    static MapValue asText(Map<String, Value> properties) {
        List<String> nested = new ArrayList<>();
        Map<String, Value> portable = new LinkedHashMap<>(properties);
        properties.forEach((key, value) -> {
            if (!Storable.isStorable(value)) {
                nested.add(key);
                portable.put(key, new StringValue(ValueEncoder.encodeInline(value)));
            }
        });
        portable.put(KEYS, ListValue.ofStrings(nested));
        return new MapValue(portable);
    }

    public static void restore(Sql sql, Tables tables) {
        String keys = Predicates.property("e", KEYS);
        for (Entity entity : Entity.values()) {
            sql.update("UPDATE " + tables.of(entity) + " e SET properties = properties"
                    + " || (SELECT jsonb_object_agg(key, (properties ->> key)::jsonb) FROM jsonb_array_elements_text("
                    + keys + ") key) WHERE " + keys + " IS NOT NULL");
        }
    }
}
