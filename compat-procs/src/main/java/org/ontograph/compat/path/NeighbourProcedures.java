package org.ontograph.compat.path;

import static org.ontograph.compat.call.SignatureTypes.LIST;
import static org.ontograph.compat.call.SignatureTypes.NODES;
import static org.ontograph.cypher.routine.ProcedureBuilder.reading;
import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;
import static org.ontograph.cypher.value.CypherType.Simple.NODE;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.ontograph.compat.call.Read;
import org.ontograph.compat.call.Rows;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/** {@code apoc.neighbors.*}: the nodes at each distance from a node. */
public final class NeighbourProcedures {
    /** The ids at distance 1, 2 and so on, up to the last distance that has any. */
    private record Rings(long start, List<long[]> found, long distance, QueryContext context) {
        long[] within() {
            return found.stream()
                    .flatMapToLong(Arrays::stream)
                    .filter(id -> id != start)
                    .sorted()
                    .toArray();
        }

        long[] at(long hops) {
            return hops <= found.size() ? found.get((int) hops - 1) : new long[0];
        }

        Stream<long[]> each() {
            context.guard().require(Math.min(distance, Integer.MAX_VALUE) * TraversalBranch.BYTES);
            return LongStream.rangeClosed(1, distance).mapToObj(this::at);
        }

        List<NodeValue> nodes(long[] ids) {
            return context.graph().nodeHandles(ids);
        }
    }

    private NeighbourProcedures() {}

    public static List<Procedure> all() {
        return List.of(
                neighbours("tohop", "Gives the nodes within a distance.")
                        .yields(NODE, "node")
                        .perRow(body(rings -> Rows.each(rings.nodes(rings.within())))),
                neighbours("tohop.count", "Counts the nodes within a distance.")
                        .yields(INTEGER, "value")
                        .perRow(body(rings -> Rows.one(count(rings.within())))),
                neighbours("athop", "Gives the nodes at exactly a distance.")
                        .yields(NODE, "node")
                        .perRow(body(rings -> Rows.each(rings.nodes(rings.at(rings.distance()))))),
                neighbours("athop.count", "Counts the nodes at exactly a distance.")
                        .yields(INTEGER, "value")
                        .perRow(body(rings -> Rows.one(count(rings.at(rings.distance()))))),
                neighbours("byhop", "Gives the nodes of each distance as a row.")
                        .yields(NODES, "nodes")
                        .perRow(body(rings -> Rows.each(rings.each()
                                .map(rings::nodes)
                                .map(ListValue::copyOf)
                                .toList()))),
                neighbours("byhop.count", "Counts the nodes of each distance.")
                        .yields(LIST, "value")
                        .perRow(body(rings -> Rows.one(new ListValue(
                                rings.each().map(NeighbourProcedures::count).toList())))));
    }

    private static ProcedureBuilder neighbours(String name, String description) {
        return reading("apoc.neighbors." + name, description)
                .takes("node", NODE)
                .takes("relTypes", STRING, new StringValue(""))
                .takes("distance", INTEGER, new IntegerValue(1));
    }

    private static Value count(long[] ids) {
        return new IntegerValue(ids.length);
    }

    private static Procedure.PerRow body(Function<Rings, List<Value[]>> result) {
        return (arguments, context) -> {
            String types = Read.stringOrEmpty(arguments[1], "relTypes");
            long distance = Read.integer(arguments[2], "distance");
            if (distance < 1 || types.isEmpty()) {
                return List.of();
            }
            return result.apply(
                    rings(Read.node(arguments[0], "node"), RelationshipFilter.parse(types), distance, context));
        };
    }

    private static Rings rings(NodeValue start, RelationshipFilter filter, long distance, QueryContext context) {
        Set<Long> seen = new HashSet<>();
        List<long[]> rings = new ArrayList<>();
        long[] frontier = {start.id()};
        while (rings.size() < distance && frontier.length > 0) {
            context.guard().poll();
            frontier = filter.neighbours(context.graph(), frontier)
                    .filter(seen::add)
                    .sorted()
                    .toArray();
            context.guard().require((long) TraversalBranch.BYTES * seen.size());
            rings.add(frontier);
            // Only now, since a self-loop puts the start at distance 1.
            seen.add(start.id());
        }
        return new Rings(start.id(), rings, distance, context);
    }
}
