package org.ontograph.cypher.runtime.path;

import com.carrotsearch.hppc.LongIntHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ontograph.cypher.graph.Graph;
import org.ontograph.cypher.plan.Link;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.Value;

/**
 * A breadth-first search along a route, which tells for a node and a place in the route how many steps from the source
 * it is at least. It lets relationships repeat and does not count rounds, so a real match may be longer, or not exist.
 */
final class BreadthFirstSearch {
    static final int UNKNOWN = -1;

    private static final long ARRIVAL_BYTES = 64;

    /** A place before, between or after the links of a segment's round. */
    private static final class Place {
        final LongIntHashMap reached = new LongIntHashMap();
        List<NodeValue> frontier = new ArrayList<>();
    }

    private final CompiledRoute route;
    private final Value[] row;
    private final Execution execution;
    private final List<List<Place>> places = new ArrayList<>();
    private final LongIntHashMap targetDistances = new LongIntHashMap();
    private final List<NodeValue> targets = new ArrayList<>();
    private int depth;
    private long arrivals;
    private boolean complete;

    /** @param row is copied, since the search binds the route's variables as it goes */
    BreadthFirstSearch(CompiledRoute route, NodeValue source, Value[] row, Execution execution) {
        this.route = route;
        this.row = row.clone();
        this.execution = execution;
        for (int i = 0; i < route.size(); i++) {
            places.add(Stream.generate(Place::new)
                    .limit(route.segment(i).size() + 1)
                    .toList());
        }
        arrive(0, 0, source);
    }

    /** The nodes found so far at the route's end, nearest first. The list grows with the search. */
    List<NodeValue> targets() {
        return targets;
    }

    int toTarget(NodeValue node) {
        return targetDistances.getOrDefault(node.id(), UNKNOWN);
    }

    int to(NodeValue node, int segment, int place) {
        return places.get(segment).get(place).reached.getOrDefault(node.id(), UNKNOWN);
    }

    int depth() {
        return depth;
    }

    boolean isComplete() {
        return complete;
    }

    /** Searches one step further; false if there was nowhere to go. */
    boolean grow() {
        List<Runnable> steps = new ArrayList<>();
        for (int segment = 0; segment < route.size(); segment++) {
            for (int link = 0; link < route.segment(segment).size(); link++) {
                Place place = places.get(segment).get(link);
                if (!place.frontier.isEmpty()) {
                    steps.add(stepping(segment, link, place.frontier));
                    place.frontier = new ArrayList<>();
                }
            }
        }
        complete = steps.isEmpty() || depth >= route.longest();
        if (!complete) {
            depth++;
            steps.forEach(Runnable::run);
        }
        return !complete;
    }

    private Runnable stepping(int segment, int link, List<NodeValue> frontier) {
        return route.segment(segment).hasOwnConditions(link)
                ? () -> stepTesting(segment, link, frontier)
                : () -> stepFreely(segment, link, frontier);
    }

    private void stepFreely(int segment, int link, List<NodeValue> frontier) {
        Link way = route.segment(segment).link(link);
        Graph graph = execution.graph();
        long[] ids = frontier.stream().mapToLong(NodeValue::id).toArray();
        graph.nodeHandles(graph.neighbours(ids, way.direction(), way.types()))
                .forEach(node -> arrive(segment, link + 1, node));
    }

    private void stepTesting(int index, int link, List<NodeValue> frontier) {
        CompiledSegment segment = route.segment(index);
        Link way = segment.link(link);
        for (int first = 0; first < frontier.size(); first += Rows.BATCH) {
            List<NodeValue> nodes = frontier.subList(first, Math.min(frontier.size(), first + Rows.BATCH));
            List<List<RelationshipValue>> found = execution.graph().expand(nodes, way.direction(), way.types());
            for (int i = 0; i < nodes.size(); i++) {
                for (RelationshipValue step : found.get(i)) {
                    execution.guard().poll();
                    NodeValue node = step.otherEnd(nodes.get(i));
                    if (to(node, index, link + 1) == UNKNOWN
                            && segment.allowsStep(link, nodes.get(i), step, row, execution)) {
                        arrive(index, link + 1, node);
                    }
                }
            }
        }
    }

    private void arrive(int index, int position, NodeValue node) {
        Place place = places.get(index).get(position);
        if (!place.reached.putIfAbsent(node.id(), depth)) {
            return;
        }
        execution.guard().poll();
        execution.guard().require(++arrivals * ARRIVAL_BYTES);
        CompiledSegment segment = route.segment(index);
        boolean endsRound = position == segment.size();
        if (!endsRound) {
            place.frontier.add(node);
        } else if (segment.rounds().max() > 1) {
            arrive(index, 0, node);
        }
        if ((endsRound || (position == 0 && segment.rounds().min() == 0))
                && route.stopAt(index + 1, node, row, execution)) {
            if (index + 1 < route.size()) {
                arrive(index + 1, 0, node);
            } else if (targetDistances.putIfAbsent(node.id(), depth)) {
                targets.add(node);
            }
        }
    }
}
