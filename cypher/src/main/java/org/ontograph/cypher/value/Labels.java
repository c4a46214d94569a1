package org.ontograph.cypher.value;

import java.util.Collection;
import java.util.List;

/** The one order in which every node lists its labels, so that nodes with the same labels have equal lists. */
public final class Labels {
    private Labels() {}

    /** Each label once, by code point, as under {@code COLLATE "C"}. */
    public static List<String> inOrder(Collection<String> labels) {
        return labels.size() < 2
                ? List.copyOf(labels)
                : labels.stream().distinct().sorted(Ordering::compareStrings).toList();
    }
}
