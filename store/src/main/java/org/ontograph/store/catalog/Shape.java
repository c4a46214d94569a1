package org.ontograph.store.catalog;

import java.util.List;
import java.util.Map;

/**
 * Exact counts of a graph's data, by sorted set of labels.
 *
 * @param nodes in the order in which the sets first occur
 */
public record Shape(Map<List<String>, Long> nodes, List<Link> links, List<Fan> fans) {
    public record Link(List<String> sources, String type, List<String> targets, long count) {}

    /** The nodes that have a relationship of a type going out: how many they are, and how many of that type come in. */
    public record Fan(List<String> labels, String type, long nodes, long incoming) {}

    public long relationships() {
        return links.stream().mapToLong(Link::count).sum();
    }
}
