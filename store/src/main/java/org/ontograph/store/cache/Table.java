package org.ontograph.store.cache;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.Value;

/** All nodes, or all relationships, in pages by id. */
final class Table {
    /** Greater ids would make even the list of pages costly to copy. */
    static final int ID_LIMIT = 1 << 29;

    private final boolean relationships;
    private final Names names;
    private final Page[] pages;
    private final long bytes;

    /** How many entities have each number of {@link #names}. */
    private final int[] counts;

    Table(boolean relationships) {
        this(relationships, new Names(), new Page[0], 0, new int[0]);
    }

    private Table(boolean relationships, Names names, Page[] pages, long bytes, int[] counts) {
        this.relationships = relationships;
        this.names = names;
        this.pages = pages;
        this.bytes = bytes;
        this.counts = counts;
    }

    Names names() {
        return names;
    }

    long bytes() {
        return bytes;
    }

    /** Every id is below this. */
    int idBound() {
        return pages.length << Page.BITS;
    }

    /** Where each page that has held an entity starts. */
    IntStream firstIds() {
        return IntStream.range(0, pages.length)
                .filter(index -> pages[index] != Page.EMPTY)
                .map(index -> index << Page.BITS);
    }

    /** The page of an id below the bound. */
    Page page(int id) {
        return pages[id >> Page.BITS];
    }

    char name(int id) {
        return id < idBound() ? page(id).name(id & Page.MASK) : Names.ABSENT;
    }

    boolean has(long id) {
        return id >= 0 && id < idBound() && name((int) id) != Names.ABSENT;
    }

    int source(int id) {
        return page(id).source(id & Page.MASK);
    }

    int target(int id) {
        return page(id).target(id & Page.MASK);
    }

    /** As {@link Column#get}. */
    Value property(int id, String key) {
        return id < idBound() ? page(id).property(id & Page.MASK, key) : NullValue.NULL;
    }

    /** For each number of {@link #names}, whether it has all these labels, or one of these types. */
    boolean[] matching(List<String> wanted) {
        return names.passing(
                had -> relationships ? wanted.isEmpty() || wanted.contains(had.get(0)) : had.containsAll(wanted));
    }

    long count(boolean[] wanted) {
        long count = 0;
        for (int name = 0; name < counts.length; name++) {
            count += wanted[name] ? counts[name] : 0;
        }
        return count;
    }

    Table with(List<Row> rows) {
        if (rows.isEmpty()) {
            return this;
        }
        int last = rows.stream().mapToInt(Row::id).max().orElseThrow() >> Page.BITS;
        Page[] changed = Arrays.copyOf(pages, Math.max(pages.length, last + 1));
        Arrays.fill(changed, pages.length, changed.length, Page.EMPTY);
        long size = bytes;
        int[] newCounts = Arrays.copyOf(counts, names.size());
        for (List<Row> ofPage : rows.stream()
                .collect(Collectors.groupingBy(row -> row.id() >> Page.BITS))
                .values()) {
            int index = ofPage.get(0).id() >> Page.BITS;
            size -= changed[index] == Page.EMPTY ? 0 : changed[index].bytes();
            changed[index].tally(newCounts, -1);
            Page.Editor editor = changed[index].new Editor(relationships);
            ofPage.forEach(editor::put);
            changed[index] = editor.finish();
            size += changed[index].bytes();
            changed[index].tally(newCounts, 1);
            // A row alone in its page takes as much as a full one, so a few thousand of them could fill the heap.
            if (size > GraphCache.MOST_BYTES) {
                throw new Unfit("too large");
            }
        }
        return new Table(relationships, names, changed, size, newCounts);
    }
}
