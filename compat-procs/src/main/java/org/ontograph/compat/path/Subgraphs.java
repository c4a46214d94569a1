package org.ontograph.compat.path;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Graph;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;

/** Completes a set of nodes to the subgraph that they span. */
public final class Subgraphs {
    private Subgraphs() {}

    /** The relationships that have both ends among the nodes. */
    public static List<RelationshipValue> among(List<NodeValue> nodes, Graph graph) {
        Set<NodeValue> members = new LinkedHashSet<>(nodes);
        return graph.expand(List.copyOf(members), Direction.OUTGOING, List.of()).stream()
                .flatMap(List::stream)
                .filter(relationship -> members.contains(relationship.end()))
                .toList();
    }
}
