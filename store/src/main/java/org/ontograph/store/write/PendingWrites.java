package org.ontograph.store.write;

import com.carrotsearch.hppc.LongArrayList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.Value;

/** The writes to nodes, or to relationships, that have not been sent. */
final class PendingWrites<T extends EntityValue> {
    /** Changes to a stored entity. They are sent as changes, so that another writer's other properties survive. */
    static final class Patch<T> {
        final T entity;
        final Map<String, Value> properties = new LinkedHashMap<>(4);
        final List<String> addedLabels = new ArrayList<>();
        final List<String> removedLabels = new ArrayList<>();

        Patch(T entity) {
            this.entity = entity;
        }

        boolean changesLabels() {
            return !addedLabels.isEmpty() || !removedLabels.isEmpty();
        }
    }

    /** In the order of their ids. They are sent as their handles show them by then. */
    final List<T> created = new ArrayList<>();

    final Map<Long, Patch<T>> patches = new HashMap<>();
    final LongArrayList deleted = new LongArrayList();

    /** The labels of the new nodes, and of those whose labels change. */
    final Set<String> labels = new HashSet<>();

    /** The properties that the patches change. */
    final Set<String> keys = new HashSet<>();

    /** Whether sending these could change which nodes with all of some labels have given values for some keys. */
    boolean mayAlterSeek(List<String> soughtLabels, List<String> soughtKeys) {
        return soughtLabels.isEmpty()
                || !Collections.disjoint(labels, soughtLabels)
                || !Collections.disjoint(keys, soughtKeys);
    }

    boolean isCreated(long id) {
        int low = 0;
        int high = created.size() - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            int order = Long.compare(created.get(middle).id(), id);
            if (order == 0) {
                return true;
            }
            low = order < 0 ? middle + 1 : low;
            high = order < 0 ? high : middle - 1;
        }
        return false;
    }

    /** Where to note a change; null if the entity itself is still to be sent. */
    @Nullable
    Patch<T> patch(T entity) {
        return isCreated(entity.id()) ? null : patches.computeIfAbsent(entity.id(), id -> new Patch<>(entity));
    }

    void delete(long id) {
        patches.remove(id);
        deleted.add(id);
    }

    /** Takes out the new entities, to be sent before the rest. */
    PendingWrites<T> takeCreated() {
        PendingWrites<T> taken = new PendingWrites<>();
        taken.created.addAll(created);
        created.clear();
        return taken;
    }

    int size() {
        return created.size() + patches.size() + deleted.size();
    }

    /** The entities that were created or changed. */
    Stream<T> written() {
        return Stream.concat(created.stream(), patches.values().stream().map(patch -> patch.entity));
    }
}
