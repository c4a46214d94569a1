package org.ontograph.compat.write;

import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import org.ontograph.compat.call.Rows;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/** The row that a refactoring gives for each entity: its id, and what it became or why it did not. */
final class Refactored {
    private Refactored() {}

    static ProcedureBuilder columns(ProcedureBuilder procedure, CypherType output) {
        return procedure.yields(INTEGER, "input").yields(output, "output").yields(STRING, "error");
    }

    static Value[] row(EntityValue input, EntityValue output) {
        return Rows.row(new IntegerValue(input.id()), output, NullValue.NULL);
    }

    static Value[] failure(EntityValue input, String error) {
        return Rows.row(new IntegerValue(input.id()), NullValue.NULL, new StringValue(error));
    }
}
