package org.ontograph.cypher.graph;

import java.util.List;
import java.util.Optional;

/** Reads ranges of the indexes on properties. */
public interface RangeReader {
    /**
     * For each range, the ids of the entities whose indexed property is in it, and perhaps of a few more. It is empty
     * where the index is of no use: for bounds that it cannot order, or for too many entities to list.
     */
    List<Optional<long[]>> idsInRanges(Entity entity, String labelOrType, String key, List<ValueRange> ranges);
}
