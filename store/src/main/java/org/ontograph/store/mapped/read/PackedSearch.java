package org.ontograph.store.mapped.read;

import com.carrotsearch.hppc.IntArrayList;
import java.util.List;
import org.ontograph.store.mapped.catalog.Endpoint;
import org.ontograph.store.mapped.sql.ElementKey;

/** A breadth-first search within one packed edge table. It works on the table's own numbers for the nodes. */
final class PackedSearch {
    private final PackedEdges edges;
    private final KeyedIds ids;
    private final VisitedNodes visited;
    private int[] frontier = {};

    PackedSearch(PackedEdges edges, KeyedIds ids) {
        this.edges = edges;
        this.ids = ids;
        visited = new VisitedNodes(edges.nodes().size());
    }

    /** @param areSeen whether no step may give them again */
    PackedSearch from(List<ElementKey> starts, boolean areSeen) {
        IntArrayList numbers = new IntArrayList(starts.size());
        for (ElementKey start : starts) {
            int number = ids.numberIn(edges.nodes(), start);
            if (number != NodeNumbering.ABSENT) {
                numbers.add(number);
            }
        }
        frontier = numbers.toArray();
        if (areSeen) {
            visited.addAll(frontier, 0, frontier.length);
        }
        return this;
    }

    /** Goes on to the neighbours that no step has given yet, and gives their ids. */
    long[] step(List<Endpoint.Side> nearEnds) {
        int earlier = visited.size();
        for (Endpoint.Side near : nearEnds) {
            edges.addNeighbours(frontier, near, visited);
        }
        frontier = visited.after(earlier);
        NodeNumbering nodes = edges.nodes();
        boolean sharesIds = ids.adopts(nodes);
        long[] level = new long[frontier.length];
        for (int i = 0; i < level.length; i++) {
            long preferred = nodes.id(frontier[i]);
            level[i] = sharesIds ? preferred : ids.idOf(nodes.key(frontier[i]), preferred);
        }
        return level;
    }
}
