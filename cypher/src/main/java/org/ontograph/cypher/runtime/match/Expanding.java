package org.ontograph.cypher.runtime.match;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.graph.Graph;
import org.ontograph.cypher.graph.IdReader;
import org.ontograph.cypher.graph.RelationshipCursor;
import org.ontograph.cypher.graph.Topology;
import org.ontograph.cypher.plan.MatchStep.Expand;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Entities;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Fanout;
import org.ontograph.cypher.runtime.flow.Matches;
import org.ontograph.cypher.runtime.flow.RowMatcher;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.runtime.prefilter.Prefilter;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.Value;

/** Follows one relationship from each row's node: to any node, or to one that the row has. */
public final class Expanding implements RowMatcher {
    private final int from;
    private final int to;
    private final int relationship;
    private final boolean into;
    private final Direction direction;
    private final List<String> types;

    private final BooleanSupplier relationshipIsRead;
    private final Prefilter prefilter;

    public Expanding(Expand expand, Prefilter prefilter, Compilation compilation) {
        this.prefilter = prefilter;
        this.from = compilation.slot(expand.from());
        this.to = compilation.slot(expand.to());
        this.relationship = compilation.slotToFill(expand.link().relationship());
        this.into = expand.into();
        this.direction = expand.link().direction();
        this.types = expand.link().types();

        this.relationshipIsRead = compilation.isRead(expand.link().relationship());
    }

    @Override
    public Rows open(Rows input, Arguments arguments) {
        Graph graph = arguments.execution().graph();
        Steps steps = new Steps();
        return new Fanout(
                into ? Entities.havingNodes(input, from, to) : Entities.havingNodes(input, from), arguments, batch -> {
                    List<List<RelationshipValue>> found = read(batch, graph);
                    return index -> steps.start(batch.get(index), found.get(index));
                });
    }

    @Override
    public Function<Value[], Matches> matcher(Execution execution) {
        Graph graph = execution.graph();
        Steps steps = new Steps();
        Function<Value[], Matches> byHandles =
                row -> steps.start(row, read(List.<Value[]>of(row), graph).get(0));
        Function<Value[], Matches> matcher = execution
                .idReader()
                .map(reader -> into ? between(reader, byHandles) : new Neighbours(reader, execution))
                .orElse(byHandles);
        return row -> Entities.node(row, from) == null || (into && Entities.node(row, to) == null)
                ? Matches.NONE
                : matcher.apply(row);
    }

    private List<List<RelationshipValue>> read(List<Value[]> rows, Graph graph) {
        List<NodeValue> nodes = Entities.nodes(rows, from);
        return into
                ? graph.connect(nodes, Entities.nodes(rows, to), direction, types)
                : graph.expand(nodes, direction, types);
    }

    private Function<Value[], Matches> between(IdReader reader, Function<Value[], Matches> byHandles) {
        Topology.Adjacency adjacency = reader.adjacency(direction, types);
        RepeatedEnd start = new RepeatedEnd(() -> adjacency);
        RepeatedEnd end = new RepeatedEnd(() -> reader.adjacency(direction.reversed(), types));
        boolean needsHandles = relationshipIsRead.getAsBoolean();
        Countdown countdown = new Countdown();
        return row -> {
            long near = ((NodeValue) row[from]).id();
            long far = ((NodeValue) row[to]).id();
            countdown.left = start.covers(near)
                    ? start.multiplicity(far)
                    : end.covers(far) ? end.multiplicity(near) : adjacency.multiplicity(near, far);
            return needsHandles && countdown.left > 0 ? byHandles.apply(row) : countdown;
        };
    }

    /** Matches that bind nothing. */
    private static final class Countdown implements Matches {
        long left;

        @Override
        public boolean next() {
            return left-- > 0;
        }
    }

    private final class Steps implements Matches {
        private List<RelationshipValue> relationships = List.of();
        private Value[] row = {};
        private int position;

        Matches start(Value[] next, List<RelationshipValue> found) {
            row = next;
            relationships = found;
            position = 0;
            return this;
        }

        @Override
        public boolean next() {
            if (position == relationships.size()) {
                return false;
            }
            RelationshipValue step = relationships.get(position++);
            row[relationship] = step;
            if (!into) {
                row[to] = step.otherEnd((NodeValue) row[from]);
            }
            return true;
        }
    }

    /** Goes by ids, and makes handles only for what passes the prefilter and is read. */
    private final class Neighbours implements Function<Value[], Matches>, Matches {
        private final RelationshipCursor cursor;
        private final Function<Entity, long[]> ids;
        private final Prefilter.Selection selection;
        private final Guard guard;
        private final boolean bindsRelationship = relationshipIsRead.getAsBoolean();
        private Value[] row = {};

        Neighbours(IdReader reader, Execution execution) {
            cursor = reader.relationships(direction, types);
            ids = cursor::ids;
            selection = prefilter.open(reader, execution);
            guard = execution.guard();
        }

        @Override
        public Matches apply(Value[] next) {
            row = next;
            cursor.moveTo((NodeValue) next[from]);
            selection.clear();
            return this;
        }

        @Override
        public boolean next() {
            while (!selection.hasNext()) {
                int size = cursor.nextBatch();
                if (size == 0) {
                    return false;
                }
                guard.poll();
                selection.select(row, size, ids);
            }
            int position = selection.next();
            row[to] = cursor.neighbour(position);
            if (bindsRelationship) {
                row[relationship] = cursor.relationship(position);
            }
            return true;
        }

        @Override
        public boolean isPrefiltered() {
            return selection.isDecided();
        }
    }
}
