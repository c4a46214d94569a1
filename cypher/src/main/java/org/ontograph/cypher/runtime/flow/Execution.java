package org.ontograph.cypher.runtime.flow;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Graph;
import org.ontograph.cypher.routine.Counters;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.Value;

/** The state of one run of a statement that all its operators share. */
public final class Execution implements AutoCloseable {
    /** Work that is done a transaction at a time. */
    @FunctionalInterface
    public interface Stage {
        /** Does one transaction's work; false when none was left. */
        boolean step();
    }

    private final QueryContext context;
    private final Graph graph;
    private final Guard guard;
    private final Map<String, Value> parameters;
    private final Value[] cells;
    private final Queue<Stage> stages = new ArrayDeque<>();
    private final List<Runnable> cleanups = new ArrayList<>();
    private final IdentityHashMap<Value, Set<Value>> listsAsSets = new IdentityHashMap<>(2);
    private final @Nullable Profile profile;

    public Execution(QueryContext context, Map<String, Value> parameters, int cells, @Nullable Profile profile) {
        this.context = context;
        this.graph = context.graph();
        this.guard = context.guard();
        this.parameters = parameters;
        this.cells = new Value[cells];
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

    /** The elements of a list that {@link #once} gave. */
    public Set<Value> asSet(ListValue constant) {
        return listsAsSets.computeIfAbsent(constant, list -> {
            guard.reserve(48L * constant.size());
            return new HashSet<>(constant.elements());
        });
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
    }
}
