package org.ontograph.cypher.runtime.expression;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.runtime.flow.ImportedValues;
import org.ontograph.cypher.runtime.flow.MemoryAccount;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.Value;

/** The values that a subquery has given, by what it imported. It gives up where the imports hardly ever repeat. */
final class SubqueryCache {
    private static final long MOST_BYTES = 16 << 20;
    private static final long ENTRY_BYTES = 48;
    private static final int TRIAL_LOOKUPS = 2048;
    private static final int LOOKUPS_PER_HIT = 8;

    private final MemoryAccount memory;
    private final boolean persists;
    private final Map<ImportedValues, Value> values = new HashMap<>();
    private long held;
    private long lookups;
    private long hits;

    /** @param persists whether it goes on however few the hits are */
    SubqueryCache(MemoryAccount memory, boolean persists) {
        this.memory = memory;
        this.persists = persists;
    }

    boolean pays() {
        return persists || lookups < TRIAL_LOOKUPS || hits * LOOKUPS_PER_HIT > lookups;
    }

    @Nullable
    Value find(ImportedValues imported) {
        Value value = values.get(imported);
        lookups++;
        hits += value == null ? 0 : 1;
        return value;
    }

    /** Notes lookups that missed, but shared the work of another in their batch. */
    void countShared(int rows) {
        hits += rows;
    }

    void remember(ImportedValues imported, Value value) {
        if (held > MOST_BYTES) {
            values.clear();
            memory.release(held);
            held = 0;
        }
        long bytes = ENTRY_BYTES + imported.footprint() + Footprint.of(value);
        memory.reserve(bytes);
        held += bytes;
        values.put(imported, value);
    }
}
