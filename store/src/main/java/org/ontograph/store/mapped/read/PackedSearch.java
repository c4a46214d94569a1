package org.ontograph.store.mapped.read;

import com.carrotsearch.hppc.IntArrayList;
import java.util.BitSet;
import java.util.List;
import org.ontograph.store.mapped.catalog.Endpoint;
import org.ontograph.store.mapped.sql.ElementKey;

/** A breadth-first search within one packed edge table. It works on the table's own numbers for the nodes. */
final class PackedSearch {
    private final PackedEdges edges;
    private final KeyedIds ids;
    private final BitSet seen = new BitSet();
    private IntArrayList frontier = new IntArrayList();

    PackedSearch(PackedEdges edges, KeyedIds ids) {
        this.edges = edges;
        this.ids = ids;
    }

    /** @param areSeen whether no step may give them again */
    PackedSearch from(List<ElementKey> starts, boolean areSeen) {
        frontier = new IntArrayList(starts.size());
        for (ElementKey start : starts) {
            int number = ids.numberIn(edges.nodes(), start);
            if (number != NodeNumbering.ABSENT) {
                frontier.add(number);
                seen.set(number, areSeen || seen.get(number));
            }
        }
        return this;
    }

    /** Goes on to the neighbours that no step has given yet, and gives their ids. */
    long[] step(List<Endpoint.Side> nearEnds) {
        IntArrayList found = new IntArrayList();
        for (Endpoint.Side near : nearEnds) {
            edges.addNeighbours(frontier, near, seen, found);
        }
        frontier = found;
        NodeNumbering nodes = edges.nodes();
        boolean sharesIds = ids.adopts(nodes);
        long[] level = new long[found.size()];
        for (int i = 0; i < level.length; i++) {
            long preferred = nodes.id(found.get(i));
            level[i] = sharesIds ? preferred : ids.idOf(nodes.key(found.get(i)), preferred);
        }
        return level;
    }
}
