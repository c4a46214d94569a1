package org.ontograph.algorithms.procedure;

import static org.ontograph.cypher.value.NullValue.NULL;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ontograph.algorithms.catalog.Catalog;
import org.ontograph.algorithms.graph.Projection;
import org.ontograph.algorithms.job.Job;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.algorithms.project.RowProjector;
import org.ontograph.cypher.function.declare.FunctionDeclaration;
import org.ontograph.cypher.function.declare.FunctionDefinition;
import org.ontograph.cypher.routine.CypherFunction;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Value;

/** The aggregating function {@code gds.graph.project}, which adds a projection of its rows to the catalog. */
public final class ProjectFunction implements FunctionDefinition.OfAggregate {
    @Override
    public FunctionDeclaration declaration() {
        return new FunctionDeclaration(
                "gds.graph.project(graphName :: STRING, sourceNode :: ANY, targetNode = null :: ANY,"
                        + " dataConfig = null :: ANY, configuration = null :: ANY) :: MAP",
                "Projects its rows under a name: each a relationship, or a node alone.");
    }

    @Override
    public boolean deterministic() {
        return false;
    }

    @Override
    public CypherFunction.Accumulator start(QueryContext context) {
        return new CypherFunction.Accumulator() {
            private @Nullable PendingProjection pending;
            private Value result = NULL;

            @Override
            public void add(Value[] arguments) {
                FailedCalls.run("gds.graph.project", () -> {
                    if (pending == null) {
                        pending = new PendingProjection(
                                Arguments.graphName(arguments), new Settings(arguments[4]), context);
                    }
                    pending.rows.add(arguments[1], arguments[2], arguments[3]);
                });
            }

            @Override
            public Value result() {
                PendingProjection complete = pending;
                pending = null;
                if (complete != null) {
                    FailedCalls.run("gds.graph.project", () -> result = complete.finish());
                }
                return result;
            }
        };
    }

    private static final class PendingProjection {
        private final Stopwatch watch = new Stopwatch();
        private final String name;
        private final Catalog catalog;
        private final Job job;
        private final RowProjector rows;
        private final MapValue configuration;

        PendingProjection(String name, Settings settings, QueryContext context) {
            this.name = name;
            catalog = new Catalog(context);
            catalog.checkAddable(name);
            job = ProjectProcedures.jobs(catalog, settings).apply(context.guard());
            rows = new RowProjector(settings, job);
            settings.string("query", "");
            configuration = settings.finish();
        }

        Value finish() {
            try (job) {
                Projection projection = rows.build();
                catalog.add(name, configuration, projection);
                return toValue(Map.of(
                        "graphName", toValue(name),
                        "nodeCount", toValue(projection.nodes().count()),
                        "relationshipCount", toValue(projection.relationshipCount()),
                        "projectMillis", watch.lap(),
                        "query", configuration.get("query"),
                        "configuration", configuration));
            }
        }
    }
}
