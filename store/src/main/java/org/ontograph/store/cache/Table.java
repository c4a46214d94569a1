package org.ontograph.store.cache;

import com.carrotsearch.hppc.IntObjectHashMap;
import com.carrotsearch.hppc.cursors.IntObjectCursor;
import java.util.Arrays;
import java.util.List;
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

    Table(boolean relationships) {
        this(relationships, new Names(), new Page[0], 0);
    }

    private Table(boolean relationships, Names names, Page[] pages, long bytes) {
        this.relationships = relationships;
        this.names = names;
        this.pages = pages;
        this.bytes = bytes;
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
        for (Page page : pages) {
            count += page.count(wanted);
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
        IntObjectHashMap<Page.Editor> editors = new IntObjectHashMap<>();
        for (Row row : rows) {
            int index = row.id() >> Page.BITS;
            Page.Editor editor = editors.get(index);
            if (editor == null) {
                editor = changed[index].new Editor(relationships);
                editors.put(index, editor);
            }
            editor.put(row);
        }
        long size = bytes;
        for (IntObjectCursor<Page.Editor> editor : editors) {
            size -= changed[editor.key] == Page.EMPTY ? 0 : changed[editor.key].bytes();
            changed[editor.key] = editor.value.finish();
            size += changed[editor.key].bytes();
        }
        return new Table(relationships, names, changed, size);
    }
}
