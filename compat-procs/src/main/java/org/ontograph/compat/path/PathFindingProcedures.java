package org.ontograph.compat.path;

import static org.ontograph.cypher.routine.ProcedureBuilder.reading;
import static org.ontograph.cypher.value.CypherType.Simple.ANY;
import static org.ontograph.cypher.value.CypherType.Simple.FLOAT;
import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;
import static org.ontograph.cypher.value.CypherType.Simple.NODE;
import static org.ontograph.cypher.value.CypherType.Simple.PATH;
import static org.ontograph.cypher.value.CypherType.Simple.RELATIONSHIP;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.ontograph.compat.call.Config;
import org.ontograph.compat.call.Entities;
import org.ontograph.compat.call.Read;
import org.ontograph.compat.call.Rows;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.FloatValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.Value;

/** {@code apoc.algo.*}: the cheapest or all simple paths between two nodes. */
public final class PathFindingProcedures {
    private PathFindingProcedures() {}

    public static List<Procedure> all() {
        return List.of(
                weighted(
                        between("dijkstra", "Gives the cheapest paths between two nodes.")
                                .takes("weightPropertyName", STRING)
                                .takes("defaultWeight", FLOAT, new FloatValue(Double.NaN))
                                .takes("numberOfWantedPaths", INTEGER, new IntegerValue(1)),
                        (arguments, context) -> cheapest(
                                arguments,
                                weight(Read.string(arguments[3], "weightPropertyName"), arguments[4]),
                                Read.integer(arguments[5], "numberOfWantedPaths"),
                                context)),
                weighted(
                        between("aStar", "Gives the cheapest path between two places.")
                                .takes("weightPropertyName", STRING)
                                .takes("latPropertyName", STRING)
                                .takes("lonPropertyName", STRING),
                        (arguments, context) -> cheapest(
                                arguments,
                                weight(Read.string(arguments[3], "weightPropertyName"), NullValue.NULL),
                                1,
                                context)),
                weighted(
                        between("aStarConfig", "Gives the cheapest path between two places.")
                                .takes("config", MAP),
                        (arguments, context) -> {
                            Config config = Config.of(arguments[3]);
                            Value otherwise =
                                    config.entries().getOrDefault("default", new FloatValue(Double.MAX_VALUE));
                            return cheapest(
                                    arguments, weight(config.string("weight", "distance"), otherwise), 1, context);
                        }),
                between("allSimplePaths", "Gives the paths between two nodes that repeat no node.")
                        .takes("maxNodes", INTEGER)
                        .yields(PATH, "path")
                        .perRow(PathFindingProcedures::allSimplePaths),
                reading("apoc.algo.cover", "Gives the relationships among some nodes.")
                        .takes("nodes", ANY)
                        .yields(RELATIONSHIP, "rel")
                        .perRow((arguments, context) -> Rows.each(
                                Subgraphs.among(Entities.NODES.of(arguments[0], context.graph()), context.graph()))));
    }

    private static ProcedureBuilder between(String name, String description) {
        return reading("apoc.algo." + name, description)
                .takes("startNode", NODE)
                .takes("endNode", NODE)
                .takes("relTypesAndDirections", STRING);
    }

    private static Procedure weighted(ProcedureBuilder procedure, Procedure.PerRow body) {
        return procedure.yields(PATH, "path").yields(FLOAT, "weight").perRow(body);
    }

    private static ToDoubleFunction<RelationshipValue> weight(String key, Value otherwise) {
        return relationship -> {
            Value value = relationship.property(key);
            return Read.as(NumberValue.class, value.isNull() ? otherwise : value, key)
                    .asDouble();
        };
    }

    private static List<Value[]> cheapest(
            Value[] arguments, ToDoubleFunction<RelationshipValue> weight, long wanted, QueryContext context) {
        NodeValue start = Read.node(arguments[0], "startNode");
        NodeValue goal = Read.node(arguments[1], "endNode");
        RelationshipFilter filter = RelationshipFilter.parse(Read.stringOrEmpty(arguments[2], "relTypesAndDirections"));
        DijkstraSearch forward = new DijkstraSearch(start, filter, weight, wanted, context);
        List<DijkstraSearch.Route> routes = wanted == 1
                ? forward.meet(new DijkstraSearch(goal, filter.reversed(), weight, 1, context)).stream()
                        .toList()
                : forward.reach(goal);
        return routes.stream()
                .map(route -> Rows.row(route.branch().toPath(), new FloatValue(route.cost())))
                .toList();
    }

    private static List<Value[]> allSimplePaths(Value[] arguments, QueryContext context) {
        Config config = new Config(Map.of(
                "relationshipFilter",
                arguments[2],
                "maxLevel",
                new IntegerValue(Math.max(0, Read.integer(arguments[3], "maxNodes"))),
                "terminatorNodes",
                Read.node(arguments[1], "endNode"),
                "filterStartNode",
                BooleanValue.TRUE));
        return new Traversal(config, Uniqueness.NODE_PATH, context)
                .from(List.of(Read.node(arguments[0], "startNode"))).stream()
                        .map(branch -> Rows.row(branch.toPath()))
                        .toList();
    }
}
