package org.ontograph.cypher.runtime.path;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.plan.Link;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.value.NodeValue;

/** Searches from two different nodes towards each other, to find which nodes lie on the shortest paths between them. */
final class BidirectionalSearch {
    private final Link link;
    private final long longest;
    private final Execution execution;
    private @Nullable SearchSide forwards;
    private @Nullable SearchSide backwards;

    BidirectionalSearch(Link link, long longest, Execution execution) {
        this.link = link;
        this.longest = longest;
        this.execution = execution;
    }

    /**
     * Empty if no path is short enough. An end that the search before had too goes on from what that one has seen.
     *
     * @param onePath whether the nodes of a single path are enough
     */
    Optional<Corridor> between(NodeValue source, NodeValue target, boolean onePath) {
        SearchSide from = sideOf(source, link.direction(), forwards);
        SearchSide to = sideOf(target, link.direction().reversed(), backwards);
        // Two sides that have both gone some way may have passed each other.
        to = from.depth() > 0 && to.depth() > 0
                ? sideOf(target, link.direction().reversed(), null)
                : to;
        forwards = from;
        backwards = to;
        int most = onePath ? 1 : Integer.MAX_VALUE;
        long[] met =
                LongStream.of(source.id(), target.id()).filter(seenBy(from, to)).toArray();
        while (met.length == 0 && from.depth() + to.depth() < longest && !from.isExhausted() && !to.isExhausted()) {
            execution.guard().poll();
            met = from.orCheaper(to).equals(from) ? from.grow(to, most) : to.grow(from, most);
        }
        if (met.length == 0) {
            return Optional.empty();
        }
        List<long[]> positions = wayBack(from, met, most);
        Collections.reverse(positions);
        positions.add(met);
        positions.addAll(wayBack(to, met, most));
        return Optional.of(new Corridor(positions, link, execution.graph()));
    }

    private SearchSide sideOf(NodeValue end, Direction direction, @Nullable SearchSide earlier) {
        SearchSide side = earlier != null && earlier.origin() == end.id()
                ? earlier
                : new SearchSide(end.id(), direction, link.types(), execution);
        side.beginSearch();
        return side;
    }

    private static LongPredicate seenBy(SearchSide one, SearchSide other) {
        return node -> one.depthOf(node) != SearchSide.UNSEEN && other.depthOf(node) != SearchSide.UNSEEN;
    }

    /** The nodes by which a side came to those where the two met, level by level down to its origin. */
    private static List<long[]> wayBack(SearchSide side, long[] met, int most) {
        List<long[]> levels = new ArrayList<>();
        int depth = side.depthOf(met[0]);
        long[] level = met;
        for (int at = depth == SearchSide.UNSEEN ? side.depth() : depth - 1; at >= 0; at--) {
            level = side.predecessors(level, at, most);
            levels.add(level);
        }
        return levels;
    }
}
