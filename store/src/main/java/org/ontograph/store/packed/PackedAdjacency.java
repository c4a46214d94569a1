package org.ontograph.store.packed;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ontograph.store.log.Link;
import org.ontograph.store.log.LinkChange;
import org.ontograph.store.log.Segments;
import org.ontograph.store.packed.PackedView.Need;
import org.ontograph.store.packed.PartCursor.Patched;
import org.ontograph.store.packed.part.AdjacencyPart;
import org.ontograph.store.packed.part.Run;
import org.ontograph.store.packed.part.TypeFilter;

/** The relationships that leave nodes, or those that enter them: what a part has, and what has changed since. */
final class PackedAdjacency {
    private final PackedView view;
    private final boolean outgoing;

    /** For ever narrower spans. */
    private final List<PartCursor<AdjacencyPart, LinkChange>> levels = new ArrayList<>();

    PackedAdjacency(PackedView view, boolean outgoing) {
        this.view = view;
        this.outgoing = outgoing;
    }

    boolean isOutgoing() {
        return outgoing;
    }

    /** The part that has a node's relationships; null if the tables must be read. */
    @Nullable
    Patched<AdjacencyPart, LinkChange> partOf(long node, Need need) {
        for (int level = 0, bits = Segments.BITS; ; level++, bits = AdjacencyPart.narrower(bits)) {
            if (level == levels.size()) {
                levels.add(new PartCursor<>(
                        view,
                        new AdjacencyPart.Kind(outgoing),
                        bits,
                        (history, segment) -> history.links(outgoing, segment)));
            }
            Patched<AdjacencyPart, LinkChange> part = levels.get(level).at(node, need);
            if (part.content == null || !part.content.isOverfull()) {
                return part.content == null ? null : part;
            }
            if (bits == 0) {
                return null;
            }
        }
    }

    /** Puts a node's runs of some types before other runs. Any thread may call. */
    @Nullable
    Run runs(Patched<AdjacencyPart, LinkChange> part, long node, TypeFilter types, @Nullable Run others) {
        AdjacencyPart packed = requireNonNull(part.content);
        LinkChange newest = part.change(node);
        if (newest == null) {
            return packed.runs(part.span.offset(node), types, outgoing, others);
        }
        Run base = packed.runs(part.span.offset(node), types, outgoing, null);
        Run runs = others;
        Set<Link> deleted = new HashSet<>();
        Set<Link> decided = hasDeletion(newest, part.reached) ? new HashSet<>() : null;
        for (LinkChange change = newest;
                change != null && change.position() > part.reached;
                change = change.earlier()) {
            Link link = change.link();
            if (types.accepts(link.type()) && (decided == null || decided.add(link))) {
                if (!change.exists()) {
                    deleted.add(link);
                } else if (!contains(base, link)) {
                    runs = Run.of(link, outgoing, runs);
                }
            }
        }
        for (Run run = base; run != null; run = run.next()) {
            runs = without(run, deleted, runs);
        }
        return runs;
    }

    /** Only then can one relationship have several changes. */
    private static boolean hasDeletion(LinkChange newest, long reached) {
        for (LinkChange change = newest; change != null && change.position() > reached; change = change.earlier()) {
            if (!change.exists()) {
                return true;
            }
        }
        return false;
    }

    private boolean contains(@Nullable Run runs, Link link) {
        for (Run run = runs; run != null; run = run.next()) {
            if (indexOf(link, run) >= 0) {
                return true;
            }
        }
        return false;
    }

    private @Nullable Run without(Run run, Set<Link> deleted, @Nullable Run others) {
        Run runs = others;
        int first = 0;
        if (!deleted.isEmpty()) {
            for (int cut : deleted.stream()
                    .mapToInt(link -> indexOf(link, run))
                    .filter(at -> at >= 0)
                    .sorted()
                    .toArray()) {
                runs = run.slice(first, cut, runs);
                first = cut + 1;
            }
        }
        return run.slice(first, run.size(), runs);
    }

    private int indexOf(Link link, Run run) {
        long far = link.far(outgoing);
        if (run.type().equals(link.type())) {
            for (int at = run.lowerBound(far); run.leadsTo(at, far); at++) {
                if (run.relationship(at) == link.id()) {
                    return at;
                }
            }
        }
        return -1;
    }
}
