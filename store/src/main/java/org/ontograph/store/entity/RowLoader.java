package org.ontograph.store.entity;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.LongObjectHashMap;
import com.carrotsearch.hppc.cursors.LongObjectCursor;
import com.carrotsearch.hppc.cursors.ObjectCursor;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.catalog.Predicates;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.codec.FloatLists;
import org.ontograph.store.codec.ValueDecoder;
import org.ontograph.store.sql.PackedRows;
import org.ontograph.store.sql.Sql;

/** The statements that read the data of nodes, or of relationships, by id. */
final class RowLoader {
    private static final String BY_ID = " e WHERE e.id = ANY (?::int8[])";

    private final Sql sql;
    private final Tables tables;
    private final Entity entity;
    private final Map<String, List<String>> labelSets = new HashMap<>();

    RowLoader(Sql sql, Tables tables, Entity entity) {
        this.sql = sql;
        this.tables = tables;
        this.entity = entity;
    }

    LongObjectHashMap<EntityRow> rows(long[] ids) {
        PackedRows packed = sql.packed(select(EntityRow.fields(entity, "e")) + tables.of(entity) + BY_ID, ids);
        LongObjectHashMap<EntityRow> rows = new LongObjectHashMap<>(ids.length);
        while (packed.hasNext()) {
            rows.put(packed.readLong(), read(packed));
        }
        return rows;
    }

    EntityRow read(PackedRows packed) {
        return new EntityRow(
                labelSets.computeIfAbsent(packed.readText(), ValueDecoder::names), packed.readInt(), packed.readUtf8());
    }

    void addProperty(LongObjectHashMap<EntityRow> rows, String key) {
        PackedRows packed = sql.packed(
                select(PackedRows.text("coalesce(" + Predicates.property("e", key) + ", 'null')"))
                        + tables.of(entity)
                        + BY_ID,
                rows.keys().toArray());
        assumeAbsent(rows, key);
        while (packed.hasNext()) {
            rows.get(packed.readLong()).add(key, ValueDecoder.decode(packed.readUtf8()));
        }
    }

    void addFloatList(LongObjectHashMap<EntityRow> rows, String key) {
        PackedRows packed = sql.packed(
                select(PackedRows.floats("e.value")) + tables.floatList() + BY_ID + " AND e.entity = ? AND e.key = ?",
                rows.keys().toArray(),
                Tables.nameOf(entity),
                key);
        LongObjectHashMap<Value> lists = new LongObjectHashMap<>(rows.size());
        while (packed.hasNext()) {
            long id = packed.readLong();
            lists.put(
                    id,
                    FloatLists.resolve(
                            requireNonNull(rows.get(id).property(key)), ListValue.ofFloats(packed.readFloats())));
        }
        for (LongObjectCursor<EntityRow> row : rows) {
            row.value.add(key, lists.getOrDefault(row.key, NullValue.NULL));
        }
    }

    void complete(LongObjectHashMap<EntityRow> rows) {
        PackedRows packed = sql.packed(
                select(PackedRows.text("e.properties")) + tables.of(entity) + BY_ID,
                rows.keys().toArray());
        for (ObjectCursor<EntityRow> row : rows.values()) {
            row.value.complete(EntityRow.NO_PROPERTIES);
        }
        while (packed.hasNext()) {
            rows.get(packed.readLong()).complete(packed.readUtf8());
        }
    }

    private static String select(String fields) {
        return "SELECT " + PackedRows.record(PackedRows.int8("e.id"), fields) + " FROM ";
    }

    /** Another transaction may have removed the value since its row was read. */
    private static void assumeAbsent(LongObjectHashMap<EntityRow> rows, String key) {
        for (ObjectCursor<EntityRow> row : rows.values()) {
            row.value.add(key, NullValue.NULL);
        }
    }
}
