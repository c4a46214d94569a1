package org.ontograph.store.entity;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.codec.ValueDecoder;
import org.ontograph.store.sql.PackedRows;

/**
 * What was read of one stored entity. Properties stay unparsed until they are asked for, and large ones stay in the
 * database until then.
 */
public final class EntityRow {
    static final byte[] NO_PROPERTIES = {'{', '}'};

    /** An entity that another transaction deleted. */
    static final EntityRow GONE = new EntityRow(List.of(), 0, NO_PROPERTIES);

    private static final int MAX_EAGER_BYTES = 1024;

    /** Generous, since repetitive text shrinks far more than prose, and a statement's result must stay bounded. */
    private static final int ASSUMED_COMPRESSION = 16;

    private final List<String> labels;
    private final int storedBytes;
    private byte @Nullable [] json;
    private @Nullable Map<String, Value> fetched;
    private @Nullable String lastKey;
    private Value lastValue = NullValue.NULL;

    EntityRow(List<String> labels, int storedBytes, byte[] json) {
        this.labels = labels;
        this.storedBytes = storedBytes;
        this.json = json.length == 0 ? null : json;
    }

    /** The {@link PackedRows} fields that {@link Handles#readRow} reads. */
    public static String fields(Entity entity, String alias) {
        String size = "pg_column_size(" + alias + ".properties)::int8 * CASE WHEN pg_column_compression(" + alias
                + ".properties) IS NULL THEN 1 ELSE " + ASSUMED_COMPRESSION + " END";
        return PackedRows.record(
                PackedRows.text(entity == Entity.NODE ? "array_to_json(" + alias + ".labels)" : "'[]'"),
                PackedRows.int4("least(" + size + ", " + Integer.MAX_VALUE + ")"),
                PackedRows.text("CASE WHEN " + size + " <= " + MAX_EAGER_BYTES + " THEN " + alias
                        + ".properties::text ELSE '' END"));
    }

    List<String> labels() {
        return labels;
    }

    int storedBytes() {
        return storedBytes;
    }

    /** A property, or the reference to its float list; null while it is in the database only. */
    @Nullable
    Value property(String key) {
        Value value = fetched == null ? null : fetched.get(key);
        if (value != null || json == null) {
            return value;
        }
        if (!key.equals(lastKey)) {
            lastValue = ValueDecoder.property(json, key);
            lastKey = key;
        }
        return lastValue;
    }

    boolean isComplete() {
        return json != null;
    }

    /** Every property, or the reference to its float list, once the row is complete. */
    Map<String, Value> properties() {
        return ValueDecoder.properties(Objects.requireNonNull(json));
    }

    void complete(byte[] allProperties) {
        json = allProperties;
    }

    void add(String key, Value value) {
        if (fetched == null) {
            fetched = new HashMap<>(2);
        }
        fetched.put(key, value);
    }
}
