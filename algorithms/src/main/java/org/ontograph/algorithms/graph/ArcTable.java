package org.ontograph.algorithms.graph;

import java.util.Arrays;
import java.util.List;
import org.ontograph.algorithms.job.Job;

/**
 * Compressed sparse rows in the making: arcs are first announced, then added in any order of their sources. Threads may
 * work on different sources at once.
 */
final class ArcTable {
    /** Shifted by one while arcs are added, so that a row's cursor ends where the next row starts. */
    private final int[] offsets;

    private final double[][] values;
    private final Job job;
    private int[] targets = {};

    ArcTable(int nodeCount, int valueCount, Job job) {
        this.job = job;
        offsets = job.ints(nodeCount + 1L);
        values = new double[valueCount][];
    }

    void expect(int source, int arcs) {
        offsets[source + 1] += arcs;
    }

    void allocate() {
        long total = 0;
        for (int row = 1; row < offsets.length; row++) {
            int degree = offsets[row];
            offsets[row] = (int) total;
            total += degree;
        }
        targets = job.ints(total);
        Arrays.setAll(values, column -> job.doubles(targets.length));
    }

    /** Gives the arc's place. */
    int add(int source, int target) {
        int place = offsets[source + 1]++;
        targets[place] = target;
        return place;
    }

    void setValue(int column, int place, double value) {
        values[column][place] = value;
    }

    /** Parallel arcs keep their order. */
    void sortRows() {
        job.forEach(offsets.length - 1, (from, to) -> {
            for (int row = from; row < to; row++) {
                if (isSorted(offsets[row], offsets[row + 1])) {
                    continue;
                }
                if (values.length == 0) {
                    Arrays.sort(targets, offsets[row], offsets[row + 1]);
                } else {
                    sortWithValues(offsets[row], offsets[row + 1]);
                }
            }
        });
    }

    /** Makes one of each run of parallel arcs, with an aggregation for each column of values. */
    void mergeParallel(List<Aggregation> aggregations) {
        int kept = 0;
        for (int row = 1, arc = 0; row < offsets.length; row++) {
            job.poll(row);
            for (int first = kept; arc < offsets[row]; arc++) {
                boolean isParallel = kept > first && targets[kept - 1] == targets[arc];
                int place = isParallel ? kept - 1 : kept++;
                targets[place] = targets[arc];
                for (int column = 0; column < values.length; column++) {
                    double[] cells = values[column];
                    cells[place] = isParallel ? aggregations.get(column).merge(cells[place], cells[arc]) : cells[arc];
                }
            }
            offsets[row] = kept;
        }
    }

    /** Weighted by the first column of values, if there is one. */
    Adjacency toAdjacency(boolean undirected) {
        return new Adjacency(new Ints(offsets), new Ints(targets), values.length == 0 ? null : values(0), undirected);
    }

    Doubles values(int column) {
        return new Doubles(values[column]);
    }

    private boolean isSorted(int start, int end) {
        for (int arc = start + 1; arc < end; arc++) {
            if (targets[arc - 1] > targets[arc]) {
                return false;
            }
        }
        return true;
    }

    private void sortWithValues(int start, int end) {
        long[] order = new long[end - start];
        Arrays.setAll(order, index -> (long) targets[start + index] << Integer.SIZE | index);
        Arrays.sort(order);
        for (int index = 0; index < order.length; index++) {
            targets[start + index] = (int) (order[index] >> Integer.SIZE);
        }
        for (double[] column : values) {
            double[] before = Arrays.copyOfRange(column, start, end);
            for (int index = 0; index < order.length; index++) {
                column[start + index] = before[(int) order[index]];
            }
        }
    }
}
