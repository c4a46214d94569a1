package org.ontograph.store.write;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.store.catalog.GraphCatalog;
import org.ontograph.store.catalog.IndexDefinition;
import org.ontograph.store.catalog.Predicates;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.sql.Sql;
import org.ontograph.store.sql.SqlText;
import org.ontograph.store.write.PendingWrites.Patch;

/** The SQL that writes sets of entities. Each method sends nothing for an empty set. */
final class WriteStatements {
    private static final String BY_ID = " e WHERE e.id = ANY (?::int8[])";

    /** What a write does about unique keys. */
    enum OnConflict {
        /** None of its rows has such a key. */
        UNEXPECTED,
        /** It fails, and the transaction goes on. */
        FAIL,
        /** An insertion leaves the row out. */
        PASS_OVER
    }

    private final Sql sql;
    private final Tables tables;
    private final List<IndexDefinition> indexes;
    private final boolean rowSecurity;

    WriteStatements(Sql sql, GraphCatalog catalog, boolean rowSecurity) {
        this.sql = sql;
        this.tables = catalog.tables();
        this.indexes = catalog.indexes();
        this.rowSecurity = rowSecurity;
    }

    /** Whether none was passed over. */
    boolean insertNodes(List<NodeValue> nodes, OnConflict onConflict) {
        if (nodes.isEmpty()) {
            return true;
        }
        List<String> properties = encodeNew(Entity.NODE, nodes);
        long inserted = write(
                onConflict,
                "INSERT INTO " + tables.node() + " (id, labels, properties) SELECT id, labels::text[], properties"
                        + " FROM unnest(?::int8[], ?::text[], ?::jsonb[]) n (id, labels, properties)",
                ids(nodes, NodeValue::id),
                nodes.stream()
                        .map(node -> SqlText.arrayText(node.unorderedLabels()))
                        .toList(),
                properties);
        return inserted == nodes.size();
    }

    /** Whether none was passed over. */
    boolean insertRelationships(List<RelationshipValue> relationships, OnConflict onConflict) {
        if (relationships.isEmpty()) {
            return true;
        }
        List<String> properties = encodeNew(Entity.RELATIONSHIP, relationships);
        long inserted = write(
                onConflict,
                "INSERT INTO " + tables.relationship() + " (id, source, target, type, properties)"
                        + " SELECT * FROM unnest(?::int8[], ?::int8[], ?::int8[], ?::text[], ?::jsonb[])",
                ids(relationships, RelationshipValue::id),
                ids(relationships, relationship -> relationship.start().id()),
                ids(relationships, relationship -> relationship.end().id()),
                relationships.stream().map(RelationshipValue::type).toList(),
                properties);
        return inserted == relationships.size();
    }

    /** The rows are locked. One that would come out as it is stays unwritten. */
    <T extends EntityValue> void update(Entity entity, Collection<Patch<T>> unordered, OnConflict onConflict) {
        if (unordered.isEmpty()) {
            return;
        }
        List<Patch<T>> patches = new ArrayList<>(unordered);
        patches.sort(Comparator.comparingLong(patch -> patch.entity.id()));
        FloatListBatch floatLists = new FloatListBatch();
        List<String> properties = patches.stream()
                .map(patch -> floatLists.encode(patch.entity.id(), patch.properties))
                .toList();
        long[] withNewLists = floatLists.replace(sql, tables, entity, trackedEmbeddings(entity));

        long[] ids = ids(patches, patch -> patch.entity.id());
        boolean removes = patches.stream().anyMatch(patch -> patch.properties.containsValue(NullValue.NULL));
        String patched = removes
                ? "((e.properties || p.patch) - ARRAY(SELECT key FROM jsonb_each(p.patch) WHERE value = 'null'))"
                : "(e.properties || p.patch)";
        String update = "UPDATE " + tables.of(entity) + " e SET properties = ";
        // As jsonb, 1 equals 1.0. The references to two float lists are equal even where a zero differs in its sign.
        String patchDiffers =
                "p.patch <> '{}' AND (%1$s <> e.properties OR %1$s::text <> e.properties::text)".formatted(patched);
        String differs = patchDiffers + " OR e.id = ANY (?::int8[])";
        long changed = patches.stream().noneMatch(Patch::changesLabels)
                ? write(
                        onConflict,
                        update + patched + " FROM unnest(?::int8[], ?::jsonb[]) p (id, patch) WHERE e.id = p.id AND ("
                                + differs + ")",
                        ids,
                        properties,
                        withNewLists)
                : write(
                        onConflict,
                        // A value that is passed on as it is stays where it is stored.
                        update + "CASE WHEN " + patchDiffers + " THEN " + patched + " ELSE e.properties END"
                                + ", labels = ontograph.relabel(e.labels, p.added::text[], p.removed::text[])"
                                + " FROM unnest(?::int8[], ?::jsonb[], ?::text[], ?::text[]) p (id, patch, added, removed)"
                                + " WHERE e.id = p.id AND (NOT e.labels @> p.added::text[]"
                                + " OR e.labels && p.removed::text[] OR " + differs + ")",
                        ids,
                        properties,
                        patches.stream()
                                .map(patch -> SqlText.arrayText(patch.addedLabels))
                                .toList(),
                        patches.stream()
                                .map(patch -> SqlText.arrayText(patch.removedLabels))
                                .toList(),
                        withNewLists);
        if (rowSecurity && changed < ids.length) {
            // Locking a row applies the policies for updating it.
            requirePermitted(entity, sql.longs(selectIds(entity) + " FOR NO KEY UPDATE", ids).length, ids.length);
        }
    }

    /** Writing one of these, even as it was, says that it matches its source text. */
    private List<String> trackedEmbeddings(Entity entity) {
        return indexes.stream()
                .filter(index -> index.entity() == entity && index.tracksSource())
                .map(index -> index.properties().get(0))
                .toList();
    }

    void delete(Entity entity, long[] ids) {
        if (ids.length > 0) {
            requirePermitted(entity, sql.update("DELETE FROM " + tables.of(entity) + BY_ID, ids), ids.length);
        }
    }

    /** Says whether relationships of deleted nodes, and properties that a constraint requires, are checked at commit. */
    void checkAtCommit(boolean atCommit) {
        sql.call("SELECT set_config('ontograph.checks_at_commit', ?, true)", Boolean.toString(atCommit));
    }

    /**
     * Tells which nodes still have relationships. It empties them, which frees their unique keys, unless there is a policy,
     * which might refuse an empty row.
     */
    long[] blankLinkedNodes(long[] ids) {
        String linked = "EXISTS (SELECT FROM " + tables.relationship() + " r WHERE r.%s = e.id OFFSET 0)";
        String isLinked = " AND (" + linked.formatted("source") + " OR " + linked.formatted("target") + ")";
        return sql.longs(
                rowSecurity
                        ? selectIds(Entity.NODE) + isLinked
                        : "UPDATE " + tables.node()
                                + " e SET labels = '{}', properties = '{}' WHERE e.id = ANY (?::int8[])" + isLinked
                                + " RETURNING e.id",
                ids);
    }

    /** A query for those of some ids that the role can see. */
    String selectIds(Entity entity) {
        return "SELECT id FROM " + tables.of(entity) + BY_ID;
    }

    /** Deletes the relationships of nodes that the role can see, and tells their ids. */
    long[] deleteRelationshipsOf(long[] nodeIds) {
        return sql.longs(
                "DELETE FROM " + tables.relationship()
                        + " e WHERE (e.source = ANY (?::int8[]) OR e.target = ANY (?::int8[])) AND "
                        + (rowSecurity ? Predicates.endsAreVisible(tables, "e") : "true") + " RETURNING e.id",
                nodeIds,
                nodeIds);
    }

    /** PostgreSQL passes over a row that a policy protects, which must not look like success. */
    void requirePermitted(Entity entity, long changed, long expected) {
        if (rowSecurity && changed < expected) {
            throw Status.FORBIDDEN.exception("A row-level security policy keeps the current role from changing "
                    + (expected - changed) + " of these " + Tables.nameOf(entity) + "s.");
        }
    }

    private long write(OnConflict onConflict, String statement, Object... parameters) {
        return switch (onConflict) {
            case UNEXPECTED -> sql.update(statement, parameters);
            case FAIL -> sql.updateDiscreetly(statement, parameters);
            case PASS_OVER -> sql.update(statement + " ON CONFLICT DO NOTHING", parameters);
        };
    }

    private List<String> encodeNew(Entity entity, List<? extends EntityValue> created) {
        FloatListBatch floatLists = new FloatListBatch();
        List<String> properties = new ArrayList<>(created.size());
        for (EntityValue each : created) {
            properties.add(floatLists.encode(each.id(), each.properties()));
        }
        floatLists.insert(sql, tables, entity);
        return properties;
    }

    private static <T> long[] ids(List<T> items, ToLongFunction<T> id) {
        long[] ids = new long[items.size()];
        Arrays.setAll(ids, i -> id.applyAsLong(items.get(i)));
        return ids;
    }
}
