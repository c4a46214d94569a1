package org.ontograph.search.vector;

import static org.ontograph.cypher.value.CypherType.Simple.ANY;
import static org.ontograph.cypher.value.CypherType.Simple.NODE;
import static org.ontograph.cypher.value.CypherType.Simple.RELATIONSHIP;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.util.List;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.search.index.SearchArguments;

/** The procedures that store a vector in single precision. */
public final class VectorProperties {
    private VectorProperties() {}

    public static List<Procedure> all() {
        return List.of(
                declare("setNodeVectorProperty", "node", NODE).changing(VectorProperties::set),
                declare("setRelationshipVectorProperty", "relationship", RELATIONSHIP)
                        .changing(VectorProperties::set),
                declare("setVectorProperty", "node", NODE).yields(NODE, "node").changing((arguments, context) -> {
                    set(arguments, context);
                    return List.<Value[]>of(new Value[] {arguments[0]});
                }));
    }

    private static ProcedureBuilder declare(String name, String entity, CypherType type) {
        return ProcedureBuilder.writing(
                        "db.create." + name, "Sets a " + entity + "'s property to a vector, in single precision.")
                .takes(entity, type)
                .takes("key", STRING)
                .takes("vector", ANY);
    }

    private static List<Value[]> set(Value[] arguments, QueryContext context) {
        if (!(arguments[0] instanceof EntityValue entity)) {
            throw Status.PROCEDURE_CALL_FAILED.exception("A vector cannot be set on null");
        }
        double[] vector = Vectors.of(arguments[2], "vector").clone();
        for (int i = 0; i < vector.length; i++) {
            vector[i] = (float) vector[i];
            if (!Double.isFinite(vector[i])) {
                throw SearchArguments.wrong("vector", "finite in single precision", arguments[2]);
            }
        }
        context.graph().setProperty(entity, SearchArguments.text(arguments[1], "key"), ListValue.ofFloats(vector));
        return List.of();
    }
}
