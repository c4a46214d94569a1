package org.ontograph.compat.path;

import static org.ontograph.compat.call.SignatureTypes.NODES;
import static org.ontograph.compat.call.SignatureTypes.RELATIONSHIPS;
import static org.ontograph.cypher.routine.ProcedureBuilder.reading;
import static org.ontograph.cypher.value.CypherType.Simple.ANY;
import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;
import static org.ontograph.cypher.value.CypherType.Simple.NODE;
import static org.ontograph.cypher.value.CypherType.Simple.PATH;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.ontograph.compat.call.Config;
import org.ontograph.compat.call.Entities;
import org.ontograph.compat.call.Rows;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.Value;

/** {@code apoc.path.*}: the paths, nodes or subgraph in reach of some nodes. */
public final class ExpandProcedures {
    private ExpandProcedures() {}

    public static List<Procedure> all() {
        return List.of(
                reading("apoc.path.expand", "Gives the paths from a node that pass the filters.")
                        .takes("startNode", ANY)
                        .takes("relFilter", STRING)
                        .takes("labelFilter", STRING)
                        .takes("minDepth", INTEGER)
                        .takes("maxDepth", INTEGER)
                        .yields(PATH, "path")
                        .perRow((arguments, context) -> paths(
                                arguments[0],
                                new Config(Map.of(
                                        "relationshipFilter", arguments[1],
                                        "labelFilter", arguments[2],
                                        "minLevel", arguments[3],
                                        "maxLevel", arguments[4])),
                                context)),
                configured("expandConfig", "Gives the paths from a node that a config allows.")
                        .yields(PATH, "path")
                        .perRow((arguments, context) -> paths(arguments[0], Config.of(arguments[1]), context)),
                configured("spanningTree", "Gives one path to each node in reach.")
                        .yields(PATH, "path")
                        .perRow((arguments, context) ->
                                rows(tree(arguments, context), TraversalBranch::toPath, Config.of(arguments[1]))),
                configured("subgraphNodes", "Gives the nodes in reach.")
                        .yields(NODE, "node")
                        .perRow((arguments, context) ->
                                rows(tree(arguments, context), TraversalBranch::end, Config.of(arguments[1]))),
                configured("subgraphAll", "Gives the nodes in reach and all relationships among them.")
                        .yields(NODES, "nodes")
                        .yields(RELATIONSHIPS, "relationships")
                        .perRow((arguments, context) -> {
                            List<NodeValue> nodes = tree(arguments, context).stream()
                                    .map(TraversalBranch::end)
                                    .toList();
                            return Rows.one(
                                    ListValue.copyOf(nodes), ListValue.copyOf(Subgraphs.among(nodes, context.graph())));
                        }));
    }

    private static ProcedureBuilder configured(String name, String description) {
        return reading("apoc.path." + name, description).takes("startNode", ANY).takes("config", MAP);
    }

    private static List<Value[]> paths(Value start, Config config, QueryContext context) {
        Traversal walk = new Traversal(config, config.choice("uniqueness", Uniqueness.RELATIONSHIP_PATH), context);
        return rows(walk.from(Entities.NODES.of(start, context.graph())), TraversalBranch::toPath, config);
    }

    private static List<TraversalBranch> tree(Value[] arguments, QueryContext context) {
        Config config = Config.of(arguments[1]);
        long minLevel = config.integer("minLevel", 0);
        if (minLevel != 0 && minLevel != 1) {
            throw Status.ARGUMENT_ERROR.exception("minLevel can only be 0 or 1");
        }
        return new Traversal(config, Uniqueness.NODE_GLOBAL, context)
                .from(Entities.NODES.of(arguments[0], context.graph()));
    }

    private static List<Value[]> rows(
            List<TraversalBranch> branches, Function<TraversalBranch, Value> column, Config config) {
        return branches.isEmpty() && config.flag("optional", false)
                ? Rows.one(NullValue.NULL)
                : Rows.each(branches.stream().map(column).toList());
    }
}
