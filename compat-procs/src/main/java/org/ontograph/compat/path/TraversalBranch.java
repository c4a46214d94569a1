package org.ontograph.compat.path;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.PathValue;
import org.ontograph.cypher.value.RelationshipValue;

/** A path that shares its beginning with the path that it extends. */
final class TraversalBranch {
    /** Roughly what a branch takes, with its place in a queue or a set. */
    static final int BYTES = 96;

    private final @Nullable TraversalBranch parent;
    private final @Nullable RelationshipValue last;
    private final NodeValue end;
    private final int length;

    private TraversalBranch(
            @Nullable TraversalBranch parent, @Nullable RelationshipValue last, NodeValue end, int length) {
        this.parent = parent;
        this.last = last;
        this.end = end;
        this.length = length;
    }

    static TraversalBranch at(NodeValue start) {
        return new TraversalBranch(null, null, start, 0);
    }

    TraversalBranch along(RelationshipValue relationship) {
        return new TraversalBranch(this, relationship, relationship.otherEnd(end), length + 1);
    }

    NodeValue end() {
        return end;
    }

    @Nullable
    RelationshipValue last() {
        return last;
    }

    int length() {
        return length;
    }

    /** Whether an earlier part of this path ends with the same node or relationship as the whole. */
    boolean repeats(Function<TraversalBranch, @Nullable EntityValue> entity) {
        for (TraversalBranch earlier = parent; earlier != null; earlier = earlier.parent) {
            if (Objects.equals(entity.apply(earlier), entity.apply(this))) {
                return true;
            }
        }
        return false;
    }

    PathValue toPath() {
        Deque<RelationshipValue> relationships = new ArrayDeque<>(length);
        TraversalBranch branch = this;
        for (; branch.parent != null; branch = branch.parent) {
            relationships.addFirst(Objects.requireNonNull(branch.last));
        }
        return PathValue.from(branch.end, List.copyOf(relationships));
    }
}
