package org.ontograph.cypher.runtime.count;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.plan.CountedPattern.Edge;

/** One or more edges of a pattern that are taken to be the same relationship, between the nodes of the first. */
record MergedEdge(int from, int to, Direction direction, List<String> types, List<Member> members) {
    /** @param isReversed whether the edge starts where the merged one ends */
    record Member(int edge, boolean isReversed) {}

    static MergedEdge of(int index, Edge edge) {
        return new MergedEdge(
                edge.from(), edge.to(), edge.direction(), edge.link().types(), List.of(new Member(index, false)));
    }

    boolean has(int edge) {
        return members.stream().anyMatch(member -> member.edge() == edge);
    }

    MergedEdge reversed() {
        return new MergedEdge(
                to,
                from,
                direction.reversed(),
                types,
                members.stream()
                        .map(member -> new Member(member.edge(), !member.isReversed()))
                        .toList());
    }

    /** The relationships that are of both, start on start; none if their types or their directions rule that out. */
    Optional<MergedEdge> and(MergedEdge other) {
        List<String> common = new ArrayList<>(types.isEmpty() ? other.types : types);
        if (!other.types.isEmpty() && common.retainAll(other.types) && common.isEmpty()) {
            return Optional.empty();
        }
        if (direction != Direction.BOTH && other.direction == direction.reversed()) {
            return Optional.empty();
        }
        List<Member> all = new ArrayList<>(members);
        all.addAll(other.members);
        return Optional.of(
                new MergedEdge(from, to, direction == Direction.BOTH ? other.direction : direction, common, all));
    }
}
