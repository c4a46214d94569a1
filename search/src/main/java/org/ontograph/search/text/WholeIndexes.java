package org.ontograph.search.text;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ontograph.search.text.memory.InvertedIndex;

/**
 * Whole indexes in memory, each good for one set of stamps. One is loaded only after searches of its unchanged state
 * have read as much from PostgreSQL as loading costs, so that frequent writes at most double the work.
 */
final class WholeIndexes {
    /** Shared by all connections of a listener. */
    static final WholeIndexes SHARED = new WholeIndexes(Runtime.getRuntime().maxMemory() / 4);

    private static final int MAX_INDEXES = 256;

    /** Costs are in documents read. */
    private static final int COST_OF_A_SEARCH = 200;

    private static final int COST_OF_LOADING_A_DOCUMENT = 2;

    private final long budget;
    private final Map<String, Slot> slots = new LinkedHashMap<>(16, 0.75f, true);

    private static final class Slot {
        @Nullable
        InvertedIndex index;

        Set<String> indexStamps = Set.of();
        Set<String> spentOn = Set.of();
        long spent;
    }

    WholeIndexes(long budget) {
        this.budget = budget;
    }

    long budget() {
        return budget;
    }

    synchronized @Nullable InvertedIndex find(String table, Ledger ledger) {
        Slot slot = slots.get(table);
        return slot != null && slot.indexStamps.equals(ledger.stamps()) ? slot.index : null;
    }

    /** Notes a search that is about to read some documents, and tells whether to load them all instead. */
    synchronized boolean isWorthLoading(String table, Ledger ledger, int documents) {
        Slot slot = slot(table);
        if (!slot.spentOn.equals(ledger.stamps())) {
            slot.spentOn = ledger.stamps();
            slot.spent = 0;
        }
        slot.spent += COST_OF_A_SEARCH + documents;
        if (slot.spent < COST_OF_LOADING_A_DOCUMENT * ledger.documents()) {
            return false;
        }
        // No other thread tries meanwhile, and none tries this state again if it turns out too large.
        slot.spent = Long.MIN_VALUE;
        return true;
    }

    synchronized void keep(String table, Ledger ledger, InvertedIndex index) {
        Slot slot = slot(table);
        slot.index = index;
        slot.indexStamps = ledger.stamps();
        slot.spent = 0;
        evict();
    }

    private Slot slot(String table) {
        Slot slot = slots.computeIfAbsent(table, absent -> new Slot());
        evict();
        return slot;
    }

    private void evict() {
        while (slots.size() > MAX_INDEXES || held() > budget) {
            slots.remove(slots.keySet().iterator().next());
        }
    }

    private long held() {
        return slots.values().stream()
                .mapToLong(slot -> slot.index == null ? 0 : slot.index.bytes())
                .sum();
    }
}
