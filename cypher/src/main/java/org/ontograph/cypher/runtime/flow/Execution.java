package org.ontograph.cypher.runtime.flow;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Graph;
import org.ontograph.cypher.graph.IdReader;
import org.ontograph.cypher.graph.Topology;
import org.ontograph.cypher.routine.Counters;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.Value;

/** The state of one run of a statement that all its operators share. */
public final class Execution implements MemoryAccount, AutoCloseable {
    /** Work that is done a transaction at a time. */
    @FunctionalInterface
    public interface Stage {
        /** Does one transaction's work; false when none was left. */
        boolean step();
    }

    private static final int MOST_ROUND_TRIPS_ROW_BY_ROW = 8;

    private final QueryContext context;
    private final Graph graph;
    private final Guard guard;
    private final Map<String, Value> parameters;
    private final Value[] cells;
    private final Queue<Stage> stages = new ArrayDeque<>();
    private final List<Runnable> cleanups = new ArrayList<>();
    private final @Nullable Object[] locals;
    private final boolean writes;
    private final boolean startedInMemory;
    private final long roundTripLimit;
    private final @Nullable Profile profile;
    private long held;

    /** What a run of a compiled plan needs room for, and whether it may write. */
    public record Layout(int cells, int locals, boolean writes) {}

    public Execution(QueryContext context, Map<String, Value> parameters, Layout layout, @Nullable Profile profile) {
        this.context = context;
        this.graph = context.graph();
        this.guard = context.guard();
        this.parameters = parameters;
        this.cells = new Value[layout.cells()];
        this.locals = new Object[layout.locals()];
        this.writes = layout.writes();
        this.startedInMemory = !writes && graph.isInMemory();
        this.roundTripLimit = graph.roundTrips() + MOST_ROUND_TRIPS_ROW_BY_ROW;
        this.profile = profile;
    }

    public QueryContext context() {
        return context;
    }

    public Graph graph() {
        return graph;
    }

    public Guard guard() {
        return guard;
    }

    public @Nullable Profile profile() {
        return profile;
    }

    public void count(Counters.Counter counter, long amount) {
        context.counters().add(counter, amount);
    }

    public Value parameter(String name) {
        return requireNonNull(parameters.get(name), name);
    }

    /** The value of an expression that is the same for every row. It is computed when a row first needs it. */
    public Value once(int cell, Evaluator constant, Value[] row) {
        Value value = cells[cell];
        if (value == null) {
            value = constant.evaluate(row, this);
            cells[cell] = value;
        }
        return value;
    }

    /** What this run keeps in a place. It is made when first asked for. */
    @SuppressWarnings("unchecked")
    public <T> T get(RunLocal<T> local) {
        T state = (T) locals[local.index()];
        if (state == null) {
            state = local.initial().apply(this);
            locals[local.index()] = state;
        }
        return state;
    }

    /** Present if the graph is in memory and stays as it is. */
    public Optional<IdReader> idReader() {
        return writes ? Optional.empty() : graph.idReader();
    }

    public Optional<Topology.Adjacency> adjacency(Direction direction, List<String> types) {
        return idReader().map(reader -> reader.adjacency(direction, types));
    }

    /**
     * Whether reading for one row at a time costs no more than for a batch. It is no longer so once the graph in memory
     * has turned out to lack much of what the statement reads.
     */
    public boolean readsRowByRow() {
        return startedInMemory && graph.roundTrips() < roundTripLimit;
    }

    /** Whether the statement may write, so that what is read once need not hold for all of it. */
    public boolean writes() {
        return writes;
    }

    @Override
    public void reserve(long bytes) {
        guard.reserve(bytes);
        held += bytes;
    }

    @Override
    public void release(long bytes) {
        guard.release(bytes);
        held -= bytes;
    }

    /** Those that were opened with the statement's own plan, in its order. */
    public Queue<Stage> stages() {
        return stages;
    }

    public void onClose(Runnable cleanup) {
        cleanups.add(cleanup);
    }

    @Override
    public void close() {
        cleanups.forEach(Runnable::run);
        cleanups.clear();
        release(held);
    }
}
