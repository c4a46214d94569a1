package org.ontograph.store;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.store.catalog.Shape;
import org.ontograph.store.packed.PackedReader;
import org.ontograph.store.packed.ShapeSurvey;
import org.ontograph.store.read.TableCounts;

/** Counts a stored graph, from memory where that knows the answer. */
final class StoredCounts implements Counts {
    private final TableCounts tables;
    private final Optional<PackedReader> packed;

    StoredCounts(TableCounts tables, @Nullable PackedReader packed) {
        this.tables = tables;
        this.packed = Optional.ofNullable(packed);
    }

    @Override
    public long of(Entity entity, List<String> labelsOrTypes) {
        return packed.map(reader -> reader.count(entity, labelsOrTypes))
                .orElseGet(OptionalLong::empty)
                .orElseGet(() -> tables.of(entity, labelsOrTypes));
    }

    @Override
    public Shape shape(Guard guard) {
        return packed.flatMap(PackedReader::survey).flatMap(ShapeSurvey::shape).orElseGet(() -> tables.shape(guard));
    }

    @Override
    public Optional<long[]> exemplars() {
        return packed.flatMap(PackedReader::survey).map(ShapeSurvey::exemplars);
    }
}
