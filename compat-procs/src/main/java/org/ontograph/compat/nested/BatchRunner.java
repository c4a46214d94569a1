package org.ontograph.compat.nested;

import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.ontograph.compat.call.CallFailures;
import org.ontograph.compat.call.Config;
import org.ontograph.compat.call.Fields;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.graph.Graph;
import org.ontograph.cypher.routine.ProcedureBuilder;

/** Does work on items a batch at a time. A batch that fails is undone and counted, and the rest go on. */
final class BatchRunner<T> {
    private final List<T> items;
    private final int size;
    private final long retriesAllowed;
    private final Graph graph;
    private final long started = System.nanoTime();
    private final Map<String, Long> operationErrors = new LinkedHashMap<>();
    private final Map<String, Long> batchErrors = new LinkedHashMap<>();
    private final Map<Long, List<T>> failed = new LinkedHashMap<>();
    private int done;
    private long batches;
    private long committed;
    private long failedOperations;
    private long retries;

    BatchRunner(List<T> items, Config config, long defaultSize, Graph graph) {
        long batchSize = config.integer("batchSize", defaultSize);
        if (batchSize < 1) {
            throw Status.ARGUMENT_ERROR.exception("batchSize parameter must be > 0");
        }
        this.items = items;
        this.size = (int) Math.min(batchSize, items.size());
        this.retriesAllowed = config.integer("retries", 0);
        this.graph = graph;
    }

    static ProcedureBuilder columns(ProcedureBuilder procedure) {
        return procedure
                .yields(INTEGER, "batches", "total", "timeTaken", "committedOperations")
                .yields(INTEGER, "failedOperations", "failedBatches", "retries")
                .yields(MAP, "errorMessages", "batch", "operations");
    }

    /** Works on the next batch; false when none was left. */
    boolean next(Consumer<List<T>> work) {
        if (done == items.size()) {
            return false;
        }
        List<T> batch = items.subList(done, done + Math.min(size, items.size() - done));
        for (long attempt = 0; ; attempt++) {
            Optional<String> error = attempt(graph, () -> work.accept(batch));
            if (error.isEmpty()) {
                committed += batch.size();
                break;
            }
            failedOperations += batch.size();
            operationErrors.merge(error.get(), 1L, Long::sum);
            if (attempt >= retriesAllowed) {
                batchErrors.merge(error.get(), 1L, Long::sum);
                failed.put(batches, batch);
                break;
            }
            retries++;
        }
        done += batch.size();
        batches++;
        return true;
    }

    /** Does work as a whole or not at all, and gives the message of its failure. */
    static Optional<String> attempt(Graph graph, Runnable work) {
        try {
            graph.atomically(work);
            return Optional.empty();
        } catch (CypherException failure) {
            if (CallFailures.mustPropagate(failure)) {
                throw failure;
            }
            return Optional.of(failure.getMessage());
        }
    }

    long committed() {
        return committed;
    }

    long done() {
        return done;
    }

    /** The batches that failed, by their number. */
    Map<Long, List<T>> failed() {
        return failed;
    }

    /** The values of {@link #columns}. */
    Fields report() {
        // APOC counts no rows as one empty batch.
        long total = Math.max(1, batches);
        return new Fields()
                .put("batches", total)
                .put("total", done)
                .put("timeTaken", Duration.ofNanos(System.nanoTime() - started).toSeconds())
                .put("committedOperations", committed)
                .put("failedOperations", failedOperations)
                .put("failedBatches", failed.size())
                .put("retries", retries)
                .putCounts("errorMessages", operationErrors)
                .put("batch", tally(total, total - failed.size(), failed.size(), batchErrors))
                .put("operations", tally(done, committed, failedOperations, operationErrors));
    }

    private static Fields tally(long total, long committed, long failed, Map<String, Long> errors) {
        return new Fields()
                .put("total", total)
                .put("committed", committed)
                .put("failed", failed)
                .putCounts("errors", errors);
    }
}
