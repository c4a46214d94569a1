package org.ontograph.transfer.copy;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.store.catalog.TokenNames;

/** The names that the rows of an import use, each checked once. Labels are in the order of their first use. */
final class Vocabulary {
    private final Set<String> labels = new LinkedHashSet<>();
    private final Set<String> types = new LinkedHashSet<>();
    private final Set<String> keys = new LinkedHashSet<>();
    private boolean hasNestedJson;

    void addLabelOrType(Entity entity, String name) {
        if ((entity == Entity.NODE ? labels : types).add(name)) {
            TokenNames.checkLabelOrType(name);
        }
    }

    void addKey(String key) {
        if (keys.add(key)) {
            TokenNames.checkKey(key);
        }
    }

    void noteNestedJson() {
        hasNestedJson = true;
    }

    boolean hasNestedJson() {
        return hasNestedJson;
    }

    /** By the kind of token. */
    Map<String, List<String>> names() {
        return Map.of("label", List.copyOf(labels), "type", List.copyOf(types), "key", List.copyOf(keys));
    }
}
