package org.ontograph.store.read;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.store.cache.Image;
import org.ontograph.store.cache.Survey;
import org.ontograph.store.catalog.Predicates;
import org.ontograph.store.catalog.Shape;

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

    public Shape shape(Guard guard) {
        return image != null ? new Survey(image, guard).shape() : new ShapeScan(scope, guard).take();
    }

    /** Nodes that show every key of every set of labels; null if only reading all nodes can tell which those are. */
    public long @Nullable [] exemplars(Guard guard) {
        return image != null ? new Survey(image, guard).exemplars() : null;
    }
}
