package org.ontograph.cypher.runtime.row;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.ast.Clause.OnError;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.plan.NestedStep;
import org.ontograph.cypher.routine.Counters;
import org.ontograph.cypher.runtime.flow.Arguments;
import org.ontograph.cypher.runtime.flow.Compilation;
import org.ontograph.cypher.runtime.flow.Evaluator;
import org.ontograph.cypher.runtime.flow.Execution;
import org.ontograph.cypher.runtime.flow.Operator;
import org.ontograph.cypher.runtime.flow.RowBuffer;
import org.ontograph.cypher.runtime.flow.RowCounts;
import org.ontograph.cypher.runtime.flow.Rows;
import org.ontograph.cypher.runtime.flow.TransactionalRows;
import org.ontograph.cypher.runtime.spill.SpillingBuffer;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.NumberValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;

/** CALL … IN TRANSACTIONS. */
public final class Transacting implements Operator {
    private static final Duration FIRST_PAUSE = Duration.ofMillis(10);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(1);

    private final Applying applying;
    private final Evaluator size;
    private final @Nullable Evaluator retrySeconds;
    private final OnError onError;
    private final int status;
    private final boolean rowsAreRead;

    /** @param rowsAreRead whether anything takes its rows; if not, none are kept, however many there are */
    public Transacting(NestedStep.Transactions step, boolean rowsAreRead, Compilation compilation) {
        this.applying = new Applying(step.apply(), compilation);
        this.size = compilation.evaluator(step.rows());
        this.onError = step.onError();
        this.retrySeconds = step.retrySeconds() == null ? null : compilation.evaluator(step.retrySeconds());
        this.status = step.status() == null ? -1 : compilation.slot(step.status());
        this.rowsAreRead = rowsAreRead;
    }

    @Override
    public Rows open(Rows input, Arguments arguments) {
        SpillingBuffer output = new SpillingBuffer(arguments);
        return TransactionalRows.rows(new Batches(input, arguments, output), output::rows, arguments.execution());
    }

    private final class Batches implements Execution.Stage {
        private final Rows input;
        private final Arguments arguments;
        private final Execution execution;
        private final SpillingBuffer output;
        private final Queue<Value[]> waiting = new ArrayDeque<>();
        private boolean exhausted;
        private boolean broken;
        private long started;

        /** The batch to try again in the next transaction, how often it has failed, and when it first did. */
        private List<Value[]> again = List.of();

        private int failures;
        private long firstFailure;

        Batches(Rows input, Arguments arguments, SpillingBuffer output) {
            this.input = input;
            this.arguments = arguments;
            this.execution = arguments.execution();
            this.output = output;
        }

        @Override
        public boolean step() {
            List<Value[]> batch = again;
            again = List.of();
            if (batch.isEmpty()) {
                failures = 0;
                batch = take(RowCounts.evaluate("OF ... ROWS", size, 1, arguments));
            } else {
                pause();
            }
            if (batch.isEmpty()) {
                return false;
            }
            if (broken) {
                emit(batch, report(false, NullValue.NULL));
            } else {
                started++;
                run(batch);
            }
            return true;
        }

        private void run(List<Value[]> batch) {
            RowBuffer results = new RowBuffer(arguments);
            Runnable work = () -> results.addAll(applying.open(Rows.of(batch), arguments));
            Counters counters = execution.context().counters();
            Counters before = counters.copy();
            double patience = patience();
            try {
                if (onError == OnError.FAIL && patience == 0) {
                    work.run();
                } else {
                    execution.graph().atomically(work);
                }
            } catch (CypherException e) {
                firstFailure = failures++ == 0 ? System.nanoTime() : firstFailure;
                boolean retries = e.status().isTransient() && (System.nanoTime() - firstFailure) / 1e9 < patience;
                if ((onError == OnError.FAIL && !retries) || e.status().endsStatement()) {
                    throw e;
                }
                counters.resetTo(before);
                results.takeAll();
                if (retries) {
                    again = batch;
                    return;
                }
                broken = onError == OnError.BREAK;
                emit(batch, report(true, new StringValue(e.getMessage())));
                return;
            }
            emit(results.takeAll(), report(true, NullValue.NULL));
        }

        /** For how many seconds a batch is tried again. */
        private double patience() {
            if (retrySeconds == null) {
                return 0;
            }
            Value seconds = retrySeconds.evaluate(arguments.newRow(0), execution);
            if (seconds instanceof NumberValue number && number.asDouble() >= 0) {
                return number.asDouble();
            }
            throw Status.ARGUMENT_ERROR.exception("ON ERROR RETRY: Invalid input. '" + ValueText.brief(seconds)
                    + "' is not a valid value. Must be a non-negative number.");
        }

        /** Longer after each failure, and by chance, so that two statements that are in each other's way fall out of step. */
        private void pause() {
            long longest = Math.min(FIRST_PAUSE.toNanos() << Math.min(failures, Byte.SIZE), LONGEST_PAUSE.toNanos());
            execution.guard().sleep(Duration.ofNanos(ThreadLocalRandom.current().nextLong(longest)));
        }

        private List<Value[]> take(long count) {
            RowBuffer batch = new RowBuffer(arguments);
            while (batch.rows().size() < count && !(exhausted && waiting.isEmpty())) {
                if (waiting.isEmpty()) {
                    exhausted = !waiting.addAll(input.next());
                } else {
                    batch.add(waiting.remove());
                }
            }
            return batch.takeAll();
        }

        private void emit(List<Value[]> rows, Value report) {
            if (rowsAreRead) {
                for (Value[] row : rows) {
                    if (status >= 0) {
                        row[status] = report;
                    }
                    output.add(row);
                }
            }
        }

        private Value report(boolean ran, Value error) {
            return new MapValue(Map.of(
                    "started",
                    BooleanValue.of(ran),
                    "committed",
                    BooleanValue.of(ran && error.isNull()),
                    "transactionId",
                    ran ? new StringValue("batch-" + started) : NullValue.NULL,
                    "errorMessage",
                    error));
        }
    }
}
