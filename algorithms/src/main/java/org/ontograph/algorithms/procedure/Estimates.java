package org.ontograph.algorithms.procedure;

import static org.ontograph.cypher.value.CypherType.Simple.FLOAT;
import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.algorithms.project.Projector;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.value.Value;

/** The result of the procedures named {@code estimate}. Its percentages are of the statement's memory limit. */
final class Estimates {
    private static final List<String> UNITS = List.of("Bytes", "KiB", "MiB", "GiB", "TiB", "PiB");
    private static final long MOST_IMAGINED = 1L << 40;

    private Estimates() {}

    static ProcedureBuilder withColumns(ProcedureBuilder procedure) {
        return procedure
                .yields(STRING, "requiredMemory", "treeView")
                .yields(MAP, "mapView")
                .yields(INTEGER, "bytesMin", "bytesMax", "nodeCount", "relationshipCount")
                .yields(FLOAT, "heapPercentageMin", "heapPercentageMax");
    }

    /** The size of a graph that the settings only imagine. */
    static Optional<Projector.Size> imagined(Settings settings) {
        return settings.has("nodeCount") || settings.has("relationshipCount")
                ? Optional.of(new Projector.Size(
                        settings.integer("nodeCount", 0, 0, MOST_IMAGINED),
                        settings.integer("relationshipCount", 0, 0, MOST_IMAGINED),
                        0,
                        0))
                : Optional.empty();
    }

    static Value[] row(Projector.Size size, long bytes, Guard guard) {
        Value required = toValue(readable(bytes));
        Value share = toValue(Math.ceil(1000.0 * bytes / guard.memoryLimit()) / 10);
        return new Value[] {
            required,
            toValue("Memory Estimation: " + readable(bytes) + "\n"),
            toValue(Map.of("name", toValue("Memory Estimation"), "memoryUsage", required)),
            toValue(bytes),
            toValue(bytes),
            toValue(size.nodes()),
            toValue(size.relationships()),
            share,
            share
        };
    }

    static String readable(long bytes) {
        int unit = 0;
        while (bytes >> (10 * unit) >= 8192 && unit + 1 < UNITS.size()) {
            unit++;
        }
        return (bytes >> (10 * unit)) + " " + UNITS.get(unit);
    }
}
