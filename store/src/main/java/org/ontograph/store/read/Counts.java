package org.ontograph.store.read;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Command.Entity;
import org.ontograph.store.cache.Image;
import org.ontograph.store.catalog.Predicates;

/** Exact counts of what the current role can see. */
public final class Counts {
    private final ReadScope scope;
    private final @Nullable Image image;

    public Counts(ReadScope scope, @Nullable Image image) {
        this.image = image;
        this.scope = scope;
    }

    /** The nodes with all the labels, or the relationships with one of the types; all, when there are none. */
    public long of(Entity entity, List<String> labelsOrTypes) {
        if (image != null) {
            return image.count(entity, labelsOrTypes);
        }
        return scope.sql()
                .one(
                        "SELECT count(*) FROM " + scope.visible(entity) + " e WHERE "
                                + Predicates.scans(entity, "e", labelsOrTypes),
                        row -> row.getLong(1));
    }

    /** For each label in use, in the order of names. */
    public Map<String, Long> byLabel() {
        return grouped("SELECT label, sum(count)::int8 FROM (SELECT labels, count(*) FROM " + scope.visible(Entity.NODE)
                + " GROUP BY labels) sets, unnest(labels) label");
    }

    /** For each type in use, in the order of names. */
    public Map<String, Long> byType() {
        return grouped("SELECT type, count(*) FROM " + scope.visible(Entity.RELATIONSHIP) + " e");
    }

    private Map<String, Long> grouped(String query) {
        Map<String, Long> counts = new LinkedHashMap<>();
        scope.sql()
                .list(query + " GROUP BY 1 ORDER BY 1", row -> Map.entry(row.getString(1), row.getLong(2)))
                .forEach(count -> counts.put(count.getKey(), count.getValue()));
        return counts;
    }
}
