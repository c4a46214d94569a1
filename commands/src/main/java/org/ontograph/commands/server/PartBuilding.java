package org.ontograph.commands.server;

import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.util.List;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.store.GraphSession;

/** The listener's way to have a part of the packed graph built. */
public final class PartBuilding {
    private PartBuilding() {}

    public static Procedure procedure() {
        return ProcedureBuilder.reading(
                        "ontograph.buildPart", "Builds a part of the packed graph that a read has missed.")
                .takes("name", STRING)
                .perRow((arguments, context) -> {
                    if (arguments[0] instanceof StringValue name) {
                        context.service(GraphSession.class).buildPart(name.value());
                    }
                    return List.of();
                });
    }
}
