package org.ontograph.store.packed;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.carrotsearch.hppc.LongArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.store.catalog.Shape;
import org.ontograph.store.catalog.ShapeBuilder;
import org.ontograph.store.log.RowChange;
import org.ontograph.store.log.Segments;
import org.ontograph.store.packed.PackedView.Need;
import org.ontograph.store.packed.PartCursor.Patched;
import org.ontograph.store.packed.part.KeyExamples;
import org.ontograph.store.packed.part.Run;

/** Describes a whole graph from its packed parts, and builds those that it lacks. */
public final class ShapeSurvey {
    private final PackedView view;
    private final PackedEntities nodes;
    private final Neighbourhoods outgoing;
    private final Neighbourhoods incoming;
    private final ShapeBuilder shape = new ShapeBuilder();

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
        for (long segment : segments()) {
            for (long node : ids(segment)) {
                view.guard().poll();
                if (!add(node)) {
                    return Optional.empty();
                }
            }
        }
        return Optional.of(shape.build());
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

    private boolean add(long node) {
        Run leaving = outgoing.around(node);
        Run entering = leaving == null ? null : incoming.around(node);
        if (Run.isUnknown(leaving) || Run.isUnknown(entering)) {
            return false;
        }
        int set = setOf(node);
        shape.addNodes(set, 1);
        for (Run run = leaving; run != null; run = run.next()) {
            ShapeBuilder.TypeCounts counts = shape.ofType(run.type());
            counts.addSource(node, set);
            for (int index = 0; index < run.size(); index++) {
                counts.addRelationship(set, setOf(run.neighbour(index)));
            }
        }
        for (Run run = entering; run != null; run = run.next()) {
            shape.ofType(run.type()).addIncoming(node, set, run.size());
        }
        return true;
    }

    private int setOf(long node) {
        List<String> labels = requireNonNullElse(nodes.table().names(node, Need.REQUIRED), List.of());
        Integer number = numbersByInstance.get(labels);
        if (number == null) {
            number = shape.numberOf(labels);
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
