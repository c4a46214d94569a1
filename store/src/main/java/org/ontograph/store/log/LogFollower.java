package org.ontograph.store.log;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.ontograph.store.sql.Sql;

/** Brings a history of one graph to the snapshots of one connection. */
public final class LogFollower<S extends SharedHistory> {
    /** A history, and the lineage that it belongs to. */
    public record Position<S>(S shared, ChangeHistory history) {}

    private final ChangeLog log;
    private final BiFunction<Lineage, Sql, S> lineages;
    private @Nullable S shared;

    /** The last history without own writes, and the last with. */
    private @Nullable ChangeHistory committed;

    private @Nullable ChangeHistory uncommitted;

    private @Nullable ChangeHistory candidate;

    /** A transaction for which no history could be had, nor will be while it lasts. */
    private long excludedXid = -1;

    public LogFollower(ChangeLog log, BiFunction<Lineage, Sql, S> lineages) {
        this.log = log;
        this.lineages = lineages;
    }

    /** To be called before a statement takes its snapshot, which is then sure to be no older. */
    public void adoptLatest() {
        candidate = shared == null ? null : shared.latest();
    }

    /** The history of now; null if the tables must be read instead. */
    public @Nullable Position<S> follow(Sql sql) {
        adoptLatest();
        return follow(log.snapshot(sql), sql);
    }

    /** The history of a snapshot that was just taken, or of a later one; null if the tables must be read instead. */
    public @Nullable Position<S> follow(Snapshot snapshot, Sql sql) {
        if (snapshot.isWithinWrite() || snapshot.ownXid() == excludedXid) {
            return null;
        }
        if (uncommitted != null && uncommitted.snapshot().ownXid() != snapshot.ownXid()) {
            uncommitted = null;
        }
        if (shared == null || shared.isClosed()) {
            return enter(log.lineage(sql), snapshot, sql);
        }
        if (snapshot.ownXid() == 0) {
            for (ChangeHistory known : Arrays.asList(committed, candidate)) {
                if (known != null && known.snapshot().equals(snapshot)) {
                    committed = known;
                    return new Position<>(shared, known);
                }
            }
        }
        return catchUp(shared, snapshot, sql);
    }

    private @Nullable Position<S> enter(@Nullable Lineage lineage, Snapshot snapshot, Sql sql) {
        committed = null;
        uncommitted = null;
        shared = lineage == null ? null : lineages.apply(lineage, sql);
        adoptLatest();
        return shared == null ? null : catchUp(shared, snapshot, sql);
    }

    /** Tries one history after another, since each may be ahead of the snapshot, or too far behind the log. */
    private @Nullable Position<S> catchUp(S in, Snapshot snapshot, Sql sql) {
        List<Supplier<@Nullable ChangeHistory>> sources =
                List.of(() -> uncommitted, () -> candidate, () -> committed, in::saved, () -> log.start(sql));
        ChangeHistory lost = null;
        ChangeHistory tried = null;
        boolean someIsAhead = false;
        for (int i = 0; i < sources.size() - (someIsAhead ? 1 : 0); i++) {
            ChangeHistory base = sources.get(i).get();
            if (base == null || base.equals(tried)) {
                continue;
            }
            tried = base;
            LogBatch batch = log.read(base, sql);
            if (!in.lineage().equals(batch.lineage())) {
                return enter(batch.lineage(), snapshot, sql);
            }
            if (!reaches(batch.snapshot(), base, sql)) {
                someIsAhead = true;
            } else if (base.ownWritesStandIn(batch)) {
                ChangeHistory next = base.with(batch);
                if (next != null) {
                    return keep(in, next, lost);
                }
                lost = lost == null ? base : lost;
            }
        }
        uncommitted = null;
        excludedXid = snapshot.ownXid() != 0 ? snapshot.ownXid() : -1;
        return null;
    }

    private boolean reaches(Snapshot snapshot, ChangeHistory history, Sql sql) {
        if (!snapshot.isOnStandby()) {
            return snapshot.visibility().includes(history.visibility());
        }
        long[] witnesses = history.progress().witnesses();
        return snapshot.xmin() >= history.snapshot().xmin()
                && (snapshot.visibility().seesAll(witnesses) || log.shows(witnesses, sql));
    }

    private Position<S> keep(S in, ChangeHistory history, @Nullable ChangeHistory lost) {
        if (history.hasOwnWrites()) {
            uncommitted = history;
        } else {
            uncommitted = null;
            committed = history;
            in.offer(history, lost);
        }
        return new Position<>(in, history);
    }
}
