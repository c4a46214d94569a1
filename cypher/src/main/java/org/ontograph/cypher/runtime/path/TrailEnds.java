package org.ontograph.cypher.runtime.path;

import com.carrotsearch.hppc.LongArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.ontograph.cypher.ast.PathPattern.Bounds;
import org.ontograph.cypher.graph.Topology;
import org.ontograph.cypher.runtime.flow.Entities;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Matches;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.Value;

/** The last node of every trail along one link, for when nothing else of the trails is read. It goes by ids alone. */
final class TrailEnds implements Function<Value[], Matches>, Matches {
    /** The relationships of the trail's node at one depth, and how many of them have been tried. */
    private static final class Frame {
        final LongArrayList neighbours = new LongArrayList();
        final LongArrayList relationships = new LongArrayList();
        int tried;
    }

    private final Topology.Adjacency adjacency;
    private final Bounds lengths;
    private final int from;
    private final int to;
    private final Execution execution;
    private final List<Frame> frames = new ArrayList<>();
    private final IdStack trail = new IdStack();
    private Value[] row = {};
    private boolean startIsDue;

    /** How many frames are in use. */
    private int depth;

    TrailEnds(Topology.Adjacency adjacency, Bounds lengths, int from, int to, Execution execution) {
        this.adjacency = adjacency;
        this.lengths = lengths;
        this.from = from;
        this.to = to;
        this.execution = execution;
    }

    @Override
    public Matches apply(Value[] next) {
        NodeValue start = Entities.node(next, from);
        if (start == null) {
            return Matches.NONE;
        }
        row = next;
        startIsDue = lengths.min() == 0;
        depth = 0;
        trail.clear();
        if (lengths.max() > 0) {
            descend(start.id());
        }
        return this;
    }

    @Override
    public boolean next() {
        if (startIsDue) {
            startIsDue = false;
            row[to] = row[from];
            return true;
        }
        while (depth > 0) {
            execution.guard().poll();
            Frame frame = frames.get(depth - 1);
            if (frame.tried == frame.neighbours.size()) {
                if (--depth > 0) {
                    trail.removeLast();
                }
            } else if (step(frame.relationships.get(frame.tried), frame.neighbours.get(frame.tried++))) {
                return true;
            }
        }
        return false;
    }

    /** Takes a relationship unless the trail has it; true if that makes a match. */
    private boolean step(long relationship, long node) {
        if (!trail.add(relationship)) {
            return false;
        }
        int length = depth;
        if (length < lengths.max()) {
            descend(node);
        } else {
            trail.removeLast();
        }
        if (length >= lengths.min()) {
            row[to] = execution.graph().nodeHandle(node);
        }
        return length >= lengths.min();
    }

    private void descend(long node) {
        if (depth == frames.size()) {
            frames.add(new Frame());
        }
        Frame frame = frames.get(depth++);
        adjacency.relationships(node, frame.neighbours, frame.relationships);
        frame.tried = 0;
    }
}
