package org.ontograph.algorithms.graph;

import java.util.Arrays;
import java.util.List;
import org.ontograph.algorithms.job.Job;

/** Relationships as they were found: each a source, a target, and a number for each property. */
public final class EdgeList {
    private static final int FIRST_CAPACITY = 16;

    private final Job job;
    private final double[][] values;
    private int[] sources = {};
    private int[] targets = {};
    private int size;

    public EdgeList(int valueCount, Job job) {
        this.job = job;
        values = new double[valueCount][0];
    }

    /** One list of several that have a single value for each relationship. */
    public static EdgeList joined(List<EdgeList> lists, Job job) {
        EdgeList all = new EdgeList(1, job);
        all.resize(lists.stream().mapToInt(EdgeList::size).sum());
        for (EdgeList list : lists) {
            for (int edge = 0; edge < list.size; edge++) {
                all.add(list.source(edge), list.target(edge));
                all.setValue(0, list.value(0, edge));
            }
            list.size = 0;
            list.resize(0);
        }
        return all;
    }

    public int size() {
        return size;
    }

    public int source(int edge) {
        return sources[edge];
    }

    public int target(int edge) {
        return targets[edge];
    }

    public double value(int column, int edge) {
        return values[column][edge];
    }

    public void add(int source, int target) {
        if (size == sources.length) {
            resize(Math.max(FIRST_CAPACITY, size + size / 2));
        }
        sources[size] = source;
        targets[size++] = target;
    }

    /** Sets a value of the relationship that was added last. */
    public void setValue(int column, double value) {
        values[column][size - 1] = value;
    }

    public void renumber(int[] numbers) {
        for (int edge = 0; edge < size; edge++) {
            sources[edge] = numbers[sources[edge]];
            targets[edge] = numbers[targets[edge]];
        }
    }

    /** Gives back the room that is not used. */
    public EdgeList trimmed() {
        resize(size);
        return this;
    }

    void announceTo(ArcTable table, Orientation orientation) {
        for (int edge = 0; edge < size; edge++) {
            if (orientation != Orientation.REVERSE) {
                table.expect(sources[edge], 1);
            }
            if (orientation != Orientation.NATURAL) {
                table.expect(targets[edge], 1);
            }
        }
    }

    /** Leaves this list empty. */
    void moveTo(ArcTable table, Orientation orientation) {
        for (int edge = 0; edge < size; edge++) {
            if (orientation != Orientation.REVERSE) {
                copyValues(edge, table, table.add(sources[edge], targets[edge]));
            }
            if (orientation != Orientation.NATURAL) {
                copyValues(edge, table, table.add(targets[edge], sources[edge]));
            }
        }
        size = 0;
        resize(0);
    }

    private void copyValues(int edge, ArcTable table, int place) {
        for (int column = 0; column < values.length; column++) {
            table.setValue(column, place, values[column][edge]);
        }
    }

    private void resize(int capacity) {
        job.charge((capacity - sources.length) * (2L * Integer.BYTES + (long) Double.BYTES * values.length));
        sources = Arrays.copyOf(sources, capacity);
        targets = Arrays.copyOf(targets, capacity);
        Arrays.setAll(values, column -> Arrays.copyOf(values[column], capacity));
    }
}
