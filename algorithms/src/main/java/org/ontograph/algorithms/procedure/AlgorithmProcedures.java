package org.ontograph.algorithms.procedure;

import static org.ontograph.cypher.routine.ProcedureBuilder.reading;
import static org.ontograph.cypher.value.CypherType.Simple.ANY;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ontograph.algorithms.definition.Algorithm;
import org.ontograph.algorithms.definition.Column;
import org.ontograph.algorithms.definition.Mode;
import org.ontograph.algorithms.definition.Outcome;
import org.ontograph.algorithms.definition.Trait;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.algorithms.project.Projector;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Value;

/** Makes an algorithm's procedures: one for each of its modes, and an estimate of each. */
public final class AlgorithmProcedures {
    private AlgorithmProcedures() {}

    public static Stream<Procedure> of(Algorithm algorithm) {
        if (algorithm.has(Trait.MODELESS)) {
            return Stream.of(run("gds." + algorithm.name(), algorithm, Mode.STREAM));
        }
        return algorithm.modes().stream().flatMap(mode -> {
            String name = "gds." + algorithm.name() + "." + mode.label();
            return Stream.of(run(name, algorithm, mode), estimate(name, algorithm, mode));
        });
    }

    private static Procedure run(String name, Algorithm algorithm, Mode mode) {
        List<Column> columns = algorithm.columns(mode);
        ProcedureBuilder procedure = ProcedureBuilder.procedure(
                        mode == Mode.WRITE ? Procedure.Mode.WRITE : Procedure.Mode.READ,
                        name,
                        algorithm.description() + " " + mode.description())
                .takes("graphName", ANY)
                .takes("configuration", MAP, MapValue.EMPTY);
        columns.forEach(column -> procedure.yields(column.type(), column.label()));
        return procedure.lazy((arguments, context) -> {
            Iterator<Outcome.Row> rows = new AlgorithmCall(algorithm, mode, arguments[0], arguments[1], context).run();
            return new Iterator<>() {
                @Override
                public boolean hasNext() {
                    return rows.hasNext();
                }

                @Override
                public Procedure.LazyRow next() {
                    Outcome.Row row = rows.next();
                    return column -> row.get(columns.get(column));
                }
            };
        });
    }

    private static Procedure estimate(String name, Algorithm algorithm, Mode mode) {
        return Estimates.withColumns(reading(name + ".estimate", "Estimates the memory that " + name + " needs.")
                        .takes("graphNameOrConfiguration", ANY)
                        .takes("algoConfiguration", MAP))
                .perRow((arguments, context) -> {
                    Value graph = arguments[0];
                    Optional<Projector.Size> imagined = Optional.empty();
                    if (graph instanceof MapValue) {
                        Settings settings = new Settings(graph);
                        imagined = Estimates.imagined(settings);
                        graph = settings.rest();
                    }
                    return List.<Value[]>of(
                            new AlgorithmCall(algorithm, mode, graph, arguments[1], context).estimate(imagined));
                });
    }
}
