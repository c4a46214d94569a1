package org.ontograph.store.entity;

import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.graph.IdSet;
import org.ontograph.cypher.value.Value;

/** One statement's edits, locks and deletions of nodes, or of relationships. Entities that it only read leave no trace here. */
public final class EntityTable {
    private final Entity entity;
    private final RowLoader loader;
    private final LongFunction<String> elementIds;
    private final LabelOrder labelOrder;
    private LongObjectHashMap<EntityEdit> edits = new LongObjectHashMap<>();
    private IdSet deleted = new IdSet();
    private final IdSet vanished = new IdSet();
    private IdSet locked = new IdSet();
    private boolean hasUnlockedEdits;
    private int epoch;

    EntityTable(Entity entity, RowLoader loader, LongFunction<String> elementIds, LabelOrder labelOrder) {
        this.entity = entity;
        this.loader = loader;
        this.elementIds = elementIds;
        this.labelOrder = labelOrder;
    }

    public Entity entity() {
        return entity;
    }

    public LabelOrder labelOrder() {
        return labelOrder;
    }

    public boolean isDeleted(long id) {
        return deleted.contains(id);
    }

    /** Whether what was read of an entity in some epoch still holds. */
    public boolean isUntouched(long id, int readIn) {
        return epoch == readIn && editOrNull(id) == null && !deleted.contains(id);
    }

    /** Whether the entity was not deleted before. */
    public boolean markDeleted(long id) {
        return deleted.add(id);
    }

    /** Notes that another transaction deleted the entity. As in Neo4j, it then reads as empty and takes no property. */
    public void markVanished(long id) {
        deleted.add(id);
        vanished.add(id);
    }

    public EntityEdit edit(long id) {
        EntityEdit edit = edits.get(id);
        if (edit == null) {
            edit = EntityEdit.ofStored();
            edits.put(id, edit);
        }
        return edit;
    }

    /** Takes over the map of properties. */
    public void create(long id, List<String> labels, Map<String, Value> properties) {
        edits.put(id, EntityEdit.ofNew(labels, properties));
        locked.add(id);
    }

    /** Whether no other transaction can change the entity, because this one made or locked it. */
    public boolean isLocked(long id) {
        return locked.contains(id);
    }

    public void markLocked(long id) {
        if (hasUnlockedEdits) {
            dropUnlockedEdits();
        }
        locked.add(id);
    }

    /** Fails as reading a deleted entity does. */
    public CypherException deletedFailure(long id) {
        return Status.ENTITY_NOT_FOUND.exception((entity == Entity.NODE ? "Node" : "Relationship") + " with id " + id
                + " has been deleted " + (hasVanished(id) ? "by another" : "in this") + " transaction");
    }

    public boolean hasVanished(long id) {
        return vanished.contains(id);
    }

    int editCount() {
        return edits.size();
    }

    /** Makes every handle read its row again. */
    void forgetEdits() {
        if (!edits.isEmpty()) {
            edits = new LongObjectHashMap<>();
        }
        epoch++;
    }

    void assumeLocksReleased() {
        locked = new IdSet();
        hasUnlockedEdits = !edits.isEmpty();
    }

    /** Makes every handle read its row again, under the edits that no other transaction can have overtaken. */
    void outdate() {
        if (hasUnlockedEdits) {
            dropUnlockedEdits();
        }
        epoch++;
    }

    /** Edits that were committed would hide what other transactions have written since. */
    private void dropUnlockedEdits() {
        edits.removeAll((long id) -> !locked.contains(id));
        hasUnlockedEdits = false;
        epoch++;
    }

    /** What takes this table back to now, once the database is back there too. */
    Runnable undo() {
        IdSet deletedNow = deleted.copy();
        return () -> {
            deleted = deletedNow;
            forgetEdits();
            assumeLocksReleased();
        };
    }

    @Nullable
    EntityEdit editOrNull(long id) {
        return edits.isEmpty() ? null : edits.get(id);
    }

    /** Changes whenever all that was read must be read again. */
    public int epoch() {
        return epoch;
    }

    RowLoader loader() {
        return loader;
    }

    public String elementId(long id) {
        return elementIds.apply(id);
    }
}
