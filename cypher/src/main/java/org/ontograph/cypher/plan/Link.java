package org.ontograph.cypher.plan;

import java.util.List;
import org.ontograph.cypher.graph.Direction;

/** One relationship of a pattern, as it is followed. Any type will do when there are none. */
public record Link(String relationship, Direction direction, List<String> types) implements Traversal {
    @Override
    public List<Link> links() {
        return List.of(this);
    }

    @Override
    public Link reversed() {
        return new Link(relationship, direction.reversed(), types);
    }
}
