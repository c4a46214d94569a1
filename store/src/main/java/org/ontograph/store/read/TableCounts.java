package org.ontograph.store.read;

import java.util.List;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.store.catalog.Predicates;
import org.ontograph.store.catalog.Shape;

/** Exact counts of what the current role can see, from the tables. */
public final class TableCounts {
    private final ReadScope scope;

    public TableCounts(ReadScope scope) {
        this.scope = scope;
    }

    public long of(Entity entity, List<String> labelsOrTypes) {
        return scope.sql()
                .one(
                        "SELECT count(*) FROM " + scope.visible(entity) + " e WHERE "
                                + Predicates.scans(entity, "e", labelsOrTypes),
                        row -> row.getLong(1));
    }

    public Shape shape(Guard guard) {
        return new ShapeScan(scope, guard).take();
    }
}
