package org.ontograph.store.entity;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.sql.Sql;
import org.ontograph.store.sql.SqlText;

/**
 * The one order in which every node lists its labels: that of their first use in the graph. Writers who bring the same
 * labels do not wait for each other, so it may change when the last of them commits. Each statement therefore reads it
 * anew, once it is asked for a node that has several.
 */
public final class LabelOrder {
    /** A statement that has looked labels up so often reads them all. */
    private static final int MOST_LOOKUPS = 8;

    /** As {@code ontograph.first_uses} tells it. Labels with a token come first, and those that are not sent yet last. */
    private record FirstUse(long node, long place) {
        static final long LISTED = Long.MIN_VALUE;
        static final long UNSENT = Long.MAX_VALUE;
        static final Comparator<FirstUse> ORDER =
                Comparator.comparingLong(FirstUse::node).thenComparingLong(FirstUse::place);
    }

    private final Sql sql;
    private final Tables tables;
    private final Map<String, FirstUse> firstUses = new HashMap<>();
    private final Map<List<String>, List<String>> sorted = new HashMap<>();

    /** The labels that the statement has given to nodes, with their places. */
    private final Map<String, Integer> written = new LinkedHashMap<>();

    private int lookups;
    private boolean hasReadAll;
    private boolean hasAdded;
    private int announced = 1;

    LabelOrder(Sql sql, Tables tables) {
        this.sql = sql;
        this.tables = tables;
    }

    public List<String> sort(List<String> labels) {
        return labels.size() < 2 ? labels : sorted.computeIfAbsent(labels, this::sortAnew);
    }

    public void noteCreated(List<String> labels) {
        labels.forEach(this::placeOf);
    }

    public void noteAdded(String label) {
        hasAdded = true;
        placeOf(label);
    }

    /** To be called before nodes are sent. Their rows show the triggers the order of use, unless labels were added later. */
    public void announce() {
        if (hasAdded && written.size() > announced) {
            announced = written.size();
            sql.call(
                    "SELECT ontograph.announce_labels(?::name, ?::text[])",
                    tables.schema(),
                    List.copyOf(written.keySet()));
        }
    }

    private int placeOf(String label) {
        return written.computeIfAbsent(label, first -> written.size());
    }

    private List<String> sortAnew(List<String> labels) {
        if (!firstUses.keySet().containsAll(labels)) {
            lookUp(labels, ++lookups > MOST_LOOKUPS);
        }
        if (!hasReadAll && !firstUses.keySet().containsAll(labels)) {
            lookUp(labels, true);
        }
        labels.forEach(
                label -> firstUses.computeIfAbsent(label, unsent -> new FirstUse(FirstUse.UNSENT, placeOf(label))));
        return labels.stream()
                .sorted(Comparator.comparing(label -> requireNonNull(firstUses.get(label)), FirstUse.ORDER))
                .toList();
    }

    /** After all were read, a new token for a label of this statement's must not overtake its earlier, unsent ones. */
    private void lookUp(List<String> labels, boolean all) {
        String others = all && !hasReadAll
                ? " || ARRAY(SELECT name FROM " + tables.qualify("token") + " WHERE kind = 'label')"
                : "";
        List<Map.Entry<String, FirstUse>> found = sql.list(
                "SELECT label, coalesce(node_id, (" + FirstUse.LISTED + ")::int8), place FROM ontograph.first_uses("
                        + SqlText.literal(tables.schema()) + ", ?::text[]" + others + ")",
                row -> Map.entry(row.getString(1), new FirstUse(row.getLong(2), row.getLong(3))),
                labels.stream().filter(label -> !firstUses.containsKey(label)).toList());
        for (Map.Entry<String, FirstUse> use : found) {
            if (!hasReadAll || use.getValue().node() != FirstUse.LISTED || !written.containsKey(use.getKey())) {
                firstUses.putIfAbsent(use.getKey(), use.getValue());
            }
        }
        hasReadAll |= all;
    }
}
