package org.ontograph.store.mapped.read;

import java.util.Optional;
import java.util.UUID;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.store.mapped.catalog.ElementTable;
import org.ontograph.store.mapped.catalog.Mapping;
import org.ontograph.store.mapped.sql.ElementKey;
import org.ontograph.store.sql.Sql;

/** What all the reads of one statement share. */
record ReadScope(Sql sql, Mapping mapping, UUID graph, KeyedIds ids, KeyRecall recall) {
    /** Makes sure that {@link #ids} knows the key of each of these that has one. */
    void recall(Entity entity, long[] wanted) {
        recall.recall(this, entity, wanted);
    }

    /** Neo4j's shape, with the table and the key in place of the id. */
    String elementId(ElementTable table, ElementKey key) {
        return (table.entity() == Entity.NODE ? "4:" : "5:") + graph + ":" + table.id() + ":" + key.spelling();
    }

    /** Empty if the text names nothing that this graph could have. */
    Optional<ElementKey> keyOf(String elementId) {
        String[] parts = elementId.split(":", 4);
        if (parts.length < 4 || !parts[1].equals(graph.toString()) || !parts[2].matches("\\d{1,4}")) {
            return Optional.empty();
        }
        return mapping.withId(parts[0].equals("4") ? Entity.NODE : Entity.RELATIONSHIP, Integer.parseInt(parts[2]))
                .flatMap(table -> ElementKey.parse(table, parts[3]));
    }
}
