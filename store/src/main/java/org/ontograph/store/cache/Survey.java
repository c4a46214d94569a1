package org.ontograph.store.cache;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.store.catalog.Shape;

/** Describes a whole graph from its image. */
public final class Survey {
    /** What leaves the nodes of one set of labels by one type. */
    private static final class Tally {
        final long[] byTarget;
        long nodes;
        long incoming;

        Tally(int labelSets) {
            byTarget = new long[labelSets];
        }
    }

    private record Origin(char labels, char type) {}

    private final Image image;
    private final Table nodes;
    private final Guard guard;

    public Survey(Image image, Guard guard) {
        this.image = image;
        this.nodes = image.nodes();
        this.guard = guard;
    }

    public Shape shape() {
        int labelSets = nodes.names().size();
        long[] counts = new long[labelSets];
        IntArrayList order = new IntArrayList();
        Map<Origin, Tally> tallies = new LinkedHashMap<>();
        pages().forEach(first -> {
            for (int id = first; id < first + Page.SIZE; id++) {
                char labels = nodes.name(id);
                if (labels != Names.ABSENT && counts[labels]++ == 0) {
                    order.add(labels);
                }
                tally(id, tallies, labelSets);
            }
            guard.require((long) Long.BYTES * labelSets * tallies.size());
        });
        Map<List<String>, Long> sets = new LinkedHashMap<>();
        order.stream().forEach(labels -> sets.merge(sorted(labels), counts[labels], Long::sum));
        List<Shape.Link> links = new ArrayList<>();
        List<Shape.Fan> fans = new ArrayList<>();
        tallies.forEach((origin, tally) -> {
            List<String> labels = sorted(origin.labels());
            String type = image.relationships().names().of(origin.type()).get(0);
            fans.add(new Shape.Fan(labels, type, tally.nodes, tally.incoming));
            order.stream()
                    .filter(target -> tally.byTarget[target] > 0)
                    .forEach(target -> links.add(new Shape.Link(labels, type, sorted(target), tally.byTarget[target])));
        });
        return new Shape(sets, links, fans);
    }

    /** For each set of labels and each key, the first node that has both. */
    public long[] exemplars() {
        Map<String, BitSet> shown = new HashMap<>();
        LongArrayList exemplars = new LongArrayList();
        pages().forEach(first -> nodes.page(first).columns().forEach((key, column) -> {
            BitSet labelSets = shown.computeIfAbsent(key, unseen -> new BitSet());
            for (int offset = 0; offset < Page.SIZE; offset++) {
                char labels = nodes.name(first + offset);
                if (!labelSets.get(labels) && !column.get(offset).isNull()) {
                    labelSets.set(labels);
                    exemplars.add(first + offset);
                }
            }
        }));
        return exemplars.toArray();
    }

    private void tally(int node, Map<Origin, Tally> tallies, int labelSets) {
        int[] runs = image.outgoing().around(node);
        for (int run = 0; run < runs.length; run += Adjacency.RUN_HEADER + runs[run + 1]) {
            Tally tally = tallies.computeIfAbsent(
                    new Origin(nodes.name(node), (char) runs[run]), key -> new Tally(labelSets));
            tally.nodes++;
            tally.incoming += image.incoming().degree(node, runs[run]);
            for (int i = run + Adjacency.RUN_HEADER; i < run + Adjacency.RUN_HEADER + runs[run + 1]; i += 2) {
                tally.byTarget[nodes.name(runs[i])]++;
            }
        }
    }

    /** The first id of each page that has held nodes. */
    private IntStream pages() {
        return nodes.firstIds().peek(first -> guard.poll());
    }

    private List<String> sorted(int labels) {
        return nodes.names().of((char) labels).stream().sorted().toList();
    }
}
