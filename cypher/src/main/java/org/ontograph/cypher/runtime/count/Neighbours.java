package org.ontograph.cypher.runtime.count;

import com.carrotsearch.hppc.LongArrayList;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.function.UnaryOperator;
import org.ontograph.cypher.graph.Topology.Adjacency;
import org.ontograph.cypher.runtime.count.matrix.Matrix;
import org.ontograph.cypher.runtime.parallel.Workspace;

/** Reads the relationships of a domain's nodes into matrices, on all cores. */
final class Neighbours {
    /** What it takes to find a node's relationships, against copying one. */
    static final int NODE_COST = 8;

    private static final int SEARCH_COST = 16;

    /** The far ends for consecutive nodes, those of each ending at its place in {@code ends}. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Chunk(int[] ends, LongArrayList ids) {}

    /** A matrix with the domain of its columns. */
    record Reach(Domain domain, Matrix matrix) {}

    private final Domain sources;
    private final Adjacency adjacency;
    private final Workspace workspace;

    Neighbours(Domain sources, Adjacency adjacency, Workspace workspace) {
        this.sources = sources;
        this.adjacency = adjacency.loadedFor(sources.ids());
        this.workspace = workspace;
    }

    /** Of reading them all. */
    long cost() {
        return workspace
                .map(sources.size(), () -> adjacency, (loaded, from, to) -> {
                    long cost = 0;
                    for (int i = from; i < to; i++) {
                        cost += NODE_COST + loaded.degree(sources.id(i));
                    }
                    return cost;
                })
                .stream()
                .mapToLong(Long::longValue)
                .sum();
    }

    /** A single column. */
    Matrix degrees() {
        return Matrix.of(
                workspace.map(sources.size(), () -> adjacency, (loaded, from, to) -> {
                    Matrix.Band band = new Matrix.Band(to - from, to - from);
                    for (int i = from; i < to; i++) {
                        long degree = loaded.degree(sources.id(i));
                        if (degree > 0) {
                            band.add(0, degree);
                        }
                        band.endRow();
                    }
                    return band;
                }),
                1);
    }

    /** The relationships that lead into a domain. A hub is asked for each of a few targets. */
    Matrix into(Domain targets) {
        boolean areFew = targets.size() < SEARCH_COST;
        return Matrix.of(
                workspace.map(sources.size(), LongArrayList::new, (ids, from, to) -> {
                    Matrix.Band band = new Matrix.Band(to - from, to - from);
                    long entries = 0;
                    for (int i = from; i < to; i++) {
                        long source = sources.id(i);
                        if ((areFew || sources.size() < SEARCH_COST)
                                && adjacency.degree(source) > (long) SEARCH_COST * targets.size()) {
                            search(source, targets, band);
                        } else {
                            adjacency.neighbours(source, ids);
                            entries += addRow(ids.buffer, 0, ids.size(), targets, band);
                        }
                    }
                    workspace.charge(4 * entries + 4L * (to - from));
                    return band;
                }),
                targets.size());
    }

    /** The relationships that lead to any node with the labels that the filter keeps. */
    Reach reach(LongPredicate hasLabels, UnaryOperator<Domain> filter) {
        List<Chunk> chunks = workspace.map(sources.size(), LongArrayList::new, (ids, from, to) -> {
            Chunk chunk = new Chunk(new int[to - from], new LongArrayList(to - from));
            for (int i = from; i < to; i++) {
                adjacency.neighbours(sources.id(i), ids);
                chunk.ids.add(ids.buffer, 0, ids.size());
                chunk.ends[i - from] = chunk.ids.size();
            }
            workspace.charge(12L * chunk.ids.size() + 4L * chunk.ends.length);
            return chunk;
        });
        Domain targets = filter.apply(Domain.of(chunks.stream().map(Chunk::ids).toList(), hasLabels));
        List<Matrix.Band> bands = workspace.map(chunks.size(), () -> targets, (domain, from, to) -> {
            List<Chunk> some = chunks.subList(from, to);
            Matrix.Band band = new Matrix.Band(
                    some.stream().mapToInt(chunk -> chunk.ends.length).sum(),
                    some.stream().mapToInt(chunk -> chunk.ids.size()).sum());
            for (Chunk chunk : some) {
                int start = 0;
                for (int end : chunk.ends) {
                    addRow(chunk.ids.buffer, start, end, domain, band);
                    start = end;
                }
                workspace.charge(-8L * chunk.ids.size());
            }
            return band;
        });
        return new Reach(targets, Matrix.of(bands, targets.size()));
    }

    private void search(long source, Domain targets, Matrix.Band band) {
        for (int column = 0; column < targets.size(); column++) {
            long multiplicity = adjacency.multiplicity(source, targets.id(column));
            if (multiplicity > 0) {
                band.add(column, multiplicity);
            }
        }
        band.endRow();
    }

    private static int addRow(long[] ids, int start, int end, Domain targets, Matrix.Band band) {
        int added = 0;
        for (int i = start; i < end; i++) {
            int column = targets.indexOf(ids[i]);
            if (column >= 0) {
                band.add(column, 1);
                added++;
            }
        }
        band.endRow();
        return added;
    }
}
