package org.ontograph.compat.path;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;

/** The relationships that a filter allows, read for many nodes at once and kept for the rest of a walk. */
final class AdjacencyCache {
    /** Reads grow with the walk, so that one that ends early has read little in vain. */
    private static final int FEWEST_PER_READ = 32;

    private static final int MOST_PER_READ = 1000;
    private static final int BYTES_PER_RELATIONSHIP = 16;

    private final RelationshipFilter filter;
    private final QueryContext context;
    private final Map<NodeValue, List<RelationshipValue>> known = new HashMap<>();

    AdjacencyCache(RelationshipFilter filter, QueryContext context) {
        this.filter = filter;
        this.context = context;
    }

    /** @param upcoming branches that are likely to be extended next; asked only when the node must be read */
    List<RelationshipValue> of(NodeValue node, Supplier<Stream<TraversalBranch>> upcoming) {
        if (!known.containsKey(node)) {
            List<NodeValue> nodes = Stream.concat(
                            Stream.of(node), upcoming.get().map(TraversalBranch::end))
                    .filter(candidate -> !known.containsKey(candidate))
                    .distinct()
                    .limit(Math.min(MOST_PER_READ, FEWEST_PER_READ + known.size()))
                    .toList();
            List<List<RelationshipValue>> found = filter.expand(context.graph(), nodes);
            for (int i = 0; i < nodes.size(); i++) {
                context.guard()
                        .require((long) BYTES_PER_RELATIONSHIP * found.get(i).size());
                known.put(nodes.get(i), found.get(i));
            }
        }
        return Objects.requireNonNull(known.get(node));
    }
}
