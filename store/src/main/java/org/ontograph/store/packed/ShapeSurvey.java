package org.ontograph.store.packed;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.carrotsearch.hppc.IntLongHashMap;
import com.carrotsearch.hppc.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.store.catalog.Shape;
import org.ontograph.store.log.RowChange;
import org.ontograph.store.log.Segments;
import org.ontograph.store.packed.PackedView.Need;
import org.ontograph.store.packed.PartCursor.Patched;
import org.ontograph.store.packed.part.KeyExamples;
import org.ontograph.store.packed.part.Run;

/** Describes a whole graph from its packed parts, and builds those that it lacks. */
public final class ShapeSurvey {
    /** What leaves the nodes of one set of labels by one type. */
    private static final class Tally {
        final IntLongHashMap byTarget = new IntLongHashMap();
        long lastNode = -1;
        long nodes;
        long incoming;
    }

    private final PackedView view;
    private final PackedEntities nodes;
    private final Neighbourhoods outgoing;
    private final Neighbourhoods incoming;
    private final Map<List<String>, Integer> setNumbers = new LinkedHashMap<>();

    /** A part has one list for each of its sets, which spares hashing the labels. */
    private final IdentityHashMap<List<String>, Integer> numbersByInstance = new IdentityHashMap<>();

    ShapeSurvey(PackedView view, PackedEntities nodes, Neighbourhoods outgoing, Neighbourhoods incoming) {
        this.view = view;
        this.nodes = nodes;
        this.outgoing = outgoing.from((side, node) -> side.partOf(node, Need.REQUIRED));
        this.incoming = incoming.from((side, node) -> side.partOf(node, Need.REQUIRED));
    }

    /** Empty if some node has too many relationships to be packed. */
    public Optional<Shape> shape() {
        IntLongHashMap counts = new IntLongHashMap();
        Map<Integer, Map<String, Tally>> tallies = new LinkedHashMap<>();
        for (long segment : segments()) {
            for (long node : ids(segment)) {
                view.guard().poll();
                int set = setOf(node);
                counts.addTo(set, 1);
                if (!tally(node, tallies.computeIfAbsent(set, first -> new LinkedHashMap<>()))) {
                    return Optional.empty();
                }
            }
        }
        List<List<String>> sets = setNumbers.keySet().stream()
                .map(labels -> labels.stream().sorted().toList())
                .toList();
        Map<List<String>, Long> nodeCounts = new LinkedHashMap<>();
        List<Shape.Link> links = new ArrayList<>();
        List<Shape.Fan> fans = new ArrayList<>();
        tallies.forEach((set, byType) -> {
            nodeCounts.put(sets.get(set), counts.get(set));
            byType.forEach((type, tally) -> {
                fans.add(new Shape.Fan(sets.get(set), type, tally.nodes, tally.incoming));
                tallies.keySet().stream()
                        .filter(tally.byTarget::containsKey)
                        .forEach(target -> links.add(
                                new Shape.Link(sets.get(set), type, sets.get(target), tally.byTarget.get(target))));
            });
        });
        return Optional.of(new Shape(nodeCounts, links, fans));
    }

    /** Some nodes, among which is the first that has each set of labels with each key. */
    public long[] exemplars() {
        PartCursor<long[], RowChange> examples = new PartCursor<>(
                view, new KeyExamples(), Segments.BITS, (history, segment) -> history.rows(Entity.NODE, segment));
        LongArrayList exemplars = new LongArrayList();
        for (long segment : segments()) {
            long firstId = Segments.firstId(segment);
            Patched<long[], RowChange> part = examples.at(firstId, Need.REQUIRED);
            long[] known = requireNonNull(part.content);
            if (Arrays.stream(known).anyMatch(id -> part.change(id) != null)) {
                exemplars.add(ids(segment));
            } else {
                exemplars.add(known);
                part.changes().forEach(change -> exemplars.add(firstId + change.offset()));
            }
        }
        return exemplars.toArray();
    }

    private boolean tally(long node, Map<String, Tally> byType) {
        Run leaving = outgoing.around(node);
        Run entering = leaving == null ? null : incoming.around(node);
        if (Run.isUnknown(leaving) || Run.isUnknown(entering)) {
            return false;
        }
        for (Run run = leaving; run != null; run = run.next()) {
            Tally tally = byType.computeIfAbsent(run.type(), first -> new Tally());
            tally.nodes += tally.lastNode == node && tally.nodes > 0 ? 0 : 1;
            tally.lastNode = node;
            for (int index = 0; index < run.size(); index++) {
                tally.byTarget.addTo(setOf(run.neighbour(index)), 1);
            }
        }
        for (Run run = entering; run != null; run = run.next()) {
            Tally tally = byType.get(run.type());
            if (tally != null && tally.lastNode == node) {
                tally.incoming += run.size();
            }
        }
        return true;
    }

    private int setOf(long node) {
        List<String> labels = requireNonNullElse(nodes.table().names(node, Need.REQUIRED), List.of());
        Integer number = numbersByInstance.get(labels);
        if (number == null) {
            number = setNumbers.computeIfAbsent(labels, first -> setNumbers.size());
            numbersByInstance.put(labels, number);
        }
        return number;
    }

    private long[] segments() {
        return requireNonNull(nodes.scans().segments(List.of(), Need.REQUIRED));
    }

    private long[] ids(long segment) {
        return requireNonNull(nodes.scans().ids(segment, List.of(), Need.REQUIRED));
    }
}
