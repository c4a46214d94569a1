package org.ontograph.compat.nested;

import static org.ontograph.cypher.routine.ProcedureBuilder.writing;
import static org.ontograph.cypher.value.CypherType.Simple.BOOLEAN;
import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.util.List;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.value.MapValue;

/** {@code apoc.periodic.*}. In an explicit transaction, which cannot commit midway, a batch is a savepoint. */
public final class PeriodicProcedures {
    private PeriodicProcedures() {}

    public static List<Procedure> all() {
        return List.of(
                BatchRunner.columns(writing(
                                        "apoc.periodic.iterate",
                                        "Runs an action on the rows of a statement, in batches.")
                                .takes("cypherIterate", STRING)
                                .takes("cypherAction", STRING)
                                .takes("config", MAP))
                        .yields(BOOLEAN, "wasTerminated")
                        .yields(MAP, "failedParams", "updateStatistics")
                        .stepwise(PeriodicIterate::start),
                writing("apoc.periodic.commit", "Repeats a statement until it returns zero.")
                        .takes("statement", STRING)
                        .takes("params", MAP, MapValue.EMPTY)
                        .yields(INTEGER, "updates", "executions", "runtime", "batches", "failedBatches")
                        .yields(MAP, "batchErrors")
                        .yields(INTEGER, "failedCommits")
                        .yields(MAP, "commitErrors")
                        .yields(BOOLEAN, "wasTerminated")
                        .stepwise(PeriodicCommit::new));
    }
}
