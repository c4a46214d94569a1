package org.ontograph.cypher.runtime.path;

import java.util.List;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.plan.Conditions;
import org.ontograph.cypher.plan.Route;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.Value;

/** A route compiled for following it from its first stop. */
final class CompiledRoute {
    private final int[] stops;
    private final boolean endIsBound;
    private final PathPattern.Mode mode;
    private final Evaluator[] stopConditions;
    private final List<CompiledSegment> segments;

    /** @param endIsBound whether the row has the last stop's node already, which the steps' conditions may then read */
    CompiledRoute(Route route, boolean endIsBound, Compilation compilation) {
        this.endIsBound = endIsBound;
        mode = route.segments().get(0).mode();
        stops = compilation.slots(route.stops().stream().map(Route.Stop::node).toList());
        stopConditions = compilation.evaluators(route.stops().stream()
                .map(stop -> Conditions.all(stop.conditions()))
                .toList());
        segments = route.segments().stream()
                .map(segment -> new CompiledSegment(segment, compilation))
                .toList();
    }

    PathPattern.Mode mode() {
        return mode;
    }

    int size() {
        return segments.size();
    }

    CompiledSegment segment(int index) {
        return segments.get(index);
    }

    /** Binds a stop to a node, and tells whether the node may be there. */
    boolean stopAt(int stop, NodeValue node, Value[] row, Execution execution) {
        if (!endIsBound || stop < segments.size()) {
            row[stops[stop]] = node;
        }
        return stopConditions[stop].holds(row, execution);
    }

    /** The most relationships that a match can have. */
    long longest() {
        return segments.stream()
                .mapToLong(segment -> (long) segment.rounds().max() * segment.size())
                .sum();
    }
}
