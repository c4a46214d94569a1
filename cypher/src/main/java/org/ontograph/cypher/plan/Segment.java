package org.ontograph.cypher.plan;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Expression;
import org.ontograph.cypher.ast.PathPattern;
import org.ontograph.cypher.ast.PathPattern.Bounds;

/**
 * A chain of links that is repeated. Its nodes and links name the entities of one round, which the conditions are about. A condition that names one of its lists is about the rounds so far.
 *
 * @param backwards whether it is followed against the order of the text, which its lists keep
 */
public record Segment(
        List<String> nodes,
        List<Link> links,
        List<Expression> conditions,
        Bounds rounds,
        PathPattern.Mode mode,
        Lists lists,
        boolean backwards)
        implements Traversal {

    /**
     * The lists that a match binds.
     *
     * @param trail the variable for all its relationships; null when nobody reads it
     * @param groups for a variable of one round, the variable that lists it for every round
     */
    public record Lists(@Nullable String trail, Map<String, String> groups) {
        public static final Lists NONE = new Lists(null, Map.of());

        public Lists retain(Set<String> read) {
            Map<String, String> kept = new LinkedHashMap<>(groups);
            kept.values().retainAll(read);
            return new Lists(trail != null && read.contains(trail) ? trail : null, kept);
        }
    }

    public Segment {
        if (links.isEmpty() || nodes.size() != links.size() + 1) {
            throw new IllegalArgumentException("A segment has a node on each side of each link");
        }
    }

    @Override
    public Segment reversed() {
        List<Link> turned = links.stream().map(Link::reversed).toList();
        return new Segment(Route.reverse(nodes), Route.reverse(turned), conditions, rounds, mode, lists, !backwards);
    }

    public Segment withConditions(List<Expression> replacement) {
        return new Segment(nodes, links, List.copyOf(replacement), rounds, mode, lists, backwards);
    }

    public Segment withLists(Lists replacement) {
        return new Segment(nodes, links, conditions, rounds, mode, replacement, backwards);
    }

    /** The variables of one round. */
    public List<String> roundVariables() {
        return Stream.concat(nodes.stream(), links.stream().map(Link::relationship))
                .toList();
    }

    public List<String> variables() {
        List<String> all = new ArrayList<>(roundVariables());
        all.addAll(lists.groups().values());
        if (lists.trail() != null) {
            all.add(lists.trail());
        }
        return all;
    }
}
