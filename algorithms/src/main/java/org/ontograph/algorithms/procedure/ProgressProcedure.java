package org.ontograph.algorithms.procedure;

import static org.ontograph.cypher.routine.ProcedureBuilder.reading;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import org.ontograph.algorithms.catalog.Catalog;
import org.ontograph.algorithms.catalog.JobBoard;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.value.CypherType;
import org.ontograph.cypher.value.LocalTimeValue;
import org.ontograph.cypher.value.Value;

/** {@code gds.listProgress}, which lists the jobs that are running. */
public final class ProgressProcedure {
    private static final int BAR_LENGTH = 10;

    private ProgressProcedure() {}

    public static Procedure create() {
        return reading("gds.listProgress", "Lists the role's algorithms and projections that are running.")
                .takes("jobId", STRING, toValue(""))
                .yields(STRING, "username", "jobId", "taskName", "progress", "progressBar", "status")
                .yields(CypherType.Simple.LOCAL_TIME, "timeStarted")
                .yields(STRING, "elapsedTime")
                .perRow((arguments, context) -> {
                    Catalog catalog = new Catalog(context);
                    Optional<String> jobId = Arguments.optionalName(arguments[0]);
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
