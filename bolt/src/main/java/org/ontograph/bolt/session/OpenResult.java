package org.ontograph.bolt.session;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.ontograph.bolt.message.BoltVersion;
import org.ontograph.bolt.message.Metadata;
import org.ontograph.bolt.message.NotificationFilter;
import org.ontograph.bolt.message.SummaryMetadata;
import org.ontograph.engine.wire.Chunk;
import org.ontograph.packstream.Frames;
import org.ontograph.packstream.PackWriter;

/** A statement's records that the client has yet to fetch: some here, and the rest still in the engine. */
final class OpenResult {
    private final String statement;
    private final long startedAt;
    private final StatementExecution execution;
    private final Deque<Chunk> buffered = new ArrayDeque<>();
    private Chunk latest;
    private int position;
    private long rowsSent;
    private boolean hadRows;

    OpenResult(String statement, long startedAt, StatementExecution execution, Chunk first) {
        this.statement = statement;
        this.startedAt = startedAt;
        this.execution = execution;
        latest = first;
        keep(first);
    }

    String statement() {
        return statement;
    }

    Duration age() {
        return Duration.ofNanos(System.nanoTime() - startedAt);
    }

    long rowsSent() {
        return rowsSent;
    }

    boolean isInEngine() {
        return latest.progress() != Chunk.Progress.DONE;
    }

    boolean hasMore() {
        return !buffered.isEmpty() || isInEngine();
    }

    long bufferedBytes() {
        return buffered.stream().mapToLong(Chunk::recordsEnd).sum();
    }

    /** Takes one more chunk from the engine. */
    void readAhead() {
        keep(execution.next());
    }

    /** Sends up to {@code count} records of one chunk, or with no writer skips them, and says how many. */
    long transfer(long count, @Nullable PackWriter out) {
        if (buffered.isEmpty()) {
            readAhead();
            return 0;
        }
        Chunk chunk = buffered.getFirst();
        int start = position;
        long records = 0;
        for (; records < count && position < chunk.recordsEnd(); records++) {
            position = Frames.endOfMessage(chunk.bytes(), position);
        }
        if (out != null) {
            out.writeEncoded(chunk.bytes(), start, position);
            rowsSent += records;
        }
        if (position == chunk.recordsEnd()) {
            buffered.removeFirst();
            position = 0;
        }
        return records;
    }

    void discardAll() {
        if (isInEngine()) {
            keep(execution.discard());
        }
        buffered.clear();
    }

    Metadata summary(NotificationFilter filter, BoltVersion version) {
        SummaryMetadata.Yield given = hadRows ? SummaryMetadata.Yield.ROWS : SummaryMetadata.Yield.NO_ROWS;
        return SummaryMetadata.of(
                        requireNonNull(latest.summary()),
                        latest.columns().isEmpty() ? SummaryMetadata.Yield.NO_COLUMNS : given,
                        filter,
                        version)
                .with("type", latest.type().code());
    }

    private void keep(Chunk chunk) {
        latest = chunk;
        if (chunk.recordsEnd() > 0) {
            hadRows = true;
            buffered.add(chunk);
        }
    }
}
