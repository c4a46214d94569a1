package org.ontograph.cypher.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.ontograph.cypher.ast.Expression;

/** A whole path pattern: segments, with a stop before and after each. */
public record Route(List<Stop> stops, List<Segment> segments) {
    /** A node between segments, and what it must meet. */
    public record Stop(String node, List<Expression> conditions) {}

    public Route {
        if (stops.size() != segments.size() + 1) {
            throw new IllegalArgumentException("A route has a stop on each side of each segment");
        }
    }

    public String first() {
        return stops.get(0).node();
    }

    public String last() {
        return stops.get(segments.size()).node();
    }

    public Route reversed() {
        return new Route(
                reverse(stops), reverse(segments.stream().map(Segment::reversed).toList()));
    }

    static <T> List<T> reverse(List<T> items) {
        List<T> reversed = new ArrayList<>(items);
        Collections.reverse(reversed);
        return reversed;
    }
}
