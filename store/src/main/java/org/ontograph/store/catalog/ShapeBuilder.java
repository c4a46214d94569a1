package org.ontograph.store.catalog;

import com.carrotsearch.hppc.IntLongHashMap;
import com.carrotsearch.hppc.LongLongHashMap;
import com.carrotsearch.hppc.cursors.IntLongCursor;
import com.carrotsearch.hppc.cursors.LongLongCursor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Counts nodes and relationships into a {@link Shape}, wherever they are read from. Sets of labels go by number. */
public final class ShapeBuilder {
    private final List<List<String>> sets = new ArrayList<>();
    private final Map<List<String>, Integer> setNumbers = new HashMap<>();
    private final IntLongHashMap nodeCounts = new IntLongHashMap();
    private final List<Integer> setsByFirstNode = new ArrayList<>();
    private final Map<String, TypeCounts> types = new LinkedHashMap<>();

    /** The relationships of one type. */
    public static final class TypeCounts {
        private final LongLongHashMap byEnds = new LongLongHashMap();
        private final IntLongHashMap sources = new IntLongHashMap();
        private final IntLongHashMap incoming = new IntLongHashMap();
        private long lastSource;

        private TypeCounts() {}

        public void addRelationship(int sourceSet, int targetSet) {
            byEnds.addTo(((long) sourceSet << Integer.SIZE) | targetSet, 1);
        }

        /** Counts a node that such a relationship leaves, once however often it is given in a row. */
        public void addSource(long node, int set) {
            if (!isLastSource(node)) {
                sources.addTo(set, 1);
                lastSource = node;
            }
        }

        /** Counts relationships that reach a node, if that has just been given as a source. */
        public void addIncoming(long node, int set, long count) {
            if (isLastSource(node)) {
                incoming.addTo(set, count);
            }
        }

        private boolean isLastSource(long node) {
            return node == lastSource && !sources.isEmpty();
        }
    }

    /** @param labels in any order */
    public int numberOf(List<String> labels) {
        return setNumbers.computeIfAbsent(labels.stream().sorted().toList(), set -> {
            sets.add(set);
            return sets.size() - 1;
        });
    }

    public void addNodes(int set, long count) {
        if (nodeCounts.addTo(set, count) == count) {
            setsByFirstNode.add(set);
        }
    }

    public TypeCounts ofType(String type) {
        return types.computeIfAbsent(type, first -> new TypeCounts());
    }

    public Shape build() {
        Map<List<String>, Long> nodes = new LinkedHashMap<>();
        setsByFirstNode.forEach(set -> nodes.put(sets.get(set), nodeCounts.get(set)));
        List<Shape.Link> links = new ArrayList<>();
        List<Shape.Fan> fans = new ArrayList<>();
        types.forEach((type, counts) -> {
            for (LongLongCursor ends : counts.byEnds) {
                links.add(new Shape.Link(
                        sets.get((int) (ends.key >> Integer.SIZE)), type, sets.get((int) ends.key), ends.value));
            }
            for (IntLongCursor set : counts.sources) {
                fans.add(new Shape.Fan(sets.get(set.key), type, set.value, counts.incoming.get(set.key)));
            }
        });
        return new Shape(nodes, links, fans);
    }
}
