package org.ontograph.store.write;

import com.carrotsearch.hppc.LongHashSet;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.store.entity.Entities;
import org.ontograph.store.entity.EntityTable;

/**
 * Locks nodes and relationships until the transaction ends. A lock may guard any part of the graph, so all that the
 * statement has read is read again after it, unless no transaction has ended since the lock before, or since the
 * statement began.
 */
final class RowLocks {
    /** What a lock is for. */
    enum Purpose {
        /** Fails where a policy forbids the change. */
        CHANGE("FOR NO KEY UPDATE"),
        MERGE_BETWEEN("FOR NO KEY UPDATE"),
        /** Also waits for those who link to a node. */
        DELETION("FOR UPDATE");

        private final String clause;

        Purpose(String clause) {
            this.clause = clause;
        }
    }

    private record Outcome(String snapshot, long locked) {}

    private final WriteScope scope;
    private final WriteStatements statements;
    private String snapshot;

    RowLocks(WriteScope scope, WriteStatements statements) {
        this.scope = scope;
        this.statements = statements;
        snapshot = scope.snapshot();
    }

    /** Locks those that are not locked yet, nodes first. Tells whether what was read before may be out of date. */
    boolean acquire(Collection<? extends EntityValue> wanted, Purpose purpose) {
        Entities entities = scope.entities();
        boolean outdated = false;
        for (EntityTable table : List.of(entities.nodes(), entities.relationships())) {
            LongHashSet ids = new LongHashSet();
            for (EntityValue entity : wanted) {
                long id = entity.id();
                if (entities.tableOf(entity) == table && id >= 0 && !table.isDeleted(id) && !table.isLocked(id)) {
                    ids.add(id);
                }
            }
            outdated |= !ids.isEmpty() && acquire(table, ids.toArray(), purpose);
        }
        return outdated;
    }

    /** The ids are distinct, and of rows that were sent. They are locked in order, so that two sets cannot deadlock. */
    boolean acquire(EntityTable table, long[] ids, Purpose purpose) {
        String select = statements.selectIds(table.entity());
        String locking = select + " ORDER BY id " + purpose.clause;
        Outcome outcome = scope.sql()
                .one(
                        "SELECT ontograph.latest_snapshot(), count(*) FROM (" + locking + ") locked",
                        row -> new Outcome(row.getString(1), row.getLong(2)),
                        ids);
        long[] locked = outcome.locked() == ids.length ? ids : scope.sql().longs(locking, ids);
        Arrays.stream(locked).forEach(table::markLocked);
        if (locked.length < ids.length) {
            long[] existing = scope.rowSecurity() ? scope.sql().longs(select, ids) : locked;
            LongHashSet found = LongHashSet.from(existing);
            Arrays.stream(ids).filter(id -> !found.contains(id)).forEach(table::markVanished);
            if (purpose == Purpose.CHANGE) {
                statements.requirePermitted(table.entity(), locked.length, existing.length);
            }
        }
        return advanceTo(outcome.snapshot());
    }

    /** To be called after inserting unique keys, which may have waited for their last holder as a lock does. */
    void keysAcquired() {
        advanceTo(scope.sql().one("SELECT pg_current_snapshot()::text", row -> row.getString(1)));
    }

    private boolean advanceTo(String latest) {
        if (latest.equals(snapshot)) {
            return false;
        }
        snapshot = latest;
        scope.entities().outdate();
        return true;
    }
}
