package org.ontograph.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ontograph.commands.server.ServerIdentity;
import org.ontograph.cypher.ast.Statement;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.plan.Fragment;
import org.ontograph.cypher.plan.Plan;
import org.ontograph.cypher.plan.Pushed;
import org.ontograph.cypher.planner.cardinality.RowEstimator;
import org.ontograph.cypher.result.QueryType;
import org.ontograph.cypher.result.Result;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.runtime.Executable;
import org.ontograph.cypher.runtime.PlanDescription;
import org.ontograph.cypher.runtime.Run;
import org.ontograph.cypher.runtime.flow.Profile;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.search.Search;

/** A statement from its plan to its last row. Under EXPLAIN it has a plan and nothing runs. */
final class OpenResult implements Result {
    private final PreparedQuery prepared;
    private final Statement.Mode mode;
    private final StatementContext context;
    private final Map<String, Value> parameters;
    private final boolean ownsTransaction;
    private final long maxRows;
    private final Runnable release;
    private final Executable executable;
    private final @Nullable Profile profile;
    private final @Nullable RowEstimator estimates;
    private @Nullable Run run;
    private long rowsGiven;

    /** @param maxRows 0 for no limit */
    OpenResult(
            PreparedQuery prepared,
            Statement.Mode mode,
            StatementContext context,
            Map<String, Value> parameters,
            boolean ownsTransaction,
            long maxRows,
            Runnable release) {
        this.prepared = prepared;
        this.mode = mode;
        this.context = context;
        this.parameters = parameters;
        this.ownsTransaction = ownsTransaction;
        this.maxRows = maxRows;
        this.release = release;
        this.profile = mode == Statement.Mode.PROFILE ? new Profile() : null;
        this.executable = context.guard().timed(() -> prepared.executable(context.graph(), context.guard()));
        if (mode != Statement.Mode.EXPLAIN) {
            requireAllowed();
        }
        this.estimates = mode == Statement.Mode.RUN
                ? null
                : context.guard()
                        .timed(() -> RowEstimator.of(
                                executable.plan().root(), context.graph().statistics(), parameters));
        prepared.checked().notifications().forEach(context::notify);
        prepared.unknownNames(context.graph()).forEach(context::notify);
    }

    @Override
    public List<String> columns() {
        return prepared.checked().columns();
    }

    @Override
    public QueryType type() {
        return prepared.checked().type();
    }

    @Override
    public boolean advance() {
        if (mode == Statement.Mode.EXPLAIN) {
            return false;
        }
        if (run == null) {
            run = executable.start(context, parameters, profile);
        }
        while (context.guard().timed(run::advance)) {
            if (ownsTransaction) {
                return true;
            }
        }
        if (ownsTransaction && type() == QueryType.WRITE && columns().isEmpty()) {
            // With no rows for the client to read, the commit follows at once.
            context.guard().timed(() -> {
                Search.beforeCommit(context.graph());
                return true;
            });
        }
        return false;
    }

    @Override
    public List<Value[]> nextRows() {
        List<Value[]> rows = run == null ? List.of() : context.guard().timed(run::nextRows);
        rowsGiven += rows.size();
        if (maxRows > 0 && rowsGiven > maxRows) {
            throw Status.FORBIDDEN.exception(
                    "The current role may receive at most " + maxRows + " rows from a statement. Add a LIMIT.");
        }
        return rows;
    }

    @Override
    public Summary summary() {
        MapValue plan = estimates == null
                ? null
                : PlanDescription.of(
                        executable.plan(), columns(), context.graph().isInMemory(), estimates, profile);
        return new Summary(context.counters(), context.notifications(), plan, profile != null);
    }

    @Override
    public void close() {
        try {
            if (run != null) {
                run.close();
            }
        } finally {
            release.run();
        }
    }

    StatementContext context() {
        return context;
    }

    /** Runs a statement that shares its transaction to its end. */
    QueryContext.Table toTable() {
        List<Value[]> rows = new ArrayList<>();
        drainTo(rows);
        return new QueryContext.Table(
                columns(), rows, context.counters(), summary().plan());
    }

    void drainTo(List<Value[]> rows) {
        advance();
        long bytes = 0;
        for (List<Value[]> batch = nextRows(); !batch.isEmpty(); batch = nextRows()) {
            bytes += batch.stream()
                    .flatMap(Arrays::stream)
                    .mapToLong(Footprint::of)
                    .sum();
            context.guard().require(bytes);
            rows.addAll(batch);
        }
    }

    /** The statements that parts of the plan became. */
    List<String> sql() {
        return fragments(executable.plan().root()).map(Fragment::text).toList();
    }

    private static Stream<Fragment> fragments(Plan plan) {
        return plan.steps().stream()
                .flatMap(step -> step instanceof Pushed pushed
                        ? Stream.of(pushed.fragment())
                        : step.subplans().stream().flatMap(OpenResult::fragments));
    }

    /** A statement has one graph, so its USE may only confirm that one. */
    private void requireOwnGraph(String used) {
        String own = context.graph().catalog().name();
        if (!own.equalsIgnoreCase(context.service(ServerIdentity.class).graphOf(used))) {
            throw Status.UNSUPPORTED.exception("USE cannot change from the graph `" + own + "` to `" + used
                    + "`. Name the graph as the session's database, or as the first argument of og_cypher.");
        }
    }

    private void requireAllowed() {
        prepared.checked().graphs().forEach(this::requireOwnGraph);
        prepared.requireParameters(parameters);
        if (type() != QueryType.READ && !context.mayWrite()) {
            throw Status.ACCESS_MODE.exception("Writing in read access mode not allowed.");
        }
        if (executable.commits() && !ownsTransaction) {
            throw Status.TRANSACTION_START_FAILED.exception("A query with 'CALL { ... } IN TRANSACTIONS' can only be"
                    + " executed in an implicit transaction, but tried to execute in an explicit transaction.");
        }
    }
}
