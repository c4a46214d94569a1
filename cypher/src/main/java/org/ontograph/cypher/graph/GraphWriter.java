package org.ontograph.cypher.graph;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.Value;

/**
 * Writes to a graph. Each shows at once on the entity's handles, and is sent with others, as a set, before the next
 * read or at {@link #finish}. Changing an entity locks it first. Nothing here counts: the operators keep a statement's counters.
 */
public interface GraphWriter {
    /** Properties must not be Cypher's null; a value that cannot be stored is a TypeError. */
    NodeValue createNode(List<String> labels, Map<String, Value> properties);

    RelationshipValue createRelationship(NodeValue start, String type, NodeValue end, Map<String, Value> properties);

    /** What a value becomes when it is stored under a key of an entity with these labels, or this type. */
    Value asStored(List<String> labelsOrType, String key, Value value);

    /** Sets a property, or removes it when the value is Cypher's null. */
    void setProperty(EntityValue entity, String key, Value value);

    /** Whether the label was not there before. */
    boolean addLabel(NodeValue node, String label);

    /** Whether the label was there before. */
    boolean removeLabel(NodeValue node, String label);

    /** Whether the entity was not deleted before. A node must have lost its relationships by {@link #finish}. */
    boolean delete(EntityValue entity);

    /** Deletes every relationship of the nodes, and tells how many that were. */
    long detach(List<NodeValue> nodes);

    /**
     * Locks entities against other writers until the transaction ends. Every later read, of any entity, sees what was
     * committed by then. An entity that another transaction has deleted counts as deleted, and reads as empty.
     */
    void lock(List<? extends EntityValue> entities);

    /** The same, for entities that are about to be deleted. */
    void lockForDeletion(List<? extends EntityValue> entities);

    /**
     * The same, for nodes between which a relationship is merged. False if a look for it, taken since the last lock, need
     * not be repeated.
     */
    boolean lockEnds(List<NodeValue> nodes);

    /**
     * Runs a merge, which looks for nodes and creates the missing ones, and claims their unique keys. If another
     * transaction turns out to have got one first, the merge's writes are undone and it runs again. It must not delete.
     */
    <T> T claiming(Supplier<T> merge);

    /** Sends what is pending and checks what must hold when a statement or an inner transaction ends. */
    void finish();

    /** Runs work, and {@link #finish}, so that a failure undoes that work alone. The failure is thrown on. */
    void atomically(Runnable work);
}
