package org.ontograph.algorithms.procedure;

import static org.ontograph.cypher.routine.ProcedureBuilder.reading;
import static org.ontograph.cypher.value.CypherType.Simple.ANY;
import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.ontograph.algorithms.catalog.Catalog;
import org.ontograph.algorithms.graph.Projection;
import org.ontograph.algorithms.job.Job;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.algorithms.project.NativeProjector;
import org.ontograph.algorithms.project.Projector;
import org.ontograph.algorithms.project.QueryProjector;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Value;

/** The procedures that add a projection to the catalog. */
public final class ProjectProcedures {
    private ProjectProcedures() {}

    public static List<Procedure> all() {
        return List.of(
                withResult(reading("gds.graph.project", "Projects labels and types under a name.")
                                .takes("graphName", STRING)
                                .takes("nodeProjection", ANY)
                                .takes("relationshipProjection", ANY)
                                .yields(MAP, "nodeProjection", "relationshipProjection"))
                        .perRow((arguments, context) -> {
                            Settings settings = new Settings(arguments[3]);
                            NativeProjector projector = NativeProjector.parse(arguments[1], arguments[2], settings);
                            return project(
                                    arguments,
                                    projector,
                                    settings,
                                    context,
                                    projector.describeNodes(),
                                    projector.describeRelationships());
                        }),
                withResult(reading("gds.graph.project.cypher", "Projects the rows of two queries under a name.")
                                .takes("graphName", STRING)
                                .takes("nodeQuery", STRING)
                                .takes("relationshipQuery", STRING)
                                .yields(STRING, "nodeQuery", "relationshipQuery"))
                        .perRow((arguments, context) -> {
                            Settings settings = new Settings(arguments[3]);
                            return project(
                                    arguments,
                                    queries(arguments[1], arguments[2], settings),
                                    settings,
                                    context,
                                    arguments[1],
                                    arguments[2]);
                        }),
                estimate(
                        reading("gds.graph.project.estimate", "Estimates the size of a projection.")
                                .takes("nodeProjection", ANY)
                                .takes("relationshipProjection", ANY),
                        (arguments, settings) -> NativeProjector.parse(arguments[0], arguments[1], settings)),
                estimate(
                        reading("gds.graph.project.cypher.estimate", "Estimates the size of a projection of queries.")
                                .takes("nodeQuery", STRING)
                                .takes("relationshipQuery", STRING),
                        (arguments, settings) -> queries(arguments[0], arguments[1], settings)));
    }

    private static ProcedureBuilder withResult(ProcedureBuilder procedure) {
        return procedure
                .takes("configuration", MAP, MapValue.EMPTY)
                .yields(STRING, "graphName")
                .yields(INTEGER, "nodeCount", "relationshipCount", "projectMillis");
    }

    private static Projector queries(Value nodes, Value relationships, Settings settings) {
        return new QueryProjector(
                Arguments.text("nodeQuery", nodes), Arguments.text("relationshipQuery", relationships), settings);
    }

    static Function<Guard, Job> jobs(Catalog catalog, Settings settings) {
        return catalog.jobs().configure("Loading", "readConcurrency", settings);
    }

    private static List<Value[]> project(
            Value[] arguments,
            Projector projector,
            Settings settings,
            QueryContext context,
            Value nodes,
            Value relationships) {
        Stopwatch watch = new Stopwatch();
        String name = Arguments.graphName(arguments);
        Catalog catalog = new Catalog(context);
        catalog.checkAddable(name);
        try (Job job = jobs(catalog, settings).apply(context.guard())) {
            MapValue configuration = settings.finish();
            Projection projection = projector.project(context, job);
            catalog.add(name, configuration, projection);
            return Arguments.one(
                    nodes,
                    relationships,
                    toValue(name),
                    toValue(projection.nodes().count()),
                    toValue(projection.relationshipCount()),
                    watch.lap());
        }
    }

    private static Procedure estimate(ProcedureBuilder procedure, BiFunction<Value[], Settings, Projector> parse) {
        return Estimates.withColumns(procedure.takes("configuration", MAP, MapValue.EMPTY))
                .perRow((arguments, context) -> {
                    Settings settings = new Settings(arguments[2]);
                    Projector projector = parse.apply(arguments, settings);
                    Optional<Projector.Size> imagined = Estimates.imagined(settings);
                    settings.count("readConcurrency", 4, 1);
                    settings.finish();
                    Projector.Size size = imagined.orElseGet(() -> projector.size(context));
                    return Arguments.one(Estimates.row(size, size.bytes(), context.guard()));
                });
    }
}
