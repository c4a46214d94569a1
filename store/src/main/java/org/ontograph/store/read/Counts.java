package org.ontograph.store.read;

import java.util.List;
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
}
