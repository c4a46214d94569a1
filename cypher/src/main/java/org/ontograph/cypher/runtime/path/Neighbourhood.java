package org.ontograph.cypher.runtime.path;

import com.carrotsearch.hppc.LongHashSet;
import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import org.ontograph.cypher.graph.Graph;
import org.ontograph.cypher.plan.Link;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;

/**
 * The relationships around nodes, for a search that asks about one node at a time. It reads those of a whole frontier at
 * once: with the node that is asked for, the others that are expected at the same depth.
 */
final class Neighbourhood {
    private static final int READ_TOGETHER = 512;
    private static final int MOST_EXPECTED = 16 * READ_TOGETHER;
    private static final int MOST_REMEMBERED = 200_000;

    private final Graph graph;
    private final long lookAhead;
    private final Map<Link, LongObjectHashMap<List<RelationshipValue>>> known = new HashMap<>();
    private final Map<Integer, Queue<NodeValue>> expected = new HashMap<>();
    private long remembered;

    /** @param lookAhead below what depth the nodes that relationships lead to are expected to be asked about */
    Neighbourhood(Graph graph, long lookAhead) {
        this.graph = graph;
        this.lookAhead = lookAhead;
    }

    void expectAtStart(List<NodeValue> nodes) {
        if (!graph.isInMemory()) {
            expected.put(0, new ArrayDeque<>(nodes));
        }
    }

    List<RelationshipValue> around(NodeValue node, Link link, int depth) {
        if (graph.isInMemory()) {
            return graph.expand(List.of(node), link.direction(), link.types()).get(0);
        }
        LongObjectHashMap<List<RelationshipValue>> byNode =
                known.computeIfAbsent(link, unseen -> new LongObjectHashMap<>());
        if (!byNode.containsKey(node.id())) {
            read(node, link, depth, byNode);
        }
        return byNode.get(node.id());
    }

    /** The distinct nodes one step from a frontier. A small one is read along with the frontiers of other rows. */
    long[] neighbours(long[] frontier, Link link, int depth) {
        if (expected.isEmpty() || frontier.length >= READ_TOGETHER / 2) {
            return graph.neighbours(frontier, link.direction(), link.types());
        }
        LongHashSet seen = new LongHashSet();
        return graph.nodeHandles(frontier).stream()
                .flatMap(node -> around(node, link, depth).stream().map(step -> step.otherEnd(node)))
                .mapToLong(NodeValue::id)
                .filter(seen::add)
                .toArray();
    }

    private void read(NodeValue node, Link link, int depth, LongObjectHashMap<List<RelationshipValue>> byNode) {
        if (remembered > MOST_REMEMBERED) {
            known.values().forEach(LongObjectHashMap::release);
            remembered = 0;
        }
        Set<NodeValue> wanted = new LinkedHashSet<>(List.of(node));
        Queue<NodeValue> others = expected.getOrDefault(depth, new ArrayDeque<>());
        while (wanted.size() < READ_TOGETHER && !others.isEmpty()) {
            NodeValue other = others.remove();
            if (!byNode.containsKey(other.id())) {
                wanted.add(other);
            }
        }
        List<NodeValue> nodes = List.copyOf(wanted);
        List<List<RelationshipValue>> found = graph.expand(nodes, link.direction(), link.types());
        Queue<NodeValue> next = new ArrayDeque<>();
        for (int i = 0; i < nodes.size(); i++) {
            byNode.put(nodes.get(i).id(), found.get(i));
            remembered += 1 + found.get(i).size();
            for (RelationshipValue step : found.get(i)) {
                if (depth + 1 < lookAhead && next.size() < MOST_EXPECTED) {
                    next.add(step.otherEnd(nodes.get(i)));
                }
            }
        }
        expected.put(depth + 1, next);
    }
}
