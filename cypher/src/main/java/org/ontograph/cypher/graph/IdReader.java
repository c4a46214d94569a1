package org.ontograph.cypher.graph;

import com.carrotsearch.hppc.IntArrayList;
import java.util.List;
import org.ontograph.cypher.value.Value;

/**
 * Reads a graph in memory by ids, for a statement that does not write. It loads only what pays, and leaves the rest to the
 * database. A selection lists, ascending, the positions in an array of ids that are still candidates.
 */
public interface IdReader {
    Topology.Adjacency adjacency(Direction direction, List<String> types);

    RelationshipCursor relationships(Direction direction, List<String> types);

    /** Unselects the nodes that are known to lack a label, and tells whether all the others are known to have it. */
    boolean retainLabelled(String label, long[] nodes, IntArrayList selection);

    /** The same for a comparison. It knows nothing of a property that is absent, or of another type than the operand. */
    boolean retainComparing(PropertyComparison comparison, Value operand, long[] ids, IntArrayList selection);

    /** The same for a property's being there or not. */
    boolean retainHaving(PropertyPresence presence, long[] ids, IntArrayList selection);
}
