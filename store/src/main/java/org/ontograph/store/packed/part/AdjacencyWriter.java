package org.ontograph.store.packed.part;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.sorting.IndirectSort;
import java.nio.ByteBuffer;
import java.util.List;
import org.ontograph.store.codec.BinaryWriter;

/** Lays out an {@link AdjacencyPart}, from the near end, far end and id of the relationships of each type. */
final class AdjacencyWriter {
    private final List<IdGroups.Group> groups;

    /** Where each node's relationships start in the arrays below, which are in the order of node and type. */
    private final int[] starts;

    private final int[] types;
    private final long[] neighbours;
    private final long[] ids;
    private final boolean wide;

    AdjacencyWriter(IdSpan span, List<IdGroups.Group> groups) {
        this.groups = groups;
        starts = new int[(1 << span.bits()) + 1];
        for (IdGroups.Group group : groups) {
            for (int row = 0; row < group.size(); row++) {
                starts[span.offset(group.get(0, row)) + 1]++;
            }
        }
        for (int offset = 1; offset < starts.length; offset++) {
            starts[offset] += starts[offset - 1];
        }
        int[] next = starts.clone();
        types = new int[starts[starts.length - 1]];
        neighbours = new long[types.length];
        ids = new long[types.length];
        long allBits = 0;
        for (int type = 0; type < groups.size(); type++) {
            IdGroups.Group group = groups.get(type);
            for (int row = 0; row < group.size(); row++) {
                int at = next[span.offset(group.get(0, row))]++;
                types[at] = type;
                neighbours[at] = group.get(1, row);
                ids[at] = group.get(2, row);
                allBits |= neighbours[at] | ids[at];
            }
        }
        wide = allBits >>> (Integer.SIZE - 1) != 0;
    }

    ByteBuffer finish() {
        SparseIndex.Writer index = new SparseIndex.Writer();
        BinaryWriter header =
                index.header().putInt(wide ? Long.BYTES : Integer.BYTES).putInt(groups.size());
        groups.forEach(group -> header.putText(group.name()));
        for (int offset = 0; offset + 1 < starts.length; offset++) {
            if (starts[offset] < starts[offset + 1]) {
                writeNode(index.at(offset), starts[offset], starts[offset + 1]);
            }
        }
        return index.finish();
    }

    private void writeNode(BinaryWriter out, int first, int end) {
        IntArrayList bounds = IntArrayList.from(first);
        for (int at = first + 1; at <= end; at++) {
            if (at == end || types[at] != types[at - 1]) {
                bounds.add(at);
            }
        }
        int runs = bounds.size() - 1;
        out.putInt(runs);
        for (int run = 0; run < runs; run++) {
            out.putInt(types[bounds.get(run)]).putInt(bounds.get(run + 1) - bounds.get(run));
        }
        for (int run = 0; run < runs; run++) {
            int[] order = byNeighbour(bounds.get(run), bounds.get(run + 1));
            writeIds(out, neighbours, order);
            writeIds(out, ids, order);
        }
    }

    /** The index usually delivers them in order, which a merge sort only has to confirm. */
    private int[] byNeighbour(int first, int end) {
        return IndirectSort.mergesort(first, end - first, (a, b) -> Long.compare(neighbours[a], neighbours[b]));
    }

    private void writeIds(BinaryWriter out, long[] values, int[] order) {
        for (int at : order) {
            if (wide) {
                out.putLong(values[at]);
            } else {
                out.putInt((int) values[at]);
            }
        }
    }
}
