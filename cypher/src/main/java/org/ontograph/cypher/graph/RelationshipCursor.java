package org.ontograph.cypher.graph;

import com.carrotsearch.hppc.IntArrayList;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;

/** Goes through the relationships of one node after another, in batches of ids. It makes only the handles that are asked for. */
public interface RelationshipCursor {
    void moveTo(NodeValue node);

    /** Goes on to the node's next batch, and gives its size; 0 when there is none, and from then on. */
    int nextBatch();

    /** Of the batch's relationships, or of their far ends. The array may be longer than the batch. */
    long[] ids(Entity entity);

    RelationshipValue relationship(int position);

    NodeValue neighbour(int position);

    /**
     * Unselects the nodes to which the present one is known to have no relationship; see {@link IdReader}. To be called before
     * the first batch.
     */
    void retainNeighbours(long[] nodes, IntArrayList selection);
}
