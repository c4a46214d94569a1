package org.ontograph.cypher.planner.join;

import java.util.List;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.plan.Connection;
import org.ontograph.cypher.plan.Link;

/** What is to be matched, in no order. Both ends of each connection are among the nodes. */
public record Pattern(List<String> nodes, List<Connection> connections, List<Expression> conditions) {
    public Pattern {
        nodes = List.copyOf(nodes);
        connections = List.copyOf(connections);
        conditions = List.copyOf(conditions);
    }

    /** Whether one order is the best for any data, so that a lookup need not wait for statistics. */
    public boolean hasObviousOrder(PatternInput input, JoinContext context) {
        AccessPaths paths = new AccessPaths(conditions, context);
        List<String> unbound = nodes.stream().filter(input.isBound().negate()).toList();
        if (connections.isEmpty()) {
            return unbound.size() <= 1 || unbound.stream().allMatch(node -> paths.isIndexed(node, input));
        }
        if (connections.size() > 1 || nodes.size() > 2) {
            return false;
        }
        if (unbound.isEmpty()) {
            return connections.get(0).traversal() instanceof Link;
        }
        List<String> open = unbound.stream()
                .filter(node -> !paths.isIdentified(node, input))
                .toList();
        return open.size() == 1 && nodes.size() == 2 && !paths.hasSeek(open.get(0), input);
    }
}
