package org.ontograph.store.write;

import com.carrotsearch.hppc.LongHashSet;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.graph.GraphWriter;
import org.ontograph.cypher.graph.IdSet;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.store.entity.EntityTable;
import org.ontograph.store.write.WriteStatements.OnConflict;

/** Holds writes back until a read needs them or enough have gathered, and sends them in an order that frees keys first. */
final class Outbox {
    private static final int MAX_PENDING = 8192;
    private static final long MAX_PENDING_BYTES = 16 << 20;
    private static final int MAX_EDITS = 4 * MAX_PENDING;
    private static final long MAX_EDIT_BYTES = 2 * MAX_PENDING_BYTES;

    private final WriteScope scope;
    private final WriteStatements statements;
    private final RowLocks locks;
    private PendingWrites<NodeValue> nodes = new PendingWrites<>();
    private PendingWrites<RelationshipValue> relationships = new PendingWrites<>();

    /** Deleted nodes that wait, emptied, for the statement to delete their relationships. */
    private LongHashSet doomed = new LongHashSet();

    /** Nodes that are known to have no relationships, and locked against new ones. */
    private LongHashSet detached = new LongHashSet();

    private @Nullable KeyClaim claim;
    private IdSet writtenNodes = new IdSet();
    private IdSet writtenRelationships = new IdSet();
    private long pendingBytes;
    private long editBytes;
    private boolean sentAny;

    Outbox(WriteScope scope, WriteStatements statements, RowLocks locks) {
        this.scope = scope;
        this.statements = statements;
        this.locks = locks;
    }

    PendingWrites<NodeValue> nodes() {
        return nodes;
    }

    PendingWrites<RelationshipValue> relationships() {
        return relationships;
    }

    /** A flush replaces it, so it is not to be kept across one. */
    PendingWrites<?> pendingOf(EntityValue entity) {
        return entity instanceof NodeValue ? nodes : relationships;
    }

    /** To be called after each write, with the size of the values that it holds. */
    void added(long bytes) {
        pendingBytes += bytes;
        if (nodes.size() + relationships.size() >= MAX_PENDING || pendingBytes >= MAX_PENDING_BYTES) {
            flush();
        }
    }

    long detach(long[] nodeIds) {
        flush();
        EntityTable table = scope.entities().nodes();
        locks.acquire(table, nodeIds, RowLocks.Purpose.DELETION);
        long[] existing =
                Arrays.stream(nodeIds).filter(id -> !table.isDeleted(id)).toArray();
        detached =
                LongHashSet.from(Arrays.stream(existing).filter(table::isLocked).toArray());
        sentAny = true;
        long count = 0;
        for (long id : statements.deleteRelationshipsOf(existing)) {
            count += scope.entities().relationships().markDeleted(id) ? 1 : 0;
        }
        return count;
    }

    /** See {@link GraphWriter#claiming}. */
    <T> T claiming(Supplier<T> work) {
        if (claim != null || !uniqueKeys().constrainsAny(Entity.NODE)) {
            return work.get();
        }
        flush();
        KeyClaim current = new KeyClaim(scope);
        claim = current;
        try {
            while (true) {
                try {
                    T result = work.get();
                    sendClaimed(current);
                    current.keep();
                    return result;
                } catch (RuntimeException | Error e) {
                    if (!current.abandon()) {
                        throw e;
                    }
                    discard();
                    scope.entities().forgetEdits();
                }
            }
        } finally {
            claim = null;
        }
    }

    /** The nodes or relationships that were created or changed, and sent, since {@link #forgetWritten}. */
    IdSet written(Entity entity) {
        return entity == Entity.NODE ? writtenNodes : writtenRelationships;
    }

    void forgetWritten() {
        writtenNodes = new IdSet();
        writtenRelationships = new IdSet();
    }

    /** Whether {@link #drain} may delete a node that has relationships. */
    boolean mayDeleteLinkedNode() {
        return !doomed.isEmpty() || !Arrays.stream(nodes.deleted.toArray()).allMatch(detached::contains);
    }

    boolean hasWritten() {
        return sentAny || nodes.size() + relationships.size() > 0;
    }

    void flush() {
        if (nodes.size() + relationships.size() > 0) {
            send(false);
        }
    }

    /** Sends everything, and tells whether anything was written since the last time. */
    boolean drain() {
        if (nodes.size() + relationships.size() + doomed.size() > 0) {
            send(true);
        }
        boolean wrote = sentAny;
        sentAny = false;
        detached = new LongHashSet();
        return wrote;
    }

    /** What takes the outbox back to now, when nothing is pending. */
    Runnable undo() {
        LongHashSet doomedNow = doomed.clone();
        boolean sentAnyNow = sentAny;
        return () -> {
            discard();
            doomed = doomedNow;
            sentAny = sentAnyNow;
        };
    }

    /** Takes out the nodes that wait for their relationships, for a drain that must not insist on them. */
    LongHashSet takeDoomed() {
        LongHashSet taken = doomed;
        doomed = new LongHashSet();
        return taken;
    }

    void addDoomed(LongHashSet more) {
        doomed.addAll(more);
    }

    private void discard() {
        nodes = new PendingWrites<>();
        relationships = new PendingWrites<>();
        detached = new LongHashSet();
        pendingBytes = 0;
    }

    /** Sends no more than the claim needs, and with no savepoint where one statement does that whole or not at all. */
    private void sendClaimed(KeyClaim current) {
        UniqueKeys keys = uniqueKeys();
        if (!keys.constrainsCreated(Entity.NODE, nodes)) {
            return;
        }
        if (keys.constrainsPatches(Entity.NODE, nodes)) {
            flush();
        } else {
            sendCreatedNodes(current);
        }
        locks.keysAcquired();
    }

    private void sendCreatedNodes(KeyClaim current) {
        PendingWrites<NodeValue> created = nodes.takeCreated();
        if ((created.size() > 1 && rowWriter().onConflict(Entity.NODE, created) == OnConflict.PASS_OVER)
                || created.created.stream().anyMatch(FloatListBatch::isNeededFor)) {
            current.protect();
        }
        write(Entity.NODE, created, statements::insertNodes);
        sent(nodes.size() + relationships.size() == 0);
    }

    private void send(boolean last) {
        if (claim != null) {
            claim.protect();
        }
        PendingWrites<NodeValue> sentNodes = nodes;
        PendingWrites<RelationshipValue> sentRelationships = relationships;
        LongHashSet bare = detached;
        editBytes += pendingBytes;
        discard();

        statements.delete(Entity.RELATIONSHIP, sentRelationships.deleted.toArray());
        deleteNodes(sentNodes.deleted.toArray(), bare, last);
        write(Entity.NODE, sentNodes, statements::insertNodes);
        write(Entity.RELATIONSHIP, sentRelationships, statements::insertRelationships);
        sent(true);
    }

    private void sent(boolean everything) {
        sentAny = true;
        if (!everything) {
            return;
        }
        editBytes += pendingBytes;
        pendingBytes = 0;
        if (scope.entities().editCount() > MAX_EDITS || editBytes > MAX_EDIT_BYTES) {
            scope.entities().forgetEdits();
            editBytes = 0;
        }
    }

    private void deleteNodes(long[] ids, LongHashSet bare, boolean last) {
        if (last) {
            doomed.addAll(ids);
            statements.delete(Entity.NODE, takeDoomed().toArray());
            return;
        }
        if (!Arrays.stream(ids).allMatch(bare::contains)) {
            doomed.addAll(statements.blankLinkedNodes(ids));
        }
        statements.delete(
                Entity.NODE,
                Arrays.stream(ids).filter(id -> !doomed.contains(id)).toArray());
    }

    private <T extends EntityValue> void write(Entity entity, PendingWrites<T> pending, RowWriter.Insertion<T> insert) {
        rowWriter().write(entity, pending, insert);
        pending.written().mapToLong(EntityValue::id).forEach(written(entity)::add);
    }

    private RowWriter rowWriter() {
        return new RowWriter(scope, statements, claim, this::discard);
    }

    private UniqueKeys uniqueKeys() {
        return new UniqueKeys(scope.catalog().get());
    }
}
