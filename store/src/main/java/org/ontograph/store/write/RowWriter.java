package org.ontograph.store.write;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.sql.SqlErrors;
import org.ontograph.store.write.PendingWrites.Patch;
import org.ontograph.store.write.UniqueKeys.Collision;
import org.ontograph.store.write.WriteStatements.OnConflict;

/** Updates and inserts rows so that the transaction outlives a collision of unique keys, and can tell whom it was with. */
final class RowWriter {
    private static final int FEW = 16;

    @FunctionalInterface
    interface Insertion<T> {
        boolean run(List<T> created, OnConflict onConflict);
    }

    private final WriteScope scope;
    private final WriteStatements statements;
    private final UniqueKeys keys;
    private final @Nullable KeyClaim claim;
    private final Runnable discardUnsent;

    /** @param claim that of the merge under way, which is told of a collision */
    RowWriter(WriteScope scope, WriteStatements statements, @Nullable KeyClaim claim, Runnable discardUnsent) {
        this.scope = scope;
        this.statements = statements;
        this.keys = new UniqueKeys(scope.catalog().get());
        this.claim = claim;
        this.discardUnsent = discardUnsent;
    }

    <T extends EntityValue> void write(Entity entity, PendingWrites<T> pending, Insertion<T> insert) {
        if (pending.created.isEmpty() && pending.patches.isEmpty()) {
            return;
        }
        scope.entities().labelOrder().announce();
        boolean insertMayCollide = keys.constrainsCreated(entity, pending);
        List<T> created =
                claim != null && insertMayCollide ? keys.inKeyOrder(entity, pending.created) : pending.created;
        run(
                entity,
                pending,
                keys.constrainsPatches(entity, pending) ? OnConflict.FAIL : OnConflict.UNEXPECTED,
                mode -> {
                    update(entity, pending.patches.values(), mode);
                    return true;
                });
        run(
                entity,
                pending,
                insertMayCollide ? onConflict(entity, pending) : OnConflict.UNEXPECTED,
                mode -> insert.run(created, mode));
    }

    /** A unique index checks row by row, so a key that one row hands to another may collide with itself. */
    private <T extends EntityValue> void update(Entity entity, Collection<Patch<T>> patches, OnConflict onConflict) {
        try {
            statements.update(entity, patches, onConflict);
        } catch (CypherException collision) {
            if (onConflict != OnConflict.FAIL
                    || patches.size() < 2
                    || !SqlErrors.hasState(collision, SqlErrors.UNIQUE_VIOLATION)) {
                throw collision;
            }
            scope.sql().attempt(() -> {
                statements.update(entity, keys.releases(entity, patches), onConflict);
                statements.update(entity, patches, onConflict);
            });
        }
    }

    /** @param statement tells whether it passed over no row */
    private void run(Entity entity, PendingWrites<?> pending, OnConflict onConflict, Predicate<OnConflict> statement) {
        boolean whole;
        try {
            whole = statement.test(onConflict);
        } catch (CypherException e) {
            throw onConflict == OnConflict.FAIL && SqlErrors.hasState(e, SqlErrors.UNIQUE_VIOLATION)
                    ? explain(entity, pending, e)
                    : e;
        }
        if (!whole) {
            throw explain(
                    entity,
                    pending,
                    Status.CONSTRAINT_VALIDATION_FAILED
                            .exception("Another " + Tables.nameOf(entity) + " already exists with the same key.")
                            .withSqlState(SqlErrors.UNIQUE_VIOLATION));
        }
    }

    private CypherException explain(Entity entity, PendingWrites<?> pending, CypherException unexplained) {
        // The search for the key's holder would first send the rest, which may refer to what was not taken.
        discardUnsent.run();
        scope.entities().outdate();
        Optional<Collision> collision = keys.explain(entity, pending, scope.reader());
        if (claim != null && entity == Entity.NODE) {
            claim.collided(collision.map(Collision::holder).orElse(null));
        }
        return collision.map(Collision::failure).orElse(unexplained);
    }

    /**
     * Catching a failure costs something for each statement, and passing over conflicts for each row. Only the latter
     * tells a transaction whose snapshot cannot show the rival's node that it is outdated, and only the former names an
     * inherited key.
     */
    OnConflict onConflict(Entity entity, PendingWrites<?> pending) {
        return keys.inheritsKeys(entity) || (pending.created.size() > FEW && (claim == null || !claim.isRepeated()))
                ? OnConflict.FAIL
                : OnConflict.PASS_OVER;
    }
}
