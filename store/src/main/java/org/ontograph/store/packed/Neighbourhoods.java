package org.ontograph.store.packed;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.LongArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.store.log.LinkChange;
import org.ontograph.store.packed.PartCursor.Patched;
import org.ontograph.store.packed.part.AdjacencyPart;
import org.ontograph.store.packed.part.Run;
import org.ontograph.store.packed.part.TypeFilter;

/** The relationships of some types and one direction, or both, around any node of a packed graph. */
final class Neighbourhoods {
    /** Finds the part that has a node's relationships of one direction; null if the tables must be read. */
    @FunctionalInterface
    interface Parts {
        @Nullable
        Patched<AdjacencyPart, LinkChange> of(PackedAdjacency side, long node);
    }

    private final List<PackedAdjacency> sides;
    private final TypeFilter types;
    private final Parts parts;
    private final @Nullable PackedAdjacency onlySide;
    private final @Nullable String onlyType;

    /** @param sides with both, the incoming one first */
    Neighbourhoods(List<PackedAdjacency> sides, TypeFilter types, Parts parts) {
        this.sides = sides;
        this.types = types;
        this.parts = parts;
        onlySide = sides.size() == 1 ? sides.get(0) : null;
        onlyType = types.onlyType();
    }

    List<PackedAdjacency> sides() {
        return sides;
    }

    Neighbourhoods from(Parts others) {
        return new Neighbourhoods(sides, types, others);
    }

    /** {@link Run#UNKNOWN} if the tables must be read. A self-loop is there once. */
    @Nullable
    Run around(long node) {
        Run runs = null;
        for (int i = 0; i < sides.size(); i++) {
            PackedAdjacency side = sides.get(i);
            Patched<AdjacencyPart, LinkChange> part = parts.of(side, node);
            if (part == null) {
                return Run.UNKNOWN;
            }
            runs = side.runs(part, node, types, i == 0 ? null : notLeadingTo(node, runs));
        }
        return runs;
    }

    /** Adds a node's neighbours, ascending, if they lie in one unchanged run or none, and tells whether they do. */
    boolean addIfOneRun(long node, LongArrayList into) {
        if (onlySide == null || onlyType == null) {
            return false;
        }
        Patched<AdjacencyPart, LinkChange> part = parts.of(onlySide, node);
        if (part == null || part.change(node) != null) {
            return false;
        }
        requireNonNull(part.content).addNeighbours(part.span.offset(node), onlyType, into);
        return true;
    }

    /** Like {@link #around}, for those that lead to another node. */
    @Nullable
    Run between(long node, long other) {
        Run all = around(node);
        if (Run.isUnknown(all)) {
            return all;
        }
        Run found = null;
        for (Run run = all; run != null; run = run.next()) {
            int first = run.lowerBound(other);
            if (run.leadsTo(first, other)) {
                found = run.slice(first, run.upperBound(other), found);
            }
        }
        return found;
    }

    private static @Nullable Run notLeadingTo(long node, @Nullable Run runs) {
        Run kept = null;
        for (Run run = runs; run != null; run = run.next()) {
            int first = run.lowerBound(node);
            kept = run.leadsTo(first, node)
                    ? run.slice(0, first, run.slice(run.upperBound(node), run.size(), kept))
                    : run.slice(0, run.size(), kept);
        }
        return kept;
    }
}
