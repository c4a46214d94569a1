package org.ontograph.transfer.copy;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.store.catalog.TokenNames;
import org.ontograph.transfer.SourceLocation;
import org.ontograph.transfer.TransferException;

/** The names that the rows of an import use, each checked once. Labels are in the order of their first use. */
final class UsedTokens {
    private final Set<String> labels = new LinkedHashSet<>();
    private final Set<String> types = new LinkedHashSet<>();
    private final Set<String> keys = new LinkedHashSet<>();
    private boolean hasNestedJson;

    void addLabelOrType(Entity entity, String name, SourceLocation place) {
        if ((entity == Entity.NODE ? labels : types).add(name)) {
            check(() -> TokenNames.checkLabelOrType(name), place);
        }
    }

    void addKey(String key, SourceLocation place) {
        if (keys.add(key)) {
            check(() -> TokenNames.checkKey(key), place);
        }
    }

    private static void check(Runnable check, SourceLocation place) {
        try {
            check.run();
        } catch (CypherException refusal) {
            throw new TransferException(place + ": " + refusal.getMessage(), refusal);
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
