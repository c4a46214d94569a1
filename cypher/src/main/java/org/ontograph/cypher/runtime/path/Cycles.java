package org.ontograph.cypher.runtime.path;

import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.ArrayList;
import java.util.List;
import org.ontograph.cypher.plan.Link;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;

/** Finds whether a trail without a direction leads from a node back to it. */
final class Cycles {
    /** How a node was first reached: how far away, and by which of the start's relationships. */
    private record Arrival(int depth, long branch) {}

    private Cycles() {}

    /** There is such a trail where two branches of a breadth-first search touch. */
    static boolean passThrough(
            NodeValue start, Link link, long longest, Neighbourhood neighbourhood, Execution execution) {
        LongObjectHashMap<Arrival> arrivals = new LongObjectHashMap<>();
        List<NodeValue> frontier = new ArrayList<>();
        for (RelationshipValue step : neighbourhood.around(start, link, 0)) {
            NodeValue node = step.otherEnd(start);
            boolean twice = arrivals.put(node.id(), new Arrival(1, step.id())) != null;
            if ((node.id() == start.id() && longest >= 1) || (twice && longest >= 2)) {
                return true;
            }
            frontier.add(node);
        }
        for (int depth = 1; frontier.size() > (depth == 1 ? 1 : 0) && 2L * depth + 1 <= longest; depth++) {
            List<NodeValue> next = new ArrayList<>();
            for (NodeValue from : frontier) {
                execution.guard().poll();
                long branch = arrivals.get(from.id()).branch();
                for (RelationshipValue step : neighbourhood.around(from, link, depth)) {
                    NodeValue to = step.otherEnd(from);
                    Arrival earlier = arrivals.get(to.id());
                    if (earlier != null && earlier.branch() != branch && depth + 1L + earlier.depth() <= longest) {
                        return true;
                    }
                    if (earlier == null && to.id() != start.id()) {
                        arrivals.put(to.id(), new Arrival(depth + 1, branch));
                        next.add(to);
                    }
                }
            }
            frontier = next;
        }
        return false;
    }
}
