package org.ontograph.store.log;

import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ontograph.cypher.graph.Entity;

/** What has changed in a graph, by segment. */
record Changes(
        SegmentHistories<RowChange> nodes,
        SegmentHistories<RowChange> relationships,
        SegmentHistories<LinkChange> outgoing,
        SegmentHistories<LinkChange> incoming,
        NameSpread labels,
        NameSpread types) {

    /** Only ids that were picked at random, or thousands of types in bulk loads, come to so many. */
    private static final long MOST_NAMED_SEGMENTS = 1 << 18;

    static Changes none() {
        return new Changes(
                new SegmentHistories<>(SegmentHistories.Limits.ROWS, new LongObjectHashMap<>()),
                new SegmentHistories<>(SegmentHistories.Limits.ROWS, new LongObjectHashMap<>()),
                new SegmentHistories<>(SegmentHistories.Limits.LINKS, new LongObjectHashMap<>()),
                new SegmentHistories<>(SegmentHistories.Limits.LINKS, new LongObjectHashMap<>()),
                new NameSpread(Map.of()),
                new NameSpread(Map.of()));
    }

    boolean isTooLarge() {
        return labels.size()
                        + types.size()
                        + 16L
                                * (nodes.segments().size()
                                        + relationships.segments().size())
                > MOST_NAMED_SEGMENTS;
    }

    Changes with(List<LogEntry> entries, List<Link> survivors, long position) {
        List<LogEntry> ofNodes = new ArrayList<>();
        List<LogEntry> ofRelationships = new ArrayList<>();
        for (LogEntry entry : entries) {
            (entry.entity() == Entity.NODE ? ofNodes : ofRelationships).add(entry);
        }
        ofRelationships.sort(Comparator.comparing(LogEntry::operation));
        return new Changes(
                rows(nodes, ofNodes, position),
                rows(relationships, ofRelationships, position),
                links(outgoing, true, ofRelationships, survivors, position),
                links(incoming, false, ofRelationships, survivors, position),
                labels.with(ofNodes),
                types.with(ofRelationships));
    }

    private static SegmentHistories<RowChange> rows(
            SegmentHistories<RowChange> track, List<LogEntry> entries, long position) {
        SegmentHistories<RowChange>.Update update = track.update(position);
        for (LogEntry entry : entries) {
            // The few rows with which a bulk load enters a segment are not the last.
            boolean bulk = entry.ids().size() == 1 && entry.ids().span() >= SegmentHistories.Limits.ROWS.eachSegment();
            entry.ids().forEach((segment, first, last) -> {
                if (bulk || last - first >= SegmentHistories.Limits.ROWS.eachSegment()) {
                    update.rewrite(segment, entry.xid());
                } else {
                    List<String> names = entry.namesInRange(last - first + 1);
                    for (int offset = first; offset <= last; offset++) {
                        update.add(segment, entry.xid(), new RowChange(offset, position, names));
                    }
                }
            });
        }
        return update.apply();
    }

    /** @param entries the insertions before the deletions */
    private static SegmentHistories<LinkChange> links(
            SegmentHistories<LinkChange> track,
            boolean outgoing,
            List<LogEntry> entries,
            List<Link> survivors,
            long position) {
        SegmentHistories<LinkChange>.Update update = track.update(position);
        Set<Link> surviving = Set.copyOf(survivors);
        for (LogEntry entry : entries) {
            (outgoing ? entry.sources() : entry.targets())
                    .forEach((segment, first, last) -> update.rewrite(segment, entry.xid()));
            for (Link link : entry.links()) {
                long segment = Segments.of(link.near(outgoing));
                int offset = Segments.offset(link.near(outgoing));
                boolean inserted = entry.operation() == LogEntry.Operation.INSERT;
                update.add(segment, entry.xid(), new LinkChange(offset, position, link, inserted, null));
                if (!inserted && surviving.contains(link)) {
                    update.add(segment, entry.xid(), new LinkChange(offset, position, link, true, null));
                }
            }
        }
        return update.apply();
    }
}
