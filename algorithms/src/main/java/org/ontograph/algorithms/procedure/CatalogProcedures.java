package org.ontograph.algorithms.procedure;

import static org.ontograph.cypher.routine.ProcedureBuilder.reading;
import static org.ontograph.cypher.value.CypherType.Simple.ANY;
import static org.ontograph.cypher.value.CypherType.Simple.BOOLEAN;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;
import static org.ontograph.cypher.value.NullValue.NULL;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ontograph.algorithms.catalog.Catalog;
import org.ontograph.algorithms.catalog.JobBoard;
import org.ontograph.algorithms.catalog.NamedProjection;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.LocalTimeValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.GraphAliases;

/** Lists and drops projections, and lists the jobs that are running. */
public final class CatalogProcedures {
    private static final int BAR_LENGTH = 10;

    private CatalogProcedures() {}

    public static List<Procedure> all() {
        return List.of(
                list(),
                drop(),
                reading("gds.graph.exists", "Tells whether the role has a projection of this name.")
                        .takes("graphName", STRING)
                        .yields(STRING, "graphName")
                        .yields(BOOLEAN, "exists")
                        .perRow((arguments, context) -> Arguments.one(
                                arguments[0], toValue(new Catalog(context).exists(Arguments.graphName(arguments))))),
                progress());
    }

    private static Procedure list() {
        ProcedureBuilder procedure = reading("gds.graph.list", "Describes the role's projections, or one of them.")
                .takes("graphName", STRING, NULL);
        Listing.LISTED.forEach(column -> procedure.yields(column.type(), column.name()));
        return procedure.lazy((arguments, context) -> {
            Catalog catalog = new Catalog(context);
            return (arguments[0].isNull()
                            ? catalog.all().stream()
                            : catalog.find(Arguments.graphName(arguments)).stream())
                    .map(named -> new Listing(named, catalog.database(), false).row())
                    .iterator();
        });
    }

    private static Procedure drop() {
        ProcedureBuilder procedure = reading("gds.graph.drop", "Removes projections.")
                .takes("graphName", ANY)
                .takes("failIfMissing", BOOLEAN, toValue(true))
                .takes("dbName", STRING, toValue(""))
                .takes("username", STRING, toValue(""));
        Listing.DROPPED.forEach(column -> procedure.yields(column.type(), column.name()));
        return procedure.lazy((arguments, context) -> {
            Catalog catalog = new Catalog(context);
            Optional<String> graph = given(arguments[2]).map(context.service(GraphAliases.class)::graphOf);
            if (isOther(graph, catalog.database()) || isOther(given(arguments[3]), catalog.role())) {
                throw Settings.invalid("A role can drop only its own projections, of the database that it is using.");
            }
            List<NamedProjection> found = Settings.names("graphName", arguments[0]).stream()
                    .flatMap(name -> arguments[1] == BooleanValue.FALSE
                            ? catalog.find(name).stream()
                            : Stream.of(catalog.get(name)))
                    .toList();
            found.forEach(named -> catalog.drop(named.name()));
            return found.stream()
                    .map(named -> new Listing(named, catalog.database(), true).row())
                    .iterator();
        });
    }

    /** The empty text is how an optional name is left out. */
    private static Optional<String> given(Value argument) {
        return argument instanceof StringValue name && !name.value().isEmpty()
                ? Optional.of(name.value())
                : Optional.empty();
    }

    private static boolean isOther(Optional<String> name, String own) {
        return !name.orElse(own).equalsIgnoreCase(own);
    }

    private static Procedure progress() {
        return reading("gds.listProgress", "Lists the role's algorithms and projections that are running.")
                .takes("jobId", STRING, toValue(""))
                .yields(STRING, "username", "jobId", "taskName", "progress", "progressBar", "status")
                .yields(CypherType.Simple.LOCAL_TIME, "timeStarted")
                .yields(STRING, "elapsedTime")
                .perRow((arguments, context) -> {
                    Catalog catalog = new Catalog(context);
                    Optional<String> jobId = given(arguments[0]);
                    List<Value[]> rows = catalog.jobs().posts().stream()
                            .filter(post -> jobId.map(post.jobId()::equals).orElse(true))
                            .map(post -> row(catalog.role(), post))
                            .toList();
                    if (rows.isEmpty() && jobId.isPresent()) {
                        // By these words the Python client knows that a job has not begun, or is over.
                        throw Settings.invalid("No task with job id `" + jobId.get() + "` was found.");
                    }
                    return rows;
                });
    }

    private static Value[] row(String role, JobBoard.Post post) {
        int filled = (int) (post.share() * BAR_LENGTH);
        return new Value[] {
            toValue(role),
            toValue(post.jobId()),
            toValue(post.task()),
            toValue((int) (100 * post.share()) + "%"),
            toValue("[" + "#".repeat(filled) + "~".repeat(BAR_LENGTH - filled) + "]"),
            toValue("RUNNING"),
            new LocalTimeValue(LocalTime.ofInstant(post.started(), ZoneOffset.UTC)),
            toValue(Duration.between(post.started(), Instant.now()).toSeconds() + " seconds")
        };
    }
}
