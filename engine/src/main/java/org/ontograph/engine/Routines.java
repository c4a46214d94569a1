package org.ontograph.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import org.ontograph.agents.help.AgentProcedures;
import org.ontograph.algorithms.GraphAlgorithms;
import org.ontograph.commands.Commands;
import org.ontograph.compat.Compat;
import org.ontograph.compat.call.CallFailures;
import org.ontograph.compat.function.ApocFunctions;
import org.ontograph.cypher.function.BuiltIns;
import org.ontograph.cypher.routine.CypherFunction;
import org.ontograph.cypher.routine.Extension;
import org.ontograph.cypher.routine.Library;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.genai.GenAi;
import org.ontograph.search.Search;

/** Every function, procedure and command that statements can use. */
public final class Routines {
    public static final Library LIBRARY = assemble();

    private Routines() {}

    private static Library assemble() {
        List<CypherFunction> functions = new ArrayList<>(BuiltIns.all());
        functions.addAll(ApocFunctions.all());
        functions.addAll(GenAi.functions());
        functions.addAll(GraphAlgorithms.functions());
        List<Procedure> procedures = new ArrayList<>(Compat.procedures());
        procedures.addAll(Commands.procedures());
        procedures.addAll(AgentProcedures.all());
        procedures.addAll(Search.procedures());
        procedures.addAll(GenAi.procedures());
        GraphAlgorithms.procedures()
                .forEach(procedure -> procedures.add(CallFailures.reportedAsFailedCalls(procedure)));
        ServiceLoader.load(Extension.class, Routines.class.getClassLoader())
                .forEach(extension -> procedures.addAll(extension.procedures()));
        return new Library(functions, procedures, Commands::of);
    }
}
