package org.ontograph.store.packed.part;

import com.carrotsearch.hppc.LongArrayList;
import org.jspecify.annotations.Nullable;
import org.ontograph.store.log.Link;

/**
 * Relationships of one node that have one type and direction, in the order of their far ends, and the runs that follow.
 * It is a slice of an {@link AdjacencyPart}, or a single relationship that is newer than that.
 */
public final class Run {
    /** Stands for runs that only the tables know. */
    public static final Run UNKNOWN = new Run(null, "", false, 0, 0, 0, null);

    private final @Nullable AdjacencyPart part;
    private final String type;
    private final boolean outgoing;

    /** Where the part has them; without a part, the ids themselves. */
    private final long neighbours;

    private final long relationships;
    private final int size;
    private final @Nullable Run next;

    Run(
            @Nullable AdjacencyPart part,
            String type,
            boolean outgoing,
            long neighbours,
            long relationships,
            int size,
            @Nullable Run next) {
        this.part = part;
        this.type = type;
        this.outgoing = outgoing;
        this.neighbours = neighbours;
        this.relationships = relationships;
        this.size = size;
        this.next = next;
    }

    public static Run of(Link link, boolean outgoing, @Nullable Run next) {
        return new Run(null, link.type(), outgoing, link.far(outgoing), link.id(), 1, next);
    }

    @SuppressWarnings("ReferenceEquality")
    public static boolean isUnknown(@Nullable Run runs) {
        return runs == UNKNOWN;
    }

    /** Of some runs together. */
    public static long totalSize(@Nullable Run runs) {
        long size = 0;
        for (Run run = runs; run != null; run = run.next) {
            size += run.size;
        }
        return size;
    }

    public String type() {
        return type;
    }

    public boolean isOutgoing() {
        return outgoing;
    }

    public int size() {
        return size;
    }

    public @Nullable Run next() {
        return next;
    }

    public long neighbour(int index) {
        return part == null ? neighbours : part.id((int) neighbours, index);
    }

    public long relationship(int index) {
        return part == null ? relationships : part.id((int) relationships, index);
    }

    /** Whether it has an index, and a node is the neighbour there. */
    public boolean leadsTo(int index, long node) {
        return index < size && neighbour(index) == node;
    }

    public void addNeighbours(LongArrayList into) {
        add(neighbours, into);
    }

    public void addRelationships(LongArrayList into) {
        add(relationships, into);
    }

    /** The first index whose neighbour is not below a node. */
    public int lowerBound(long node) {
        return lowerBound(node, 0, size);
    }

    /** The same, from an index that is not beyond it. The time depends on how far that is. */
    public int gallop(long node, int from) {
        int low = from;
        int reach = 1;
        while (low + reach <= size && neighbour(low + reach - 1) < node) {
            low += reach;
            reach *= 2;
        }
        return lowerBound(node, low, Math.min(size, low + reach - 1));
    }

    /** The first index whose neighbour is above a node. */
    public int upperBound(long node) {
        return node == Long.MAX_VALUE ? size : lowerBound(node + 1);
    }

    /** Puts a range of this run, unless it is empty, before other runs. */
    public @Nullable Run slice(int first, int end, @Nullable Run others) {
        int skipped = part == null ? 0 : part.idBytes() * first;
        return first >= end
                ? others
                : new Run(part, type, outgoing, neighbours + skipped, relationships + skipped, end - first, others);
    }

    private int lowerBound(long node, int from, int end) {
        int low = from;
        for (int high = end; low < high; ) {
            int middle = (low + high) >>> 1;
            if (neighbour(middle) < node) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private void add(long ids, LongArrayList into) {
        if (part == null) {
            into.add(ids);
        } else {
            part.addIds((int) ids, size, into);
        }
    }
}
