package org.ontograph.cypher.runtime.path;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Matches;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.Value;

/** Finds the trails that match a route from a node, depth first, and binds each in turn. */
final class TrailEnumerator implements Matches {
    /** Narrows the trails that are looked for. */
    interface Pruning {
        Pruning NONE = new Pruning() {};

        /** Whether to go to a node by a link of a segment, which makes the trail so long. */
        default boolean allows(NodeValue node, int segment, int link, int length) {
            return true;
        }

        /** At least those of a node's relationships that lead to one which is allowed at the next length. */
        default List<RelationshipValue> steps(NodeValue from, int length, Supplier<List<RelationshipValue>> all) {
            return all.get();
        }

        default boolean accepts(NodeValue end, int length) {
            return true;
        }
    }

    /** Where the trail's end stands in the route, and what is left to try from there. */
    private static final class Choice {
        final int segment;
        final int round;
        final int link;
        final boolean stepped;
        boolean triedLeaving;

        @Nullable
        List<RelationshipValue> steps;

        int position;

        Choice(int segment, int round, int link, boolean stepped) {
            this.segment = segment;
            this.round = round;
            this.link = link;
            this.stepped = stepped;
        }
    }

    private final CompiledRoute route;
    private final Value[] row;
    private final Neighbourhood neighbourhood;
    private final Pruning pruning;
    private final Execution execution;
    private final Trail trail;
    private final Deque<Choice> choices = new ArrayDeque<>();
    private final int[] segmentStarts;

    TrailEnumerator(
            CompiledRoute route,
            NodeValue start,
            Value[] row,
            Neighbourhood neighbourhood,
            Pruning pruning,
            Execution execution) {
        this.route = route;
        this.row = row;
        this.neighbourhood = neighbourhood;
        this.pruning = pruning;
        this.execution = execution;
        this.trail = new Trail(start, route.mode());
        this.segmentStarts = new int[route.size() + 1];
        choices.push(new Choice(0, 0, 0, false));
    }

    @Override
    public boolean next() {
        for (Choice choice = choices.peek(); choice != null; choice = choices.peek()) {
            execution.guard().poll();
            if (!choice.triedLeaving) {
                choice.triedLeaving = true;
                if (leave(choice)) {
                    return true;
                }
            } else if (!step(choice)) {
                choices.pop();
                if (choice.stepped) {
                    trail.retract();
                }
            }
        }
        return false;
    }

    /** Goes on to the next segment if this one may end here; true if that completes a match. */
    private boolean leave(Choice choice) {
        int next = choice.segment + 1;
        boolean last = next == route.size();
        if (choice.link > 0
                || choice.round < route.segment(choice.segment).rounds().min()
                || (last && !pruning.accepts(trail.end(), trail.length()))
                || !route.stopAt(next, trail.end(), row, execution)) {
            return false;
        }
        segmentStarts[next] = trail.length();
        if (!last) {
            choices.push(new Choice(next, 0, 0, false));
            return false;
        }
        for (int i = 0; i < route.size(); i++) {
            route.segment(i).bind(trail, segmentStarts[i], segmentStarts[i + 1], row);
        }
        return true;
    }

    /** Takes the next relationship that is left to try; false if there is none. */
    private boolean step(Choice choice) {
        CompiledSegment segment = route.segment(choice.segment);
        if (choice.round == segment.rounds().max()) {
            return false;
        }
        NodeValue from = trail.end();
        if (choice.steps == null) {
            choice.steps = pruning.steps(
                    from, trail.length(), () -> neighbourhood.around(from, segment.link(choice.link), trail.length()));
        }
        boolean endsRound = choice.link == segment.size() - 1;
        while (choice.position < choice.steps.size()) {
            RelationshipValue relationship = choice.steps.get(choice.position++);
            NodeValue to = relationship.otherEnd(from);
            if (trail.extend(relationship, to)) {
                if (pruning.allows(to, choice.segment, choice.link, trail.length())
                        && segment.allows(choice.link, trail, row, execution)
                        && (!endsRound || segment.allowsSoFar(trail, segmentStarts[choice.segment], row, execution))) {
                    choices.push(
                            endsRound
                                    ? new Choice(choice.segment, choice.round + 1, 0, true)
                                    : new Choice(choice.segment, choice.round, choice.link + 1, true));
                    return true;
                }
                trail.retract();
            }
        }
        return false;
    }
}
