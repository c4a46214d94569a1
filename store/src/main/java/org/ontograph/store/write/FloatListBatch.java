package org.ontograph.store.write;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.codec.FloatLists;
import org.ontograph.store.codec.ValueEncoder;
import org.ontograph.store.sql.Sql;

/** Encodes properties, and collects their long float lists to be sent before the rows that refer to them. */
final class FloatListBatch {
    private final LongArrayList ids = new LongArrayList();
    private final List<String> keys = new ArrayList<>();
    private final IntArrayList firsts = new IntArrayList();
    private final IntArrayList lasts = new IntArrayList();
    private final DoubleArrayList floats = new DoubleArrayList();

    static boolean isNeededFor(EntityValue entity) {
        return entity.properties().values().stream().anyMatch(FloatLists::isStoredApart);
    }

    String encode(long id, Map<String, Value> properties) {
        return ValueEncoder.encodeProperties(properties, (key, list) -> {
            ids.add(id);
            keys.add(key);
            firsts.add(floats.size() + 1);
            floats.add(list, 0, list.length);
            lasts.add(floats.size());
        });
    }

    void insert(Sql sql, Tables tables, Entity entity) {
        if (!ids.isEmpty()) {
            sql.update(insertion(tables, entity), columns());
        }
    }

    /**
     * Tells the owners of the lists that were written: those that differ from the stored ones, and those under a key whose
     * every write counts. An equal list keeps its stored bytes even then.
     */
    long[] replace(Sql sql, Tables tables, Entity entity, List<String> watchedKeys) {
        if (ids.isEmpty()) {
            return new long[0];
        }
        String differs = "array_send(stored.value) <> array_send(excluded.value)";
        Object[] columns = columns();
        Object[] parameters = Arrays.copyOf(columns, columns.length + 1);
        parameters[columns.length] = watchedKeys;
        return sql.longs(
                insertion(tables, entity) + " ON CONFLICT (id, entity, key) DO UPDATE SET value = CASE WHEN " + differs
                        + " THEN excluded.value ELSE stored.value END WHERE stored.key = ANY (?::text[]) OR " + differs
                        + " RETURNING id",
                parameters);
    }

    private static String insertion(Tables tables, Entity entity) {
        return "INSERT INTO " + tables.floatList() + " AS stored (id, entity, key, value) SELECT l.id, '"
                + Tables.nameOf(entity) + "', l.key, (?::float8[])[l.first:l.last]"
                + " FROM unnest(?::int8[], ?::text[], ?::int4[], ?::int4[]) l (id, key, first, last)";
    }

    private Object[] columns() {
        return new Object[] {floats.toArray(), ids.toArray(), keys, firsts.toArray(), lasts.toArray()};
    }
}
