package org.ontograph.store.write;

import com.carrotsearch.hppc.LongHashSet;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.store.sql.Subtransaction;

/**
 * A merge's tries at creating the nodes that it did not find. The unique index decides who gets a key: inserting waits
 * for a rival with the same one, and collides if the rival commits. The try is then undone, and the next finds that node.
 */
final class KeyClaim {
    /** A node that was in the way may be gone by the time that it is looked for, or be hidden for good. */
    private static final int MAX_UNEXPLAINED = 8;

    private final WriteScope scope;
    private final LongHashSet rivals = new LongHashSet();
    private int unexplained;
    private boolean lost;
    private boolean repeated;
    private @Nullable Subtransaction subtransaction;

    KeyClaim(WriteScope scope) {
        this.scope = scope;
    }

    /** To be called before sending anything that a collision would not undo by itself. */
    void protect() {
        if (subtransaction == null) {
            subtransaction = scope.sql().beginSubtransaction();
        }
    }

    boolean isRepeated() {
        return repeated;
    }

    /** Notes a collision. It is a true violation if the merge could see the key's holder and did not match it. */
    void collided(@Nullable EntityValue holder) {
        lost = holder == null
                ? ++unexplained < MAX_UNEXPLAINED
                : !scope.entities().nodes().isLocked(holder.id()) && rivals.add(holder.id());
    }

    void keep() {
        if (subtransaction != null) {
            subtransaction.keep();
            subtransaction = null;
        }
    }

    /** Undoes what a try that failed has sent, and tells whether to try again. */
    boolean abandon() {
        if (subtransaction != null) {
            subtransaction.rollBack();
            subtransaction = null;
            scope.entities().assumeLocksReleased();
        }
        repeated = lost;
        lost = false;
        return repeated;
    }
}
