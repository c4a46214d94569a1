package org.ontograph.store.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.store.catalog.Predicates;
import org.ontograph.store.entity.Handles;
import org.ontograph.store.sql.PackedRows;

/** Follows relationships from many nodes at once. */
final class Expansion {
    private static final int PAGE = 100_000;

    private final ReadScope scope;
    private final Direction direction;
    private final List<String> types;

    Expansion(ReadScope scope, Direction direction, List<String> types) {
        this.scope = scope;
        this.direction = direction;
        this.types = types;
    }

    List<List<RelationshipValue>> expand(List<NodeValue> nodes) {
        List<NodeValue> all = List.copyOf(nodes);
        return new PagedList<>(all.size(), start -> expandSome(all.subList(start, all.size())));
    }

    /** For as many of the first nodes as fit a page, so that a batch of hubs does not fill the heap. */
    private List<List<RelationshipValue>> expandSome(List<NodeValue> nodes) {
        Handles handles = scope.entities().newHandles();
        String query = query("unnest(?::int8[]) WITH ORDINALITY n (id, place)", steps());
        List<List<RelationshipValue>> found = read(
                scope.topologySql().packed(nodes.size() == 1 ? query : query + " LIMIT " + PAGE, ids(nodes)),
                nodes,
                (place, far) -> handles.node(far));
        int count = 0;
        for (int node = 0; node < nodes.size() && nodes.size() > 1; node++) {
            count += found.get(node).size();
            if (count == PAGE) {
                return node == 0 ? expandSome(nodes.subList(0, 1)) : List.copyOf(found.subList(0, node));
            }
        }
        return found;
    }

    List<List<RelationshipValue>> connect(List<NodeValue> from, List<NodeValue> to) {
        String pairs = "unnest(?::int8[], ?::int8[]) WITH ORDINALITY n (id, far, place)";
        String links = Predicates.stepsTo(scope.visible(Entity.RELATIONSHIP), "n.id", "n.far", direction, types);
        return read(
                scope.topologySql().packed(query(pairs, probe(links)), ids(from), ids(to)),
                from,
                (place, far) -> to.get(place));
    }

    long[] degrees(List<NodeValue> nodes) {
        return scope.topologySql()
                .longs("SELECT (SELECT count(*) FROM " + steps() + ") FROM unnest(?::int8[]) n (id)", ids(nodes));
    }

    long[] neighbours(long[] nodeIds) {
        return scope.topologySql().longs("SELECT DISTINCT e.far FROM unnest(?::int8[]) n (id), " + steps(), nodeIds);
    }

    @FunctionalInterface
    private interface FarNodes {
        NodeValue at(int place, long id);
    }

    private List<List<RelationshipValue>> read(PackedRows packed, List<NodeValue> nodes, FarNodes farNodes) {
        Handles handles = scope.entities().newHandles();
        List<List<RelationshipValue>> found = SqlReader.emptyLists(nodes.size());
        String lastType = types.size() == 1 ? types.get(0) : "";
        while (packed.hasNext()) {
            int place = packed.readInt() - 1;
            long id = packed.readLong();
            NodeValue near = nodes.get(place);
            NodeValue far = farNodes.at(place, packed.readLong());
            boolean outgoing = direction == Direction.BOTH ? packed.readBoolean() : direction == Direction.OUTGOING;
            if (types.size() != 1) {
                String type = packed.readText();
                lastType = type.equals(lastType) ? lastType : type;
            }
            found.get(place)
                    .add(handles.relationship(id, outgoing ? near : far, lastType, outgoing ? far : near, null));
        }
        return found;
    }

    private String query(String nodes, String steps) {
        List<String> fields =
                new ArrayList<>(List.of(PackedRows.int4("n.place"), PackedRows.int8("e.id"), PackedRows.int8("e.far")));
        if (direction == Direction.BOTH) {
            fields.add(PackedRows.bool("e.outgoing"));
        }
        if (types.size() != 1) {
            fields.add(PackedRows.text("e.type"));
        }
        return "SELECT " + PackedRows.record(fields.toArray(String[]::new)) + " FROM " + nodes + ", " + steps;
    }

    private String steps() {
        return probe(Predicates.steps(scope.visible(Entity.RELATIONSHIP), "n.id", direction, types));
    }

    /** OFFSET 0 keeps the join a probe for each node, in their order. */
    private static String probe(String steps) {
        return "LATERAL (" + steps + " OFFSET 0) e";
    }

    private static long[] ids(List<NodeValue> nodes) {
        long[] ids = new long[nodes.size()];
        Arrays.setAll(ids, i -> nodes.get(i).id());
        return ids;
    }
}
