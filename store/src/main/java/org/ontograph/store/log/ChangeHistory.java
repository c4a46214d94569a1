package org.ontograph.store.log;

import com.carrotsearch.hppc.LongHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Entity;

/**
 * The changes to a graph from some start up to one snapshot. It never changes. Commits happen in one order, so histories
 * with the same origin agree on what a position means: that so many entries of the log have been taken in.
 */
public final class ChangeHistory {
    /** Positions from here on are those of one open transaction's view, and mean nothing to others. */
    static final long UNCOMMITTED = 1L << 62;

    /**
     * Where a history began. A copy from before that is of no use.
     *
     * @param foreignParts entries numbered up to this came with a dump
     */
    public record Origin(long id, Visibility visibility, long foreignParts) {}

    /** Equal for two statements only if they see the same data. */
    public record Version(long origin, long position) {}

    /**
     * How far the committed entries have been read.
     *
     * @param witnesses the transactions that were taken in last; whoever sees them sees all the others
     * @param bytes of all entries so far
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Progress(Visibility visibility, long[] witnesses, long position, long bytes) {}

    private final Origin origin;
    private final Snapshot snapshot;
    private final Progress progress;
    private final Changes changes;
    private final long lastOwnPart;
    private final long ownEntries;

    ChangeHistory(
            Origin origin, Snapshot snapshot, Progress progress, Changes changes, long lastOwnPart, long ownEntries) {
        this.origin = origin;
        this.snapshot = snapshot;
        this.progress = progress;
        this.changes = changes;
        this.lastOwnPart = lastOwnPart;
        this.ownEntries = ownEntries;
    }

    /** @param seen on a standby, the transactions from {@code xmin} on that are in the log, ascending */
    static ChangeHistory startingAt(Snapshot snapshot, long[] seen, long foreignParts) {
        Visibility visibility = snapshot.visibility().seeing(0, seen);
        return new ChangeHistory(
                new Origin(ThreadLocalRandom.current().nextLong(), visibility, foreignParts),
                snapshot,
                new Progress(visibility, seen, 0, 0),
                Changes.none(),
                0,
                0);
    }

    public Origin origin() {
        return origin;
    }

    public Snapshot snapshot() {
        return snapshot;
    }

    public Visibility visibility() {
        return progress.visibility();
    }

    /** How many committed entries it has taken in. */
    public long position() {
        return progress.position();
    }

    /** The position of a copy that was made at this snapshot, by this transaction. */
    public long ownPosition() {
        return hasOwnWrites() ? UNCOMMITTED + position() + ownEntries : position();
    }

    /** The size of the committed entries that it has taken in. */
    public long bytesRead() {
        return progress.bytes();
    }

    public boolean hasOwnWrites() {
        return ownEntries > 0;
    }

    /** Empty if it shows writes that may yet be rolled back. */
    public Optional<Version> version() {
        return hasOwnWrites() ? Optional.empty() : Optional.of(new Version(origin.id(), position()));
    }

    public SegmentHistory<RowChange> rows(Entity entity, long segment) {
        return (entity == Entity.NODE ? changes.nodes() : changes.relationships()).of(segment);
    }

    public SegmentHistory<LinkChange> links(boolean outgoing, long segment) {
        return (outgoing ? changes.outgoing() : changes.incoming()).of(segment);
    }

    /** The segments that may have gained a label or type since the origin, ascending. The empty name stands for any. */
    public long[] reached(Entity entity, String name) {
        return (entity == Entity.NODE ? changes.labels() : changes.types()).of(name);
    }

    Progress progress() {
        return progress;
    }

    Changes changes() {
        return changes;
    }

    long lastOwnPart() {
        return lastOwnPart;
    }

    /** Whether the own writes that this shows were not rolled back, nor committed, before a batch was read. */
    boolean ownWritesStandIn(LogBatch batch) {
        return !hasOwnWrites()
                || batch.entries().stream()
                        .anyMatch(entry -> entry.xid() == snapshot.ownXid()
                                && entry.xid() == batch.snapshot().ownXid()
                                && entry.part() == lastOwnPart);
    }

    /** The history at a later snapshot; null if the log no longer tells what changed. */
    @Nullable
    ChangeHistory with(LogBatch batch) {
        Snapshot later = batch.snapshot();
        long ownXid = later.ownXid();
        List<LogEntry> fresh = new ArrayList<>();
        LongHashSet committed = new LongHashSet();
        long position = position();
        long bytes = bytesRead();
        long ownPart = lastOwnPart;
        long own = ownEntries;
        for (LogEntry entry : batch.entries()) {
            if (entry.xid() != ownXid) {
                committed.add(entry.xid());
                position++;
                bytes += entry.bytes();
            } else if (entry.part() > lastOwnPart) {
                ownPart = Math.max(ownPart, entry.part());
                own++;
            } else {
                continue;
            }
            if (hides(entry)) {
                return null;
            }
            if (entry.operation() != LogEntry.Operation.PRUNE) {
                fresh.add(entry);
            }
        }
        long[] witnesses = committed.toArray();
        Arrays.sort(witnesses);
        Changes next = fresh.isEmpty()
                ? changes
                : changes.with(fresh, batch.survivors(), own > 0 ? UNCOMMITTED + position + own : position);
        if (!batch.complete() || next.isTooLarge()) {
            return null;
        }
        Visibility visibility = later.isOnStandby() ? visibility().seeing(later.xmin(), witnesses) : later.visibility();
        return new ChangeHistory(
                origin,
                later,
                new Progress(visibility, witnesses.length > 0 ? witnesses : progress.witnesses(), position, bytes),
                next,
                ownPart,
                own);
    }

    private boolean hides(LogEntry entry) {
        return entry.operation() == LogEntry.Operation.TRUNCATE
                || (entry.operation() == LogEntry.Operation.PRUNE
                        && entry.ids().first() > visibility().oldestUnseen());
    }
}
