package org.ontograph.compat.write;

import static org.ontograph.compat.call.SignatureTypes.STRINGS;
import static org.ontograph.cypher.routine.ProcedureBuilder.writing;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;
import static org.ontograph.cypher.value.CypherType.Simple.NODE;
import static org.ontograph.cypher.value.CypherType.Simple.RELATIONSHIP;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.ontograph.compat.call.CounterMaps;
import org.ontograph.compat.call.Rows;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Value;

/** {@code apoc.merge.*}: MERGE with labels, types and keys that come from data. */
public final class MergeProcedures {
    private MergeProcedures() {}

    public static List<Procedure> all() {
        List<Procedure> all = new ArrayList<>();
        for (String suffix : List.of("", ".eager")) {
            all.add(node("apoc.merge.node" + suffix).yields(NODE, "node").batched(body(NodeMerges::run, false)));
            all.add(node("apoc.merge.nodeWithStats" + suffix)
                    .yields(MAP, "stats")
                    .yields(NODE, "node")
                    .batched(body(NodeMerges::run, true)));
            all.add(relationship("apoc.merge.relationship" + suffix)
                    .yields(RELATIONSHIP, "rel")
                    .batched(body(RelationshipMerges::run, false)));
            all.add(relationship("apoc.merge.relationshipWithStats" + suffix)
                    .yields(MAP, "stats")
                    .yields(RELATIONSHIP, "rel")
                    .batched(body(RelationshipMerges::run, true)));
        }
        return all;
    }

    private static ProcedureBuilder node(String name) {
        return writing(name, "Matches the nodes with these labels and identifying properties, or creates one.")
                .takes("labels", STRINGS)
                .takes("identProps", MAP)
                .takes("onCreateProps", MAP, MapValue.EMPTY)
                .takes("onMatchProps", MAP, MapValue.EMPTY);
    }

    private static ProcedureBuilder relationship(String name) {
        return writing(name, "Matches the relationships with this type and identifying properties, or creates one.")
                .takes("startNode", NODE)
                .takes("relType", STRING)
                .takes("identProps", MAP)
                .takes("onCreateProps", MAP)
                .takes("endNode", NODE)
                .takes("onMatchProps", MAP, MapValue.EMPTY);
    }

    private static Procedure.Batched body(
            BiFunction<List<Value[]>, QueryContext, List<MergeRequest.Outcome>> merges, boolean withStats) {
        return (rows, context) -> merges.apply(rows, context).stream()
                .map(outcome -> withStats ? withStats(outcome) : Rows.each(outcome.entities()))
                .toList();
    }

    private static List<Value[]> withStats(MergeRequest.Outcome outcome) {
        MapValue stats = CounterMaps.ofDataAndSchema(outcome.counters()).toMap();
        return outcome.entities().stream()
                .map(entity -> Rows.row(stats, entity))
                .toList();
    }
}
