package org.ontograph.compat.path;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;

/** Dijkstra's search from one node. It passes through a node once for each path that is wanted. */
final class DijkstraSearch {
    /** A path without a weight costs NaN, which ranks after every number. */
    record Route(TraversalBranch branch, double cost) {
        static final Comparator<Route> BY_COST = Comparator.comparingDouble(Route::cost);

        /** This route, and then one that came to the same node from the other end. */
        Route joinedWith(Route back) {
            List<RelationshipValue> steps = back.branch().toPath().relationships();
            TraversalBranch whole = branch;
            for (int i = steps.size() - 1; i >= 0; i--) {
                whole = whole.along(steps.get(i));
            }
            return new Route(whole, cost + back.cost());
        }
    }

    private final AdjacencyCache adjacency;
    private final ToDoubleFunction<RelationshipValue> weight;
    private final long wanted;
    private final Guard guard;
    private final PriorityQueue<Route> queue = new PriorityQueue<>(Route.BY_COST);
    private final Map<NodeValue, Route> cheapest = new HashMap<>();
    private final Map<NodeValue, Long> passes = new HashMap<>();

    DijkstraSearch(
            NodeValue start,
            RelationshipFilter filter,
            ToDoubleFunction<RelationshipValue> weight,
            long wanted,
            QueryContext context) {
        this.adjacency = new AdjacencyCache(filter, context);
        this.weight = weight;
        this.wanted = wanted;
        this.guard = context.guard();
        offer(new Route(TraversalBranch.at(start), 0));
    }

    /** The cheapest paths to a node that repeat no node. */
    List<Route> reach(NodeValue goal) {
        List<Route> found = new ArrayList<>();
        while (!queue.isEmpty() && found.size() < wanted) {
            if (queue.element().branch().end().equals(goal)) {
                found.add(queue.remove());
            } else {
                advance();
            }
        }
        return found;
    }

    /** The cheapest path to where another search starts. Two searches that meet see far fewer nodes than one. */
    Optional<Route> meet(DijkstraSearch backward) {
        Optional<Route> best = through(queue.element().branch().end(), backward);
        while (!queue.isEmpty() && !backward.queue.isEmpty()) {
            double least = queue.element().cost() + backward.queue.element().cost();
            if (best.isPresent() && Double.compare(least, best.get().cost()) >= 0) {
                break;
            }
            List<NodeValue> reached = (queue.size() <= backward.queue.size() ? this : backward).advance();
            best = Stream.concat(best.stream(), reached.stream().flatMap(node -> through(node, backward).stream()))
                    .min(Route.BY_COST);
        }
        return best;
    }

    private Optional<Route> through(NodeValue node, DijkstraSearch backward) {
        Route there = cheapest.get(node);
        Route back = backward.cheapest.get(node);
        return there == null || back == null ? Optional.empty() : Optional.of(there.joinedWith(back));
    }

    /** Extends the cheapest waiting route, and gives the nodes that it leads to. */
    private List<NodeValue> advance() {
        guard.poll();
        guard.require((long) TraversalBranch.BYTES * (queue.size() + cheapest.size()));
        Route route = queue.remove();
        NodeValue node = route.branch().end();
        if (passes.merge(node, 1L, Long::sum) > wanted) {
            return List.of();
        }
        List<NodeValue> reached = new ArrayList<>();
        for (RelationshipValue relationship :
                adjacency.of(node, () -> queue.stream().map(Route::branch))) {
            TraversalBranch next = route.branch().along(relationship);
            if (passes.getOrDefault(next.end(), 0L) < wanted && (wanted == 1 || !next.repeats(TraversalBranch::end))) {
                offer(new Route(next, route.cost() + weight.applyAsDouble(relationship)));
                reached.add(next.end());
            }
        }
        return reached;
    }

    private void offer(Route route) {
        Route known = cheapest.get(route.branch().end());
        boolean improves = known == null || Route.BY_COST.compare(route, known) < 0;
        if (improves) {
            cheapest.put(route.branch().end(), route);
        }
        if (improves || wanted > 1) {
            queue.add(route);
        }
    }
}
