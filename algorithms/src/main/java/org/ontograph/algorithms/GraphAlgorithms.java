package org.ontograph.algorithms;

import java.util.List;
import java.util.stream.Stream;
import org.ontograph.algorithms.definition.CentralityAlgorithms;
import org.ontograph.algorithms.definition.CommunityAlgorithms;
import org.ontograph.algorithms.definition.PathAlgorithms;
import org.ontograph.algorithms.definition.SimilarityAlgorithms;
import org.ontograph.algorithms.procedure.AlgorithmProcedures;
import org.ontograph.algorithms.procedure.CatalogProcedures;
import org.ontograph.algorithms.procedure.FailedCalls;
import org.ontograph.algorithms.procedure.GraphFunctions;
import org.ontograph.algorithms.procedure.LibraryProcedures;
import org.ontograph.algorithms.procedure.NodePropertyProcedures;
import org.ontograph.algorithms.procedure.ProgressProcedure;
import org.ontograph.algorithms.procedure.ProjectFunction;
import org.ontograph.algorithms.procedure.ProjectProcedures;
import org.ontograph.algorithms.procedure.RelationshipProcedures;
import org.ontograph.algorithms.procedure.ScalarFunctions;
import org.ontograph.cypher.function.declare.FunctionsBuilder;
import org.ontograph.cypher.routine.CypherFunction;
import org.ontograph.cypher.routine.Procedure;

/** The procedures and functions of this module, for the engine's library. */
public final class GraphAlgorithms {
    private GraphAlgorithms() {}

    public static List<Procedure> procedures() {
        Stream<Procedure> algorithms = Stream.of(
                        CommunityAlgorithms.all(),
                        CentralityAlgorithms.all(),
                        PathAlgorithms.all(),
                        SimilarityAlgorithms.all())
                .flatMap(List::stream)
                .flatMap(AlgorithmProcedures::of);
        Stream<Procedure> catalog = Stream.of(
                        ProjectProcedures.all(),
                        CatalogProcedures.all(),
                        List.of(ProgressProcedure.create()),
                        LibraryProcedures.all(),
                        NodePropertyProcedures.all(),
                        RelationshipProcedures.all())
                .flatMap(List::stream);
        return Stream.concat(catalog, algorithms).toList();
    }

    public static List<CypherFunction> functions() {
        return new FunctionsBuilder(FailedCalls::of)
                .add("", ScalarFunctions.values())
                .add("", GraphFunctions.values())
                .add("", new ProjectFunction())
                .build();
    }
}
