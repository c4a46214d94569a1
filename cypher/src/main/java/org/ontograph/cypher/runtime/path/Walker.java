package org.ontograph.cypher.runtime.path;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Matches;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.Value;

/** Finds the trails that match a course from a node, depth first, and binds each in turn. */
final class Walker implements Matches {
    /** Narrows the trails that are looked for. */
    interface Pruning {
        Pruning NONE = new Pruning() {};

        /** Whether to go to a node by a link of a stretch, which makes the trail so long. */
        default boolean allows(NodeValue node, int stretch, int link, int length) {
            return true;
        }

        default boolean accepts(NodeValue end, int length) {
            return true;
        }
    }

    /** Where the trail's end stands in the course, and what is left to try from there. */
    private static final class Choice {
        final int stretch;
        final int round;
        final int link;
        final boolean stepped;
        boolean triedLeaving;

        @Nullable
        List<RelationshipValue> steps;

        int position;

        Choice(int stretch, int round, int link, boolean stepped) {
            this.stretch = stretch;
            this.round = round;
            this.link = link;
            this.stepped = stepped;
        }
    }

    private final Course course;
    private final Value[] row;
    private final Neighbourhood neighbourhood;
    private final Pruning pruning;
    private final Execution execution;
    private final Trail trail;
    private final Deque<Choice> choices = new ArrayDeque<>();
    private final int[] stretchStarts;

    Walker(
            Course course,
            NodeValue start,
            Value[] row,
            Neighbourhood neighbourhood,
            Pruning pruning,
            Execution execution) {
        this.course = course;
        this.row = row;
        this.neighbourhood = neighbourhood;
        this.pruning = pruning;
        this.execution = execution;
        this.trail = new Trail(start);
        this.stretchStarts = new int[course.size() + 1];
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

    /** Goes on to the next stretch if this one may end here; true if that completes a match. */
    private boolean leave(Choice choice) {
        int next = choice.stretch + 1;
        boolean last = next == course.size();
        if (choice.link > 0
                || choice.round < course.stretch(choice.stretch).rounds().min()
                || (last && !pruning.accepts(trail.end(), trail.length()))
                || !course.stopAt(next, trail.end(), row, execution)) {
            return false;
        }
        stretchStarts[next] = trail.length();
        if (!last) {
            choices.push(new Choice(next, 0, 0, false));
            return false;
        }
        for (int i = 0; i < course.size(); i++) {
            course.stretch(i).bind(trail, stretchStarts[i], stretchStarts[i + 1], row);
        }
        return true;
    }

    /** Takes the next relationship that is left to try; false if there is none. */
    private boolean step(Choice choice) {
        Stretch stretch = course.stretch(choice.stretch);
        if (choice.round == stretch.rounds().max()) {
            return false;
        }
        NodeValue from = trail.end();
        if (choice.steps == null) {
            choice.steps = neighbourhood.around(from, stretch.link(choice.link), trail.length());
        }
        boolean endsRound = choice.link == stretch.size() - 1;
        while (choice.position < choice.steps.size()) {
            RelationshipValue relationship = choice.steps.get(choice.position++);
            NodeValue to = relationship.otherEnd(from);
            if (trail.extend(relationship, to)) {
                if (pruning.allows(to, choice.stretch, choice.link, trail.length())
                        && stretch.allows(choice.link, trail, row, execution)) {
                    choices.push(
                            endsRound
                                    ? new Choice(choice.stretch, choice.round + 1, 0, true)
                                    : new Choice(choice.stretch, choice.round, choice.link + 1, true));
                    return true;
                }
                trail.retract();
            }
        }
        return false;
    }
}
