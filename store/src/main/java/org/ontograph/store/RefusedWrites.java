package org.ontograph.store;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.graph.GraphWriter;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.Value;

/** The writes of a graph that has none. Each fails, and names the tables that it would have had to change. */
interface RefusedWrites extends GraphWriter {
    CypherException refusal(Entity entity, List<String> labelsOrType);

    CypherException refusal(EntityValue entity);

    @Override
    default NodeValue createNode(List<String> labels, Map<String, Value> properties) {
        throw refusal(Entity.NODE, labels);
    }

    @Override
    default RelationshipValue createRelationship(
            NodeValue start, String type, NodeValue end, Map<String, Value> properties) {
        throw refusal(Entity.RELATIONSHIP, List.of(type));
    }

    @Override
    default Value asStored(List<String> labelsOrType, String key, Value value) {
        return value;
    }

    @Override
    default void setProperty(EntityValue entity, String key, Value value) {
        throw refusal(entity);
    }

    @Override
    default boolean addLabel(NodeValue node, String label) {
        throw refusal(node);
    }

    @Override
    default boolean removeLabel(NodeValue node, String label) {
        throw refusal(node);
    }

    @Override
    default boolean delete(EntityValue entity) {
        throw refusal(entity);
    }

    @Override
    default long detach(List<NodeValue> nodes) {
        lockForDeletion(nodes);
        return 0;
    }

    /** An entity is locked before it is changed, even to the value that it has. */
    @Override
    default void lock(List<? extends EntityValue> entities) {
        if (!entities.isEmpty()) {
            throw refusal(entities.get(0));
        }
    }

    @Override
    default void lockForDeletion(List<? extends EntityValue> entities) {
        lock(entities);
    }

    @Override
    default boolean lockEnds(List<NodeValue> nodes) {
        return false;
    }

    @Override
    default <T> T claiming(Supplier<T> merge) {
        return merge.get();
    }

    @Override
    default void finish() {}
}
