package org.ontograph.store.write;

import com.carrotsearch.hppc.LongHashSet;
import java.util.Arrays;
import java.util.List;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.entity.EntityTable;
import org.ontograph.store.sql.SqlErrors;
import org.ontograph.store.write.WriteStatements.OnConflict;

/** Holds writes back until a read needs them or enough have gathered, and sends them in an order that frees keys first. */
final class Outbox {
    private static final int MAX_PENDING = 8192;
    private static final long MAX_PENDING_BYTES = 16 << 20;
    private static final int MAX_EDITS = 4 * MAX_PENDING;
    private static final long MAX_EDIT_BYTES = 2 * MAX_PENDING_BYTES;

    private static final int FEW = 16;
    private static final String UNIQUE_VIOLATION = "23505";

    @FunctionalInterface
    private interface Insertion<T> {
        boolean run(List<T> created, OnConflict onConflict);
    }

    private final WriteScope scope;
    private final WriteStatements statements;
    private Pending<NodeValue> nodes = new Pending<>();
    private Pending<RelationshipValue> relationships = new Pending<>();

    /** Deleted nodes that wait, emptied, for the statement to delete their relationships. */
    private LongHashSet doomed = new LongHashSet();

    /** Nodes that are known to have no relationships, and locked against new ones. */
    private LongHashSet detached = new LongHashSet();

    private long pendingBytes;
    private long editBytes;
    private boolean sentAny;

    Outbox(WriteScope scope) {
        this.scope = scope;
        statements = new WriteStatements(scope.sql(), scope.catalog().get().tables(), scope.rowSecurity());
    }

    Pending<NodeValue> nodes() {
        return nodes;
    }

    Pending<RelationshipValue> relationships() {
        return relationships;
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
        long[] existing = statements.lockForDeletion(nodeIds);
        statements.requirePermitted(
                Entity.NODE,
                existing.length,
                Arrays.stream(nodeIds)
                        .filter(id -> !scope.entities().nodes().isDeleted(id))
                        .count());
        detached = LongHashSet.from(existing);
        for (long id : nodeIds) {
            if (!detached.contains(id)) {
                scope.entities().nodes().markDeleted(id);
            }
        }
        sentAny = true;
        long count = 0;
        for (long id : statements.deleteRelationshipsOf(existing)) {
            count += scope.entities().relationships().markDeleted(id) ? 1 : 0;
        }
        return count;
    }

    /** Edits are sent first, since the rows that come back replace them. */
    void lock(EntityTable table, long[] ids) {
        flush();
        statements.requirePermitted(table.entity(), table.lock(ids), ids.length);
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
        nodes = new Pending<>();
        relationships = new Pending<>();
        detached = new LongHashSet();
        pendingBytes = 0;
    }

    private void send(boolean last) {
        Pending<NodeValue> sentNodes = nodes;
        Pending<RelationshipValue> sentRelationships = relationships;
        LongHashSet bare = detached;
        editBytes += pendingBytes;
        discard();
        sentAny = true;

        statements.delete(Entity.RELATIONSHIP, sentRelationships.deleted.toArray());
        deleteNodes(sentNodes.deleted.toArray(), bare, last);
        write(Entity.NODE, sentNodes, statements::insertNodes);
        write(Entity.RELATIONSHIP, sentRelationships, statements::insertRelationships);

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

    /**
     * The transaction must outlive a collision of unique keys, to find whom it was with. Catching the failure costs
     * something for each statement, and passing over conflicts for each row.
     */
    private <T extends EntityValue> void write(Entity entity, Pending<T> pending, Insertion<T> insert) {
        UniqueKeys keys = new UniqueKeys(scope.catalog().get());
        boolean insertMayCollide = keys.constrainsCreated(entity, pending);
        if (keys.constrainsPatches(entity, pending) || (insertMayCollide && pending.created.size() > FEW)) {
            try {
                statements.update(entity, pending.patches.values(), OnConflict.FAIL);
                insert.run(pending.created, OnConflict.FAIL);
            } catch (CypherException e) {
                throw SqlErrors.hasState(e, UNIQUE_VIOLATION)
                        ? keys.explain(entity, pending, scope.reader()).orElse(e)
                        : e;
            }
            return;
        }
        statements.update(entity, pending.patches.values(), OnConflict.UNEXPECTED);
        if (!insert.run(pending.created, insertMayCollide ? OnConflict.PASS_OVER : OnConflict.UNEXPECTED)) {
            throw keys.explain(entity, pending, scope.reader())
                    .orElseGet(() -> Status.CONSTRAINT_VALIDATION_FAILED.exception(
                            "Another " + Tables.nameOf(entity) + " already exists with the same key."));
        }
    }
}
