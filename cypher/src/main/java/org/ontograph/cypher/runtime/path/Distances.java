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
 * A breadth-first search along a course, which tells for a node and a place in the course how many steps from the source
 * it is at least. It lets relationships repeat and does not count rounds, so a real match may be longer, or not exist.
 */
final class Distances {
    static final int UNKNOWN = -1;

    private static final long ARRIVAL_BYTES = 64;

    /** A place before, between or after the links of a stretch's round. */
    private static final class Place {
        final LongIntHashMap reached = new LongIntHashMap();
        List<NodeValue> frontier = new ArrayList<>();
    }

    private final Course course;
    private final Value[] row;
    private final Execution execution;
    private final List<List<Place>> places = new ArrayList<>();
    private final LongIntHashMap targetDistances = new LongIntHashMap();
    private final List<NodeValue> targets = new ArrayList<>();
    private int depth;
    private long arrivals;
    private boolean complete;

    /** @param row is copied, since the search binds the course's variables as it goes */
    Distances(Course course, NodeValue source, Value[] row, Execution execution) {
        this.course = course;
        this.row = row.clone();
        this.execution = execution;
        for (int i = 0; i < course.size(); i++) {
            places.add(Stream.generate(Place::new)
                    .limit(course.stretch(i).size() + 1)
                    .toList());
        }
        arrive(0, 0, source);
    }

    /** The nodes found so far at the course's end, nearest first. The list grows with the search. */
    List<NodeValue> targets() {
        return targets;
    }

    int toTarget(NodeValue node) {
        return targetDistances.getOrDefault(node.id(), UNKNOWN);
    }

    int to(NodeValue node, int stretch, int place) {
        return places.get(stretch).get(place).reached.getOrDefault(node.id(), UNKNOWN);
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
        for (int stretch = 0; stretch < course.size(); stretch++) {
            for (int link = 0; link < course.stretch(stretch).size(); link++) {
                Place place = places.get(stretch).get(link);
                if (!place.frontier.isEmpty()) {
                    steps.add(stepping(stretch, link, place.frontier));
                    place.frontier = new ArrayList<>();
                }
            }
        }
        complete = steps.isEmpty() || depth >= course.longest();
        if (!complete) {
            depth++;
            steps.forEach(Runnable::run);
        }
        return !complete;
    }

    private Runnable stepping(int stretch, int link, List<NodeValue> frontier) {
        return course.stretch(stretch).hasOwnConditions(link)
                ? () -> stepTesting(stretch, link, frontier)
                : () -> stepFreely(stretch, link, frontier);
    }

    private void stepFreely(int stretch, int link, List<NodeValue> frontier) {
        Link way = course.stretch(stretch).link(link);
        Graph graph = execution.graph();
        long[] ids = frontier.stream().mapToLong(NodeValue::id).toArray();
        graph.nodeHandles(graph.neighbours(ids, way.direction(), way.types()))
                .forEach(node -> arrive(stretch, link + 1, node));
    }

    private void stepTesting(int index, int link, List<NodeValue> frontier) {
        Stretch stretch = course.stretch(index);
        Link way = stretch.link(link);
        for (int first = 0; first < frontier.size(); first += Rows.BATCH) {
            List<NodeValue> nodes = frontier.subList(first, Math.min(frontier.size(), first + Rows.BATCH));
            List<List<RelationshipValue>> found = execution.graph().expand(nodes, way.direction(), way.types());
            for (int i = 0; i < nodes.size(); i++) {
                for (RelationshipValue step : found.get(i)) {
                    execution.guard().poll();
                    NodeValue node = step.otherEnd(nodes.get(i));
                    if (to(node, index, link + 1) == UNKNOWN
                            && stretch.allowsStep(link, nodes.get(i), step, row, execution)) {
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
        Stretch stretch = course.stretch(index);
        boolean endsRound = position == stretch.size();
        if (!endsRound) {
            place.frontier.add(node);
        } else if (stretch.rounds().max() > 1) {
            arrive(index, 0, node);
        }
        if ((endsRound || (position == 0 && stretch.rounds().min() == 0))
                && course.stopAt(index + 1, node, row, execution)) {
            if (index + 1 < course.size()) {
                arrive(index + 1, 0, node);
            } else if (targetDistances.putIfAbsent(node.id(), depth)) {
                targets.add(node);
            }
        }
    }
}
