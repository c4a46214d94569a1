package org.ontograph.store.packed;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.log.ChangeHistory;
import org.ontograph.store.log.LogFollower;
import org.ontograph.store.log.SegmentHistory;
import org.ontograph.store.log.Snapshot;
import org.ontograph.store.sql.PackedRows;
import org.ontograph.store.sql.Sql;

/**
 * One statement's view of a packed graph: a history, and the parts that suit it. Where each SQL statement has a snapshot of
 * its own, the view may move on to a later history, as reading the tables would.
 */
public final class PackedView {
    /** What a view needs of its statement. The SQL must not send pending writes. */
    public record Context(
            PackedGraphs graphs,
            LogFollower<PackedGraph> follower,
            CacheMode mode,
            Tables tables,
            Sql sql,
            LongSupplier sqlNanos,
            Guard guard) {}

    /** How badly a part is wanted. */
    enum Need {
        /** The caller can read the tables instead. */
        OPTIONAL,
        REQUIRED
    }

    /** A part on the heap. It lacks changes that no history tells of once its segment's floor has moved. */
    private record OwnPart(Part<?> part, long floor, int bytes) {}

    /** A segment that was rewritten so lately is likely to be again, so only a heavy statement renews its parts. */
    private static final long UNSETTLED_NANOS = TimeUnit.SECONDS.toNanos(1);

    private static final long UNSETTLED_PRICE = TimeUnit.MILLISECONDS.toNanos(20);

    private static final int MOST_MISSED = 256;

    private final Context context;
    private final BuildBudget budget;
    private final Map<PartKey<?>, OwnPart> ownParts = new HashMap<>();
    private final Set<PartName> missed = new LinkedHashSet<>();
    private PackedGraph graph;
    private ChangeHistory history;
    private int generation;

    /** Whether the statement has written what the history lacks. */
    private boolean isBehind;

    private boolean lacksMemory;

    /** Whether others have built parts from later snapshots. */
    private boolean outrun;

    public PackedView(Context context, LogFollower.Position<PackedGraph> position) {
        this.context = context;
        graph = position.shared();
        history = position.history();
        graph.beginStatement();
        context.graphs().sweepIfDue(graph.lineage(), context.sql());
        budget = new BuildBudget(context.sqlNanos());
    }

    public ChangeHistory history() {
        return history;
    }

    /** The parts that it passed over, and left for others to build. */
    public Set<PartName> missed() {
        return missed;
    }

    /** Whether there are parts, or may be some soon. */
    public boolean isPromising() {
        return graph.hasFiles() || mayShare() || context.mode() == CacheMode.EAGER;
    }

    /** To be called before the statement writes or locks anything. */
    public void fallBehind() {
        isBehind = true;
    }

    boolean catchUp() {
        dropOwnParts();
        generation++;
        isBehind = !advance();
        return !isBehind;
    }

    public void close() {
        budget.settle(graph.credit());
    }

    /** Changes whenever parts that were taken must be taken again. */
    int generation() {
        return generation;
    }

    Guard guard() {
        return context.guard();
    }

    Tables tables() {
        return context.tables();
    }

    /** Runs a query that stands for no read of the tables. */
    PackedRows fetch(String query, long[] ids) {
        return budget.upkeep(() -> context.sql().packed(query, ids));
    }

    /** Whether what a query read at a snapshot is what every statement with this history would. */
    boolean isAt(Snapshot snapshot) {
        return !isBehind && history.snapshot().equals(snapshot);
    }

    /** Whether {@link #part} might now build a part that it has just passed over. */
    boolean mayBuild(SegmentHistory<?> segment, long price) {
        if (lacksMemory || context.mode() == CacheMode.EAGER) {
            return !lacksMemory;
        }
        return mayShare()
                && (context.mode() != CacheMode.BACKGROUND || budget.isHeavy())
                && budget.allows(graph.credit(), price, isUnsettled(segment) ? UNSETTLED_PRICE : 0);
    }

    /**
     * A part that suits the history, which may have moved on meanwhile; null only if it is optional.
     *
     * @param segmentOf picks the part's segment from a history
     * @param price nanoseconds that building is sure to take, if that is far more than usual
     */
    <P> @Nullable Part<P> part(
            PartKey<P> key, Function<ChangeHistory, SegmentHistory<?>> segmentOf, Need need, LongSupplier price) {
        SegmentHistory<?> segment = segmentOf.apply(history);
        Part<P> part = graph.mapped(key, history, segment);
        if (part != null) {
            return part;
        }
        OwnPart own = ownParts.get(key);
        if (own != null && own.floor() == segment.floor()) {
            @SuppressWarnings("unchecked")
            Part<P> kept = (Part<P>) own.part();
            return kept;
        }
        PackedGraphs.limitMappings();
        part = graph.map(key, history, segment);
        outrun |= part == null && graph.hasNewer(key, history);
        if (part != null) {
            return part;
        }
        if (need == Need.OPTIONAL && !mayBuild(segment, price.getAsLong())) {
            if (context.mode() == CacheMode.BACKGROUND
                    && missed.size() < MOST_MISSED
                    && graph.isWritable()
                    && !isUnsettled(segment)) {
                missed.add(new PartName(key.span().first(), key.kind().aspect()));
            }
            return null;
        }
        try {
            return budget.spend(() -> build(key, segmentOf));
        } catch (CypherException e) {
            if (need == Need.REQUIRED || e.status() != Status.MEMORY_LIMIT_EXCEEDED || e.getCause() != null) {
                throw e;
            }
            lacksMemory = true;
            return null;
        }
    }

    /** Only a transaction without an id is sure to have no writes that might be rolled back. */
    boolean mayShare() {
        return !isBehind && !outrun && history.snapshot().ownXid() == 0 && graph.isWritable();
    }

    private static boolean isUnsettled(SegmentHistory<?> segment) {
        return System.nanoTime() - segment.floorRaisedAt() < UNSETTLED_NANOS;
    }

    private <P> Part<P> build(PartKey<P> key, Function<ChangeHistory, SegmentHistory<?>> segmentOf) {
        ChangeHistory begun = history;
        ByteBuffer content = key.kind().build(key.span(), context.sql(), context.tables());
        boolean followed = advance() && history.origin().id() == begun.origin().id();
        if (followed && mayShare() && graph.publish(key, content, begun.visibility(), history)) {
            SegmentHistory<?> segment = segmentOf.apply(history);
            Part<P> shared = graph.map(key, history, segment);
            if (shared != null) {
                return shared;
            }
            if (segment.floor() <= begun.position()) {
                graph.pause();
            }
        }
        context.guard().reserve(content.capacity());
        Part<P> own = new Part<>(key.kind().open(content), null, 0, followed ? begun.ownPosition() : 0, 0);
        OwnPart replaced =
                ownParts.put(key, new OwnPart(own, segmentOf.apply(begun).floor(), content.capacity()));
        if (replaced != null) {
            context.guard().release(replaced.bytes());
        }
        return own;
    }

    private void dropOwnParts() {
        ownParts.values().forEach(own -> context.guard().release(own.bytes()));
        ownParts.clear();
    }

    private boolean advance() {
        LogFollower.Position<PackedGraph> now =
                budget.upkeep(() -> context.follower().follow(context.sql()));
        if (now == null) {
            return false;
        }
        boolean startsAnew = now.history().origin().id() != history.origin().id();
        if (startsAnew) {
            dropOwnParts();
        }
        if (startsAnew || now.history().ownPosition() != history.ownPosition()) {
            generation++;
        }
        graph = now.shared();
        history = now.history();
        return true;
    }
}
