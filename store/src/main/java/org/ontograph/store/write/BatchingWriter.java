package org.ontograph.store.write;

import com.carrotsearch.hppc.LongHashSet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.graph.GraphWriter;
import org.ontograph.cypher.graph.IdSet;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.Storable;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.catalog.GraphCatalog;
import org.ontograph.store.catalog.Ontology;
import org.ontograph.store.catalog.TokenNames;
import org.ontograph.store.entity.Entities;
import org.ontograph.store.entity.Handles;
import org.ontograph.store.write.PendingWrites.Patch;

/** Locks what is written, shows each write on the entity's handles at once, and leaves it in the outbox. */
public final class BatchingWriter implements GraphWriter {
    private final WriteScope scope;
    private final Entities entities;
    private final Handles handles;
    private final Outbox outbox;
    private final RowLocks locks;
    private final WriteStatements statements;
    private boolean inExplicitTransaction;

    public BatchingWriter(WriteScope scope) {
        this.scope = scope;
        entities = scope.entities();
        handles = entities.newHandles();
        statements = new WriteStatements(scope.sql(), scope.catalog().get(), scope.rowSecurity());
        locks = new RowLocks(scope, statements);
        outbox = new Outbox(scope, statements, locks);
    }

    @Override
    public NodeValue createNode(List<String> labels, Map<String, Value> properties) {
        labels.forEach(TokenNames::checkLabelOrType);
        List<String> allLabels = ontology().withAncestors(labels);
        Map<String, Value> stored = storable(allLabels, properties);
        long id = scope.nodeIds().next(scope.sql());
        entities.nodes().create(id, allLabels, stored);
        entities.labelOrder().noteCreated(allLabels);
        NodeValue node = handles.node(id);
        outbox.nodes().created.add(node);
        outbox.nodes().labels.addAll(allLabels);
        outbox.added(footprint(stored));
        return node;
    }

    @Override
    public RelationshipValue createRelationship(
            NodeValue start, String type, NodeValue end, Map<String, Value> properties) {
        TokenNames.checkLabelOrType(type);
        requireLive(start);
        requireLive(end);
        Map<String, Value> stored = storable(List.of(type), properties);
        long id = scope.relationshipIds().next(scope.sql());
        entities.relationships().create(id, List.of(), stored);
        RelationshipValue relationship = handles.relationship(id, start, type, end, null);
        outbox.relationships().created.add(relationship);
        outbox.added(footprint(stored));
        return relationship;
    }

    @Override
    public Value asStored(List<String> labelsOrType, String key, Value value) {
        return DeclaredValues.convert(ontology(), () -> labelsOrType, key, value);
    }

    @Override
    public void setProperty(EntityValue entity, String key, Value value) {
        lockToChange(entity);
        if (entity.isDeleted()) {
            return;
        }
        Value stored = storable(
                () -> entity instanceof NodeValue node
                        ? node.unorderedLabels()
                        : List.of(((RelationshipValue) entity).type()),
                key,
                value);
        entities.tableOf(entity).edit(entity.id()).setProperty(key, stored);
        Patch<?> patch = entity instanceof NodeValue node
                ? outbox.nodes().patch(node)
                : outbox.relationships().patch((RelationshipValue) entity);
        if (patch != null) {
            patch.properties.put(key, stored);
            outbox.pendingOf(entity).keys.add(key);
        }
        outbox.added(Footprint.of(stored));
    }

    @Override
    public boolean addLabel(NodeValue node, String label) {
        TokenNames.checkLabelOrType(label);
        lockToChange(node);
        requireNotVanished(node);
        if (node.isDeleted() || node.hasLabel(label)) {
            return false;
        }
        List<String> labels = new ArrayList<>(node.unorderedLabels());
        labels.add(label);
        entities.labelOrder().noteAdded(label);
        relabel(node, ontology().withAncestors(labels));
        if (ontology().types().containsKey(label)) {
            node.properties().forEach((key, value) -> {
                if (asStored(node.unorderedLabels(), key, value).kind() != value.kind()) {
                    setProperty(node, key, value);
                }
            });
        }
        return true;
    }

    @Override
    public boolean removeLabel(NodeValue node, String label) {
        lockToChange(node);
        requireNotVanished(node);
        if (!node.hasLabel(label)) {
            return false;
        }
        relabel(
                node,
                node.unorderedLabels().stream()
                        .filter(kept -> !kept.equals(label))
                        .toList());
        return true;
    }

    @Override
    public boolean delete(EntityValue entity) {
        requireStored(entity);
        if (entity.isDeleted()) {
            return false;
        }
        // Deletions are sent first, so whatever they must follow goes now.
        if (outbox.pendingOf(entity).isCreated(entity.id())
                || (entity instanceof NodeValue
                        && !outbox.relationships().created.isEmpty())) {
            outbox.flush();
        }
        entities.tableOf(entity).markDeleted(entity.id());
        outbox.pendingOf(entity).delete(entity.id());
        outbox.added(0);
        return true;
    }

    @Override
    public long detach(List<NodeValue> nodes) {
        nodes.forEach(BatchingWriter::requireStored);
        long[] ids = nodes.stream().mapToLong(NodeValue::id).distinct().toArray();
        return ids.length == 0 ? 0 : outbox.detach(ids);
    }

    @Override
    public void lock(List<? extends EntityValue> toLock) {
        locks.acquire(toLock, RowLocks.Purpose.CHANGE);
    }

    @Override
    public void lockForDeletion(List<? extends EntityValue> toLock) {
        locks.acquire(toLock, RowLocks.Purpose.DELETION);
    }

    @Override
    public boolean lockEnds(List<NodeValue> nodes) {
        return locks.acquire(nodes, RowLocks.Purpose.MERGE_BETWEEN);
    }

    @Override
    public <T> T claiming(Supplier<T> merge) {
        return outbox.claiming(merge);
    }

    /** What was created or changed since the last {@link #finish}, and is therefore locked. */
    public IdSet written(Entity entity) {
        return outbox.written(entity);
    }

    /** Whether anything is pending but changes of properties and labels. */
    public boolean changesTopology() {
        return Stream.of(outbox.nodes(), outbox.relationships())
                .anyMatch(pending -> pending.size() > pending.patches.size());
    }

    /** Whether a search for nodes by their properties has to see what is pending. A policy may hide them for any of it. */
    public boolean mayAlterSeek(List<String> labels, List<String> keys) {
        return scope.rowSecurity() || outbox.nodes().mayAlterSeek(labels, keys);
    }

    /** Sends what is pending, so that SQL sees it. */
    public void flush() {
        outbox.flush();
    }

    /** Lets later statements mend a deleted node's relationships and a missing property, as Neo4j does. */
    public void joinExplicitTransaction() {
        inExplicitTransaction = true;
    }

    @Override
    public void finish() {
        finish(true);
    }

    private void finish(boolean mendable) {
        GraphCatalog catalog = scope.catalog().get();
        if (inExplicitTransaction && (outbox.mayDeleteLinkedNode() || (catalog.hasRules() && outbox.hasWritten()))) {
            statements.checkAtCommit(mendable);
        }
        if (outbox.drain()) {
            if (catalog.hasRules()) {
                scope.sql()
                        .updateDiscreetly(
                                "SELECT ontograph.check_rules(?::name)",
                                catalog.tables().schema());
            }
            scope.afterWrites().run();
            outbox.forgetWritten();
        }
        entities.assumeLocksReleased();
    }

    @Override
    public void atomically(Runnable work) {
        outbox.flush();
        LongHashSet doomedBefore = outbox.takeDoomed();
        List<Runnable> undo = List.of(outbox.undo(), entities.undo());
        try {
            scope.sql().attempt(() -> {
                work.run();
                finish(false);
            });
        } catch (RuntimeException e) {
            undo.forEach(Runnable::run);
            throw e;
        } finally {
            outbox.addDoomed(doomedBefore);
        }
    }

    /** Callers lock a whole batch beforehand, which leaves nothing to do here. */
    private void lockToChange(EntityValue entity) {
        requireStored(entity);
        if (!entities.tableOf(entity).isLocked(entity.id())) {
            lock(List.of(entity));
        }
    }

    private void relabel(NodeValue node, List<String> labels) {
        List<String> before = node.unorderedLabels();
        entities.nodes().edit(node.id()).setLabels(labels);
        outbox.nodes().labels.addAll(before);
        outbox.nodes().labels.addAll(labels);
        Patch<NodeValue> patch = outbox.nodes().patch(node);
        if (patch != null) {
            before.stream().filter(label -> !labels.contains(label)).forEach(patch.removedLabels::add);
            labels.stream().filter(label -> !before.contains(label)).forEach(patch.addedLabels::add);
            patch.removedLabels.removeAll(labels);
            patch.addedLabels.retainAll(labels);
        }
        outbox.added(0);
    }

    private Ontology ontology() {
        return scope.catalog().get().ontology();
    }

    private Map<String, Value> storable(List<String> labelsOrType, Map<String, Value> properties) {
        Map<String, Value> stored = new LinkedHashMap<>();
        properties.forEach((key, value) -> stored.put(key, storable(() -> labelsOrType, key, value)));
        return stored;
    }

    private Value storable(Supplier<List<String>> labelsOrType, String key, Value value) {
        TokenNames.checkKey(key);
        if (value instanceof ListValue) {
            scope.guard().require(Footprint.of(value));
        }
        return DeclaredValues.convert(ontology(), labelsOrType, key, Storable.check(value));
    }

    private static long footprint(Map<String, Value> properties) {
        return Footprint.of(new MapValue(properties));
    }

    private void requireLive(NodeValue node) {
        requireStored(node);
        if (node.isDeleted()) {
            throw entities.nodes().deletedFailure(node.id());
        }
    }

    /** Of all changes to a node that another transaction has deleted, Neo4j refuses only those of its labels. */
    private void requireNotVanished(NodeValue node) {
        if (entities.nodes().hasVanished(node.id())) {
            throw entities.nodes().deletedFailure(node.id());
        }
    }

    private static void requireStored(EntityValue entity) {
        if (entity.id() < 0) {
            throw Status.ENTITY_NOT_FOUND.exception(
                    "A virtual node or relationship is not stored, so it cannot be written.");
        }
    }
}
