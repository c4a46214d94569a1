package org.ontograph.compat.path;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.ontograph.compat.call.Config;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;

/** One walk from some start nodes, breadth or depth first, under an expansion's config. */
final class Traversal {
    private final PathRules rules;
    private final Predicate<TraversalBranch> unique;
    private final boolean breadthFirst;
    private final long limit;
    private final Guard guard;
    private final List<TraversalBranch> results = new ArrayList<>();
    private long reserved;

    Traversal(Config config, Uniqueness uniqueness, QueryContext context) {
        rules = new PathRules(config, context);
        unique = uniqueness.newTest();
        breadthFirst = config.flag("bfs", true);
        long most = config.integer("limit", -1);
        limit = most < 0 ? Long.MAX_VALUE : most;
        guard = context.guard();
    }

    List<TraversalBranch> from(List<NodeValue> starts) {
        Deque<TraversalBranch> pending = new ArrayDeque<>();
        offer(starts.stream().map(TraversalBranch::at).toList(), pending);
        while (!pending.isEmpty() && results.size() < limit) {
            TraversalBranch branch = pending.removeFirst();
            if (breadthFirst || visit(branch)) {
                List<RelationshipValue> next = rules.after(branch.length()).of(branch.end(), pending::stream);
                offer(
                        next.stream()
                                .filter(step -> !step.equals(branch.last()))
                                .map(branch::along)
                                .toList(),
                        pending);
            }
        }
        guard.release(reserved);
        return results;
    }

    /** Breadth first, a branch is judged at once, so that only those to be extended wait and are read ahead. */
    private void offer(List<TraversalBranch> branches, Deque<TraversalBranch> pending) {
        if (breadthFirst) {
            branches.stream().filter(this::visit).forEach(pending::addLast);
        } else {
            for (int i = branches.size() - 1; i >= 0; i--) {
                pending.addFirst(branches.get(i));
            }
        }
    }

    /** Keeps the branch if it is a result, and tells whether to extend it. */
    private boolean visit(TraversalBranch branch) {
        guard.poll();
        if (results.size() >= limit || !unique.test(branch)) {
            return false;
        }
        Evaluation verdict = rules.judge(branch);
        long bytes = TraversalBranch.BYTES + (verdict.included() ? (long) Long.BYTES * branch.length() : 0);
        guard.reserve(bytes);
        reserved += bytes;
        if (verdict.included()) {
            results.add(branch);
        }
        return verdict.continued();
    }
}
