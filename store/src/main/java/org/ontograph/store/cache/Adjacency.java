package org.ontograph.store.cache;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntObjectHashMap;
import com.carrotsearch.hppc.cursors.IntObjectCursor;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.ontograph.cypher.routine.Guard;

/**
 * The relationships that leave each node, or those that reach it. A node's array has a run for each type: the type's
 * number, the run's length in ints, and then the far node and the id of each relationship.
 */
final class Adjacency {
    static final int RUN_HEADER = 2;

    /** What both directions together take for a relationship. */
    static final long BYTES_PER_RELATIONSHIP = 20;

    private static final int[] NONE = {};

    private final boolean outgoing;
    private final int[][][] pages;

    private Adjacency(boolean outgoing, int[][][] pages) {
        this.outgoing = outgoing;
        this.pages = pages;
    }

    /** A counting sort, which reads the relationships in their own order rather than hopping between pages. */
    static Adjacency of(boolean outgoing, Table relationships, int nodeBound, Guard guard) {
        Adjacency adjacency = new Adjacency(outgoing, new int[nodeBound >> Page.BITS][][]);
        int[][] degrees = new int[adjacency.pages.length][];
        adjacency.forEach(relationships, guard, (node, id) -> {
            if (degrees[node >> Page.BITS] == null) {
                degrees[node >> Page.BITS] = new int[Page.SIZE];
                adjacency.pages[node >> Page.BITS] = new int[Page.SIZE][];
            }
            degrees[node >> Page.BITS][node & Page.MASK]++;
        });
        adjacency.forEach(relationships, guard, (node, id) -> {
            int[][] page = adjacency.pages[node >> Page.BITS];
            int left = degrees[node >> Page.BITS][node & Page.MASK]--;
            if (page[node & Page.MASK] == null) {
                page[node & Page.MASK] = new int[3 * left];
            }
            int[] triples = page[node & Page.MASK];
            adjacency.describe(id, relationships, triples, triples.length - 3 * left);
            if (left == 1) {
                page[node & Page.MASK] = runs(triples);
            }
        });
        return adjacency;
    }

    int[] around(int node) {
        int[][] page = node >> Page.BITS < pages.length ? pages[node >> Page.BITS] : null;
        int[] runs = page == null ? null : page[node & Page.MASK];
        return runs == null ? NONE : runs;
    }

    int degree(int node, int type) {
        int[] runs = around(node);
        for (int run = 0; run < runs.length; run += RUN_HEADER + runs[run + 1]) {
            if (runs[run] == type) {
                return runs[run + 1] / 2;
            }
        }
        return 0;
    }

    /** What this becomes when some relationships change from one table to the next. */
    Adjacency with(List<Row> rows, Table before, Table after) {
        IntObjectHashMap<IntArrayList> gains = new IntObjectHashMap<>();
        for (Row row : rows) {
            int id = row.id();
            boolean was = before.has(id);
            if (was
                    && before.name(id) == row.name()
                    && before.source(id) == row.source()
                    && before.target(id) == row.target()) {
                continue;
            }
            if (was) {
                gains.putIfAbsent(near(id, before), new IntArrayList());
            }
            if (after.has(id)) {
                gains.putIfAbsent(near(id, after), new IntArrayList());
                gains.get(near(id, after)).add(id);
            }
        }
        if (gains.isEmpty()) {
            return this;
        }
        int last = Arrays.stream(gains.keys().toArray()).max().orElseThrow() >> Page.BITS;
        int[][][] changed = Arrays.copyOf(pages, Math.max(pages.length, last + 1));
        BitSet copied = new BitSet();
        for (IntObjectCursor<IntArrayList> gain : gains) {
            int index = gain.key >> Page.BITS;
            if (!copied.get(index)) {
                copied.set(index);
                changed[index] = changed[index] == null ? new int[Page.SIZE][] : changed[index].clone();
            }
            changed[index][gain.key & Page.MASK] = rebuilt(gain.key, gain.value, after);
        }
        return new Adjacency(outgoing, changed);
    }

    private int[] rebuilt(int node, IntArrayList gained, Table relationships) {
        int[] runs = around(node);
        for (int run = 0; run < runs.length; run += RUN_HEADER + runs[run + 1]) {
            for (int i = run + RUN_HEADER; i < run + RUN_HEADER + runs[run + 1]; i += 2) {
                if (relationships.has(runs[i + 1]) && near(runs[i + 1], relationships) == node) {
                    gained.add(runs[i + 1]);
                }
            }
        }
        int[] ids = gained.sort().stream().distinct().toArray();
        int[] triples = new int[3 * ids.length];
        for (int i = 0; i < ids.length; i++) {
            describe(ids[i], relationships, triples, 3 * i);
        }
        return runs(triples);
    }

    private int near(int id, Table relationships) {
        return outgoing ? relationships.source(id) : relationships.target(id);
    }

    /** Writes a relationship's type, far node and id. */
    private void describe(int id, Table relationships, int[] triples, int at) {
        triples[at] = relationships.name(id);
        triples[at + 1] = outgoing ? relationships.target(id) : relationships.source(id);
        triples[at + 2] = id;
    }

    private static int[] runs(int[] triples) {
        long[] byType = new long[triples.length / 3];
        Arrays.setAll(byType, i -> (long) triples[3 * i] << Integer.SIZE | i);
        Arrays.sort(byType);
        IntArrayList runs = new IntArrayList(2 * byType.length + RUN_HEADER);
        int run = -1;
        for (long entry : byType) {
            int at = 3 * (int) entry;
            if (run < 0 || runs.get(run) != triples[at]) {
                run = runs.size();
                runs.add(triples[at], 0);
            }
            runs.add(triples[at + 1], triples[at + 2]);
            runs.buffer[run + 1] += 2;
        }
        return runs.toArray();
    }

    @FunctionalInterface
    private interface Visitor {
        void visit(int node, int relationship);
    }

    private void forEach(Table relationships, Guard guard, Visitor visitor) {
        for (int first = 0; first < relationships.idBound(); first += Page.SIZE) {
            guard.poll();
            for (int id = first; relationships.page(first) != Page.EMPTY && id < first + Page.SIZE; id++) {
                if (relationships.has(id)) {
                    int node = near(id, relationships);
                    if (node >> Page.BITS >= pages.length) {
                        throw new Unfit("a relationship has no node");
                    }
                    visitor.visit(node, id);
                }
            }
        }
    }
}
