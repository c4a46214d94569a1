package org.ontograph.compat.nested;

import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.ontograph.compat.call.Fields;
import org.ontograph.compat.call.Read;
import org.ontograph.compat.call.Rows;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.Value;

/** {@code apoc.periodic.commit}: repeats a statement, with a commit after each run, until it returns zero. */
final class PeriodicCommit implements Procedure.Steps {
    private static final Pattern LIMIT = Pattern.compile("(?i)\\slimit\\s");

    private final QueryContext context;
    private final String statement;
    private final Map<String, Value> parameters;
    private final long started = System.nanoTime();
    private final Map<String, Long> errors = new HashMap<>();
    private long lastCount;
    private long updates;
    private long executions;
    private long batches;

    PeriodicCommit(Value[] arguments, QueryContext context) {
        this.context = context;
        statement = Read.string(arguments[0], "statement");
        parameters = new HashMap<>(Read.map(arguments[1], "params"));
        if (!LIMIT.matcher(statement).find()) {
            throw Status.ARGUMENT_ERROR.exception("the statement sent to apoc.periodic.commit must contain a `limit`");
        }
        context.run("EXPLAIN " + statement, parameters, true);
    }

    @Override
    public boolean step() {
        if (batches > 0 && lastCount <= 0) {
            return false;
        }
        parameters.put("_count", new IntegerValue(lastCount));
        parameters.put("_total", new IntegerValue(updates));
        batches++;
        BatchRunner.attempt(context.graph(), () -> lastCount = count(context.run(statement, parameters, true)))
                .ifPresent(error -> {
                    errors.put(error, 1L);
                    lastCount = 0;
                });
        updates += lastCount;
        executions += lastCount > 0 ? 1 : 0;
        return true;
    }

    private static long count(QueryContext.Table table) {
        return table.rows().stream()
                .flatMap(Arrays::stream)
                .mapToLong(value -> value instanceof NumberValue number ? (long) number.asDouble() : 0)
                .sum();
    }

    @Override
    public List<Value[]> result() {
        return Rows.one(new Fields()
                .put("updates", updates)
                .put("executions", executions)
                .put("runtime", Duration.ofNanos(System.nanoTime() - started).toSeconds())
                .put("batches", batches)
                .put("failedBatches", errors.size())
                .putCounts("batchErrors", errors)
                .put("failedCommits", 0)
                .put("commitErrors", MapValue.EMPTY)
                .put("wasTerminated", false)
                .toRow());
    }
}
