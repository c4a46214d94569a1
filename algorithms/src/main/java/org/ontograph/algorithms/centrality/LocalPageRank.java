package org.ontograph.algorithms.centrality;

import com.carrotsearch.hppc.LongDoubleHashMap;
import com.carrotsearch.hppc.LongHashSet;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.GraphReader;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;

/**
 * Personalised PageRank on the live graph, in both directions, by pushing rank outward from the sources (Andersen, Chung
 * and Lang, 2006). Its work is bounded by its precision, however large the graph is.
 */
public final class LocalPageRank {
    /** A node keeps what it has received while that is less than this for each of its relationships. */
    private static final double PRECISION = 1e-5;

    private static final int BYTES_PER_NODE = 96;

    private final GraphReader graph;
    private final Guard guard;
    private final List<String> types;
    private final double damping;
    private final LongDoubleHashMap received = new LongDoubleHashMap();
    private final LongDoubleHashMap unsent = new LongDoubleHashMap();

    /** @param types none for all */
    public LocalPageRank(GraphReader graph, Guard guard, List<String> types, double damping) {
        this.graph = graph;
        this.guard = guard;
        this.types = types;
        this.damping = damping;
    }

    public record Ranked(long id, double score) {}

    /** The nodes that the walk reaches, best first. It restarts at the sources, in proportion to their weights. */
    public List<Ranked> from(long[] sources, double[] weights) {
        double total = Arrays.stream(weights).sum();
        for (int source = 0; source < sources.length; source++) {
            receive(sources[source], total > 0 ? weights[source] / total : 1.0 / sources.length);
        }
        for (long[] candidates = sources; candidates.length > 0; ) {
            guard.require((long) BYTES_PER_NODE * received.size());
            candidates = push(graph.nodeHandles(candidates));
        }
        return Arrays.stream(received.keys().toArray())
                .mapToObj(id -> new Ranked(id, (1 - damping) * received.get(id)))
                .sorted(Comparator.comparingDouble(Ranked::score).reversed().thenComparingLong(Ranked::id))
                .toList();
    }

    /** Gives the nodes that may have enough to pass on now. */
    private long[] push(List<NodeValue> candidates) {
        long[] degrees = graph.degrees(candidates, Direction.BOTH, types);
        List<NodeValue> senders = IntStream.range(0, degrees.length)
                .filter(place -> unsent.get(candidates.get(place).id()) >= PRECISION * degrees[place])
                .mapToObj(candidates::get)
                .toList();
        Iterator<List<RelationshipValue>> expanded =
                graph.expand(senders, Direction.BOTH, types).iterator();
        LongHashSet reached = new LongHashSet();
        for (NodeValue sender : senders) {
            guard.poll();
            List<RelationshipValue> relationships = expanded.next();
            double share = damping * unsent.remove(sender.id()) / relationships.size();
            for (RelationshipValue relationship : relationships) {
                long neighbour = relationship.otherEnd(sender).id();
                receive(neighbour, share);
                reached.add(neighbour);
            }
        }
        return Arrays.stream(reached.toArray())
                .filter(id -> unsent.get(id) >= PRECISION)
                .sorted()
                .toArray();
    }

    private void receive(long id, double rank) {
        received.addTo(id, rank);
        unsent.addTo(id, rank);
    }
}
