package org.ontograph.search.text;

import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.ontograph.search.index.SearchIndex;
import org.ontograph.search.text.memory.InvertedIndex;
import org.ontograph.search.text.memory.InvertedIndexBuilder;
import org.ontograph.search.text.memory.TermFilter;
import org.ontograph.store.HeapBudget;
import org.ontograph.store.StoredSession;
import org.ontograph.store.cache.LruCache;
import org.ontograph.store.log.ChangeHistory;

/**
 * Whole indexes in memory. One is loaded only after searches without a copy have read as much from PostgreSQL as loading
 * costs, so that frequent writes at most double the work.
 */
final class WholeIndexes {
    /** Shared by all connections of a listener. */
    static final WholeIndexes SHARED = new WholeIndexes(HeapBudget.FULL_TEXT.bytes());

    private static final int MAX_INDEXES = 256;

    /** The versions of more entries than this cannot be fetched at once. */
    private static final int MAX_DOCUMENTS = 1 << 22;

    /** Costs are in documents read. */
    private static final int COST_OF_A_SEARCH = 200;

    private static final int COST_OF_LOADING_A_DOCUMENT = 2;

    /** How many times its price must be spent before an index that did not fit is tried again. */
    private static final int PATIENCE = 64;

    private record Key(UUID graph, long index) {}

    private static final class Slot {
        @Nullable
        WholeIndex copy;

        long spent;
    }

    private final long budget;
    private final LruCache<Key, Slot> slots = new LruCache<>(MAX_INDEXES);
    private long loading;

    WholeIndexes(long budget) {
        this.budget = budget;
    }

    /** The copy, if it has the documents that the statement sees. */
    Optional<InvertedIndex> find(SearchIndex index) {
        WholeIndex copy = copyOf(index);
        ChangeHistory history = copy == null ? null : index.session().history().orElse(null);
        if (copy == null || history == null) {
            return Optional.empty();
        }
        boolean holds = copy.holdsAt(index, history);
        if (!copy.isAheadOf(history)
                && (!holds || history.position() > copy.confirmed())
                && isSettled(index.session(), history)) {
            replace(index, copy, holds ? copy.confirmedAt(history.position()) : null);
        }
        return holds ? Optional.of(copy.terms()) : Optional.empty();
    }

    /** Notes a search that is about to read some documents, and loads them all instead if that has become worthwhile. */
    Optional<InvertedIndex> loadIfWorthwhile(SearchIndex index, IndexStatistics ledger, int documents) {
        long price = COST_OF_LOADING_A_DOCUMENT * ledger.documents();
        Optional<ChangeHistory> history = index.session().history().filter(seen -> !seen.hasOwnWrites());
        if (history.isEmpty()
                || ledger.documents() > MAX_DOCUMENTS
                || !spend(index, COST_OF_A_SEARCH + documents, price)) {
            return Optional.empty();
        }
        AtomicLong reserved = new AtomicLong();
        Optional<WholeIndex> copy;
        try {
            copy = load(index, history.get().version().orElseThrow(), reserved);
        } finally {
            reserve(reserved, 0);
        }
        if (copy.isEmpty()) {
            spend(index, -PATIENCE * price, Long.MAX_VALUE);
        } else if (isSettled(index.session(), history.get())) {
            replace(index, copyOf(index), copy.get());
        }
        return copy.map(WholeIndex::terms);
    }

    /** Empty when the index does not fit. */
    private Optional<WholeIndex> load(SearchIndex index, ChangeHistory.Version version, AtomicLong reserved) {
        EntryVersions entries = EntryVersions.of(index);
        InvertedIndexBuilder builder =
                new InvertedIndexBuilder(index.definition().properties(), TermFilter.ALL);
        boolean isWhole = Documents.ofEntries(index)
                .read(
                        entries.ids(),
                        (id, tokens, stored) -> builder.add(id, tokens, false),
                        () -> reserve(reserved, entries.bytes() + builder.bytes()));
        return isWhole && reserve(reserved, entries.bytes() + builder.bytes())
                ? Optional.of(new WholeIndex(builder.build(), entries, version, version.position()))
                : Optional.empty();
    }

    /** Whether what the statement has just read is what everyone with this history would. */
    private static boolean isSettled(StoredSession session, ChangeHistory history) {
        return history.version().isPresent() && history.version().equals(session.latestVersion());
    }

    private synchronized @Nullable WholeIndex copyOf(SearchIndex index) {
        return slot(index).copy;
    }

    @SuppressWarnings("ReferenceEquality")
    private synchronized void replace(SearchIndex index, @Nullable WholeIndex old, @Nullable WholeIndex next) {
        Slot slot = slot(index);
        if (slot.copy == old) {
            slot.copy = next;
            slot.spent = 0;
            evict();
        }
    }

    /** Adds to what searches have cost, and pays the price from that if it can. */
    private synchronized boolean spend(SearchIndex index, long cost, long price) {
        Slot slot = slot(index);
        slot.spent += cost;
        boolean affordable = slot.spent >= price;
        slot.spent = affordable ? 0 : slot.spent;
        return affordable;
    }

    /** Changes how much a load holds, and tells whether there is room for that. */
    private synchronized boolean reserve(AtomicLong reserved, long bytes) {
        loading += bytes - reserved.getAndSet(bytes);
        evict();
        return loading <= budget;
    }

    private Slot slot(SearchIndex index) {
        return slots.computeIfAbsent(
                new Key(
                        index.session().catalog().elementIds().graph(),
                        index.definition().id()),
                absent -> new Slot());
    }

    /** Drops the copies that were used longest ago. */
    private void evict() {
        long held = slots.values().stream().mapToLong(WholeIndexes::bytes).sum();
        for (Slot slot : slots.values()) {
            if (held + loading > budget) {
                held -= bytes(slot);
                slot.copy = null;
            }
        }
    }

    private static long bytes(Slot slot) {
        return slot.copy == null ? 0 : slot.copy.bytes();
    }
}
