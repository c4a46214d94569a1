package org.ontograph.store.write;

import com.carrotsearch.hppc.LongHashSet;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.ontograph.cypher.ast.Command.Entity;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.entity.EntityTable;
import org.ontograph.store.sql.SqlErrors;

/** Holds writes back until a read needs them or enough have gathered, and sends them in an order that frees keys first. */
final class Outbox {
    private static final int MAX_PENDING = 8192;
    private static final long MAX_PENDING_BYTES = 16 << 20;
    private static final int MAX_EDITS = 4 * MAX_PENDING;
    private static final long MAX_EDIT_BYTES = 2 * MAX_PENDING_BYTES;

    /** A write of this many rows may have outgrown the plans. */
    private static final int BULK = 256;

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

        if (sentNodes.size() + sentRelationships.size() >= BULK) {
            scope.growth().expectGrowth();
        }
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

    /** A savepoint keeps the transaction readable after a collision, to find whom it was with. */
    private <T extends EntityValue> void write(Entity entity, Pending<T> pending, Consumer<List<T>> insert) {
        Runnable write = () -> {
            statements.update(entity, pending.patches.values());
            insert.accept(pending.created);
        };
        UniqueKeys keys = new UniqueKeys(scope.catalog().get());
        if (!keys.atRisk(entity, pending)) {
            write.run();
            return;
        }
        try {
            scope.sql().attempt(write);
        } catch (CypherException e) {
            if (!SqlErrors.hasState(e, "23505")) {
                throw e;
            }
            throw e.status()
                    .exception(
                            keys.explain(entity, pending, scope.reader())
                                    .orElse("Another " + Tables.nameOf(entity)
                                            + " already exists with the same value of a unique property."),
                            e);
        }
    }
}
