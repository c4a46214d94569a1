package org.ontograph.store.cache;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.routine.Guard;

/** A graph as one set of transactions left it; while it loads, the part of it with the lowest ids. */
public final class Image {
    private static final int MOST_INDEXES = 16;

    private final Mark mark;
    private final Delta.Progress progress;
    private final Table nodes;
    private final Table relationships;
    private final @Nullable Adjacency outgoing;
    private final @Nullable Adjacency incoming;
    private final Map<String, KeyIndex> indexes;

    Image() {
        this(Mark.START, Delta.Progress.NONE, new Table(false), new Table(true), null, null, new HashMap<>());
    }

    private Image(
            Mark mark,
            Delta.Progress progress,
            Table nodes,
            Table relationships,
            @Nullable Adjacency outgoing,
            @Nullable Adjacency incoming,
            Map<String, KeyIndex> indexes) {
        this.mark = mark;
        this.progress = progress;
        this.nodes = nodes;
        this.relationships = relationships;
        this.outgoing = outgoing;
        this.incoming = incoming;
        this.indexes = indexes;
    }

    public long count(Entity entity, List<String> labelsOrTypes) {
        Table table = entity == Entity.NODE ? nodes : relationships;
        return table.count(table.matching(labelsOrTypes));
    }

    Mark mark() {
        return mark;
    }

    Delta.Progress progress() {
        return progress;
    }

    Table nodes() {
        return nodes;
    }

    Table relationships() {
        return relationships;
    }

    /** Only a complete image has this. */
    Adjacency outgoing() {
        return requireNonNull(outgoing);
    }

    Adjacency incoming() {
        return requireNonNull(incoming);
    }

    List<Adjacency> adjacencies(Direction direction) {
        return switch (direction) {
            case OUTGOING -> List.of(outgoing());
            case INCOMING -> List.of(incoming());
            case BOTH -> List.of(outgoing(), incoming());
        };
    }

    /** What it takes on the heap once it has its adjacency. */
    long bytes() {
        return nodes.bytes()
                + relationships.bytes()
                + Adjacency.BYTES_PER_RELATIONSHIP * count(Entity.RELATIONSHIP, List.of());
    }

    /** The index of a node property, built on first use; null if there are too many. */
    @Nullable
    KeyIndex index(String key) {
        synchronized (indexes) {
            return indexes.size() < MOST_INDEXES
                    ? indexes.computeIfAbsent(key, missing -> new KeyIndex(key, nodes))
                    : indexes.get(key);
        }
    }

    /** The same image for a later snapshot that sees no other writes. */
    Image at(Mark later) {
        return new Image(later, progress, nodes, relationships, outgoing, incoming, indexes);
    }

    Image with(Delta delta, Guard guard) {
        Table newNodes = nodes.with(delta.nodes());
        Table newRelationships = relationships.with(delta.relationships());
        Map<String, KeyIndex> followed;
        synchronized (indexes) {
            followed = new HashMap<>(indexes);
        }
        followed.values().removeIf(index -> !index.follow(delta.nodes(), nodes));
        Function<Boolean, @Nullable Adjacency> adjacency = out -> {
            Adjacency old = out ? outgoing : incoming;
            if (old != null) {
                return old.with(delta.relationships(), relationships, newRelationships);
            }
            return delta.progress().isComplete()
                    ? Adjacency.of(out, newRelationships, newNodes.idBound(), guard)
                    : null;
        };
        return new Image(
                delta.sighting().mark(),
                delta.progress(),
                newNodes,
                newRelationships,
                adjacency.apply(true),
                adjacency.apply(false),
                followed);
    }
}
