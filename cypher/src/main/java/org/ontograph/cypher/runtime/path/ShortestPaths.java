package org.ontograph.cypher.runtime.path;

import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.ast.PathPattern.Selector;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.plan.Conditions;
import org.ontograph.cypher.plan.Link;
import org.ontograph.cypher.plan.MatchStep;
import org.ontograph.cypher.plan.Route;
import org.ontograph.cypher.plan.Segment;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Entities;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Fanout;
import org.ontograph.cypher.runtime.flow.Matches;
import org.ontograph.cypher.runtime.flow.Operator;
import org.ontograph.cypher.runtime.flow.RowCounts;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.Value;

/**
 * Gives each row the shortest trails along a route. A breadth-first search finds how near each node can be; trails are
 * then walked back from each target, one length after another, only through nodes that are near enough.
 */
public final class ShortestPaths implements Operator {
    private final CompiledRoute forwards;
    private final CompiledRoute backwards;
    private final int from;
    private final int to;
    private final boolean into;
    private final Evaluator wanted;
    private final boolean countsGroups;
    private final boolean refusesLoops;
    private final Evaluator condition;

    /** The route's only link, if it has just one. */
    private final @Nullable Link onlyLink;

    private final boolean searchesFromBothEnds;

    public ShortestPaths(MatchStep.Shortest step, Compilation compilation) {
        Route route = step.route();
        Segment first = route.segments().get(0);
        Selector.Kind kind = step.selector().kind();
        forwards = new CompiledRoute(route, step.into(), compilation);
        backwards = new CompiledRoute(route.reversed(), true, compilation);
        from = compilation.slot(route.first());
        to = compilation.slot(route.last());
        into = step.into();
        wanted = compilation.evaluator(step.selector().count());
        countsGroups = kind == Selector.Kind.SHORTEST_GROUPS || kind == Selector.Kind.ALL_SHORTEST_PATHS_FUNCTION;
        refusesLoops = first.rounds().min() > 0
                && (kind == Selector.Kind.SHORTEST_PATH_FUNCTION || kind == Selector.Kind.ALL_SHORTEST_PATHS_FUNCTION);
        condition = compilation.evaluator(Conditions.all(step.conditions()));
        onlyLink = route.segments().size() == 1 && first.links().size() == 1
                ? first.links().get(0)
                : null;
        searchesFromBothEnds = into
                && first.rounds().min() <= 1
                && first.conditions().isEmpty()
                && step.conditions().isEmpty();
    }

    @Override
    public Rows open(Rows input, Arguments arguments) {
        Execution execution = arguments.execution();
        Neighbourhood neighbourhood = new Neighbourhood(execution.graph(), 0);
        Rows present = into ? Entities.havingNodes(input, from, to) : Entities.havingNodes(input, from);
        BidirectionalSearch fromBothEnds = searchesFromBothEnds && onlyLink != null
                ? new BidirectionalSearch(onlyLink, forwards.longest(), execution)
                : null;
        return Fanout.perRow(present, arguments, row -> {
            NodeValue source = (NodeValue) row[from];
            long count = RowCounts.evaluate("SHORTEST", wanted, 1, arguments);
            if (count == 1 && fromBothEnds != null && !source.equals(row[to])) {
                return meet(fromBothEnds, row, neighbourhood, execution);
            }
            return new Search(source, count, row, neighbourhood, execution);
        });
    }

    private Matches meet(BidirectionalSearch search, Value[] row, Neighbourhood neighbourhood, Execution execution) {
        NodeValue source = (NodeValue) row[from];
        Corridor corridor =
                search.between(source, (NodeValue) row[to], !countsGroups).orElse(null);
        if (corridor == null) {
            return Matches.NONE;
        }
        TrailEnumerator trails = new TrailEnumerator(forwards, source, row, neighbourhood, corridor, execution);
        return countsGroups ? trails : Matches.first(trails);
    }

    /** The matches of one row, target by target. */
    private final class Search implements Matches {
        private final NodeValue source;
        private final long count;
        private final Value[] row;
        private final Neighbourhood neighbourhood;
        private final Execution execution;
        private final BreadthFirstSearch distances;
        private int targetsTaken;
        private Matches current = Matches.NONE;

        Search(NodeValue source, long count, Value[] row, Neighbourhood neighbourhood, Execution execution) {
            this.count = count;
            this.source = source;
            this.row = row;
            this.neighbourhood = neighbourhood;
            this.execution = execution;
            this.distances = new BreadthFirstSearch(forwards, source, row, execution);
            if (refusesLoops && (into ? source.equals(row[to]) : forwards.stopAt(1, source, row, execution))) {
                throw Status.EXECUTION_FAILED.exception("The shortest path algorithm does not work when the start and"
                        + " end nodes are the same. Require them to differ, or allow a length of 0.");
            }
        }

        @Override
        public boolean next() {
            while (!current.next()) {
                NodeValue target = nextTarget();
                if (target == null) {
                    return false;
                }
                row[to] = target;
                current = lacksCycle(target) ? Matches.NONE : new Deepening(target);
            }
            return true;
        }

        private @Nullable NodeValue nextTarget() {
            if (into) {
                NodeValue target = (NodeValue) row[to];
                return targetsTaken++ == 0 && growUntil(() -> distances.toTarget(target) != BreadthFirstSearch.UNKNOWN)
                        ? target
                        : null;
            }
            List<NodeValue> targets = distances.targets();
            if (targetsTaken == targets.size()) {
                if (!growUntil(() -> targetsTaken < targets.size())) {
                    return null;
                }
                neighbourhood.expectAtStart(targets.subList(targetsTaken, targets.size()));
            }
            return targets.get(targetsTaken++);
        }

        private boolean growUntil(BooleanSupplier enough) {
            while (!enough.getAsBoolean()) {
                if (!distances.grow()) {
                    return false;
                }
            }
            return true;
        }

        /** The search finds its own source by going there and back, and walking every trail would then be in vain. */
        private boolean lacksCycle(NodeValue target) {
            return target.equals(source)
                    && forwards.mode() == PathPattern.Mode.TRAIL
                    && onlyLink != null
                    && onlyLink.direction() == Direction.BOTH
                    && forwards.segment(0).rounds().min() > 0
                    && !Cycles.passThrough(source, onlyLink, forwards.longest(), neighbourhood, execution);
        }

        /** The trails to one target, shortest first, until there are enough or no longer one can exist. */
        private final class Deepening implements Matches, TrailEnumerator.Pruning {
            private final NodeValue target;
            private int length;
            private Matches trails = Matches.NONE;
            private boolean mayBeLonger = true;
            private boolean foundAtLength;
            private long found;

            Deepening(NodeValue target) {
                this.target = target;
                this.length = distances.toTarget(target) - 1;
            }

            @Override
            public boolean next() {
                while (countsGroups || found < count) {
                    if (!trails.next()) {
                        if (!lengthen()) {
                            return false;
                        }
                    } else if (condition.holds(row, execution)) {
                        found += countsGroups && foundAtLength ? 0 : 1;
                        foundAtLength = true;
                        return true;
                    }
                }
                return false;
            }

            private boolean lengthen() {
                boolean mustStay = forwards.mode() == PathPattern.Mode.ACYCLIC && target.equals(source);
                if (found >= count || !mayBeLonger || length >= (mustStay ? 0 : forwards.longest())) {
                    return false;
                }
                length++;
                growUntil(() -> distances.depth() >= length);
                mayBeLonger = false;
                foundAtLength = false;
                trails = new TrailEnumerator(backwards, target, row, neighbourhood, this, execution);
                return true;
            }

            @Override
            public boolean allows(NodeValue node, int segment, int link, int steps) {
                int mirrored = forwards.size() - 1 - segment;
                int distance =
                        distances.to(node, mirrored, forwards.segment(mirrored).size() - 1 - link);
                if (distance != BreadthFirstSearch.UNKNOWN && steps + distance <= length) {
                    return true;
                }
                mayBeLonger |= distance != BreadthFirstSearch.UNKNOWN || !distances.isComplete();
                return false;
            }

            @Override
            public boolean accepts(NodeValue end, int steps) {
                return steps == length && end.equals(source);
            }
        }
    }
}
