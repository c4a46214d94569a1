package org.ontograph.compat.utility;

import static org.ontograph.compat.call.SignatureTypes.MAPS;
import static org.ontograph.compat.call.SignatureTypes.STRINGS;
import static org.ontograph.cypher.routine.ProcedureBuilder.reading;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;
import static org.ontograph.cypher.value.CypherType.Simple.NODE;
import static org.ontograph.cypher.value.CypherType.Simple.RELATIONSHIP;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.util.List;
import org.ontograph.compat.call.Read;
import org.ontograph.compat.call.Rows;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.VirtualNode;
import org.ontograph.cypher.value.VirtualRelationship;

/** {@code apoc.create.v*}: entities that are returned but never stored. */
public final class VirtualProcedures {
    private VirtualProcedures() {}

    public static List<Procedure> all() {
        return List.of(
                reading("apoc.create.vNode", "Gives a virtual node.")
                        .takes("labels", STRINGS)
                        .takes("props", MAP)
                        .yields(NODE, "node")
                        .perRow((arguments, context) -> Rows.one(node(arguments[0], arguments[1]))),
                reading("apoc.create.vNodes", "Gives a virtual node for each map of properties.")
                        .takes("labels", STRINGS)
                        .takes("props", MAPS)
                        .yields(NODE, "node")
                        .perRow((arguments, context) -> Read.list(arguments[1]).stream()
                                .map(properties -> Rows.row(node(arguments[0], properties)))
                                .toList()),
                reading("apoc.create.vRelationship", "Gives a virtual relationship.")
                        .takes("from", NODE)
                        .takes("relType", STRING)
                        .takes("props", MAP)
                        .takes("to", NODE)
                        .yields(RELATIONSHIP, "rel")
                        .perRow((arguments, context) ->
                                Rows.one(relationship(arguments[0], arguments[1], arguments[2], arguments[3]))),
                reading("apoc.create.virtualPath", "Gives two virtual nodes and a virtual relationship between them.")
                        .takes("labelsN", STRINGS)
                        .takes("n", MAP)
                        .takes("arelType", STRING)
                        .takes("props", MAP)
                        .takes("labelsM", STRINGS)
                        .takes("m", MAP)
                        .yields(NODE, "from")
                        .yields(RELATIONSHIP, "rel")
                        .yields(NODE, "to")
                        .perRow((arguments, context) -> {
                            Value from = node(arguments[0], arguments[1]);
                            Value to = node(arguments[4], arguments[5]);
                            return Rows.one(from, relationship(from, arguments[2], arguments[3], to), to);
                        }));
    }

    private static Value node(Value labels, Value properties) {
        return new VirtualNode(Read.tokensOrNulls(labels, "labels"), Read.properties(properties, "props"));
    }

    private static Value relationship(Value from, Value type, Value properties, Value to) {
        return new VirtualRelationship(
                Read.node(from, "from"),
                Read.token(type, "relType"),
                Read.node(to, "to"),
                Read.properties(properties, "props"));
    }
}
