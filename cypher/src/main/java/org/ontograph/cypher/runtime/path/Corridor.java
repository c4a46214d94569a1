package org.ontograph.cypher.runtime.path;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Graph;
import org.ontograph.cypher.plan.Link;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;

/** The nodes that the shortest paths between two have at each position. It keeps the search for their trails to those. */
final class Corridor implements TrailEnumerator.Pruning {
    private final List<long[]> positions;
    private final Link link;
    private final Graph graph;

    /** If there is one node at each position, the relationships to the next, all found with one read. */
    private final @Nullable List<List<RelationshipValue>> onlySteps;

    Corridor(List<long[]> positions, Link link, Graph graph) {
        this.positions = positions;
        this.link = link;
        this.graph = graph;
        positions.forEach(Arrays::sort);
        long[] all = positions.stream().flatMapToLong(Arrays::stream).toArray();
        onlySteps = all.length == positions.size() ? stepsAlong(graph.nodeHandles(all)) : null;
    }

    @Override
    public boolean allows(NodeValue node, int segment, int link, int length) {
        return length < positions.size() && Arrays.binarySearch(positions.get(length), node.id()) >= 0;
    }

    @Override
    public List<RelationshipValue> steps(NodeValue from, int length, Supplier<List<RelationshipValue>> all) {
        if (length == positions.size() - 1) {
            return List.of();
        }
        if (onlySteps != null) {
            return onlySteps.get(length);
        }
        List<RelationshipValue> steps = all.get();
        long[] next = positions.get(length + 1);
        if (steps.size()
                <= Math.max(
                        graph.isInMemory() ? 0 : SearchSide.HUB_DEGREE, (long) SearchSide.PROBE_COST * next.length)) {
            return steps;
        }
        return graph
                .connect(
                        Collections.nCopies(next.length, from), graph.nodeHandles(next), link.direction(), link.types())
                .stream()
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public boolean accepts(NodeValue end, int length) {
        return length == positions.size() - 1;
    }

    private List<List<RelationshipValue>> stepsAlong(List<NodeValue> nodes) {
        return graph.connect(
                nodes.subList(0, nodes.size() - 1), nodes.subList(1, nodes.size()), link.direction(), link.types());
    }
}
