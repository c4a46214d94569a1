package org.ontograph.algorithms.graph;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.algorithms.job.Job;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.cypher.error.CypherException;

/**
 * The arcs that leave each node, as compressed sparse rows. In a projection each row is sorted by target.
 *
 * @param offsets where each node's arcs start, and last where all end
 * @param undirected whether each relationship is there as two arcs, one from each end; a self-loop too
 */
public record Adjacency(Ints offsets, Ints targets, @Nullable Doubles weights, boolean undirected) {
    public int nodeCount() {
        return offsets.size() - 1;
    }

    public int arcCount() {
        return offsets.get(nodeCount());
    }

    /** What it takes on the heap, with weights in double precision. */
    public long bytes() {
        return (long) Integer.BYTES * nodeCount()
                + (long) arcCount() * (Integer.BYTES + (isWeighted() ? Double.BYTES : 0));
    }

    public int start(int node) {
        return offsets.get(node);
    }

    public int end(int node) {
        return offsets.get(node + 1);
    }

    public int degree(int node) {
        return end(node) - start(node);
    }

    public int target(int arc) {
        return targets.get(arc);
    }

    public boolean isWeighted() {
        return weights != null;
    }

    public double weight(int arc) {
        return weights == null ? 1 : weights.get(arc);
    }

    /** The sum of the positive weights of a node's arcs. */
    public double weightedDegree(int node) {
        if (weights == null) {
            return degree(node);
        }
        double sum = 0;
        for (int arc = start(node), end = end(node); arc < end; arc++) {
            double weight = weights.get(arc);
            sum += weight > 0 ? weight : 0;
        }
        return sum;
    }

    /** How many nodes a node's arcs lead to. */
    public int neighbourCount(int node) {
        int count = 0;
        for (int start = start(node), arc = start, end = end(node); arc < end; arc++) {
            count += arc == start || target(arc) != target(arc - 1) ? 1 : 0;
        }
        return count;
    }

    /** Gives a weight back, if it can be a distance or a share. */
    public static double checkWeight(double weight) {
        if (weight >= 0) {
            return weight;
        }
        throw weight < 0
                ? Settings.invalid(
                        "This algorithm needs weights that are not negative, but a relationship has " + weight + ".")
                : missingWeight();
    }

    public static CypherException missingWeight() {
        return Settings.invalid("A relationship has no weight. Project it with a defaultValue.");
    }

    public Adjacency withWeights(@Nullable Doubles other) {
        return new Adjacency(offsets, targets, other, undirected);
    }

    /** The same with each arc turned round. */
    public Adjacency reversed(Job job) {
        if (undirected) {
            return this;
        }
        ArcTable table = new ArcTable(nodeCount(), isWeighted() ? 1 : 0, job);
        for (int arc = 0, arcs = arcCount(); arc < arcs; arc++) {
            table.expect(target(arc), 1);
        }
        table.allocate();
        for (int node = 0; node < nodeCount(); node++) {
            job.poll(node);
            for (int arc = start(node), end = end(node); arc < end; arc++) {
                int place = table.add(target(arc), node);
                if (weights != null) {
                    table.setValue(0, place, weights.get(arc));
                }
            }
        }
        return table.toAdjacency(false);
    }

    /**
     * The arcs of several adjacencies together.
     *
     * @param renumbered each node's number in the result, or -1 for one that is left out with its arcs
     */
    public static Adjacency union(List<Adjacency> parts, int[] renumbered, int nodeCount, boolean undirected, Job job) {
        boolean weighted = !parts.isEmpty() && parts.get(0).isWeighted();
        ArcTable table = new ArcTable(nodeCount, weighted ? 1 : 0, job);
        forEachKept(parts, renumbered, job, (part, arc, source, target) -> table.expect(source, 1));
        table.allocate();
        forEachKept(parts, renumbered, job, (part, arc, source, target) -> {
            int place = table.add(source, target);
            if (weighted) {
                table.setValue(0, place, part.weight(arc));
            }
        });
        if (parts.size() > 1) {
            table.sortRows();
        }
        return table.toAdjacency(undirected);
    }

    @FunctionalInterface
    private interface ArcVisitor {
        void visit(Adjacency part, int arc, int source, int target);
    }

    private static void forEachKept(List<Adjacency> parts, int[] renumbered, Job job, ArcVisitor visitor) {
        for (Adjacency part : parts) {
            job.forEach(renumbered.length, (from, to) -> {
                for (int node = from; node < to; node++) {
                    int end = renumbered[node] < 0 ? 0 : part.end(node);
                    for (int arc = part.start(node); arc < end; arc++) {
                        int target = renumbered[part.target(arc)];
                        if (target >= 0) {
                            visitor.visit(part, arc, renumbered[node], target);
                        }
                    }
                }
            });
        }
    }
}
