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

/** Exact counts of what the current role can see. */
public final class Counts {
    private final TableCounts tables;
    private final Optional<PackedReader> packed;

    Counts(TableCounts tables, @Nullable PackedReader packed) {
        this.tables = tables;
        this.packed = Optional.ofNullable(packed);
    }

    /** The nodes with all the labels, or the relationships with one of the types; all, when there are none. */
    public long of(Entity entity, List<String> labelsOrTypes) {
        return packed.map(reader -> reader.count(entity, labelsOrTypes))
                .orElseGet(OptionalLong::empty)
                .orElseGet(() -> tables.of(entity, labelsOrTypes));
    }

    public Shape shape(Guard guard) {
        return packed.flatMap(PackedReader::survey).flatMap(ShapeSurvey::shape).orElseGet(() -> tables.shape(guard));
    }

    /** Nodes that show every key of every set of labels; empty if only reading all nodes can tell which those are. */
    public Optional<long[]> exemplars() {
        return packed.flatMap(PackedReader::survey).map(ShapeSurvey::exemplars);
    }
}
