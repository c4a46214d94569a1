package org.ontograph.store.mapped.read;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.store.mapped.catalog.Endpoint;
import org.ontograph.store.mapped.sql.ElementKey;

final class MappedRelationship extends MappedEntity implements RelationshipValue {
    private @Nullable NodeValue start;
    private @Nullable NodeValue end;

    MappedRelationship(HandleBatch batch, ElementKey key) {
        super(batch, key);
    }

    @Override
    public String type() {
        return table().labels().get(0);
    }

    @Override
    public NodeValue start() {
        return start != null ? start : loadedEnd(Endpoint.Side.SOURCE);
    }

    @Override
    public NodeValue end() {
        return end != null ? end : loadedEnd(Endpoint.Side.TARGET);
    }

    /** Keeps the ends that it has, since those may have their data already. */
    void offerEnds(NodeValue source, NodeValue target) {
        start = requireNonNullElse(start, source);
        end = requireNonNullElse(end, target);
    }

    private NodeValue loadedEnd(Endpoint.Side side) {
        row();
        NodeValue node = side == Endpoint.Side.SOURCE ? start : end;
        if (node == null) {
            throw Status.ENTITY_NOT_FOUND.exception(
                    "The relationship " + elementId() + " was deleted while the statement ran.");
        }
        return node;
    }
}
