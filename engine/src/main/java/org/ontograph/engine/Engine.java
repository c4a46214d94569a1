package org.ontograph.engine;

import static java.util.Objects.requireNonNull;

import java.sql.Connection;
import java.util.List;
import org.ontograph.agents.check.GraphCheck;
import org.ontograph.algorithms.catalog.OwnerFolders;
import org.ontograph.cypher.ast.Statement;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.result.QueryType;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.semantic.CheckedStatement;
import org.ontograph.search.Search;
import org.ontograph.store.GraphSession;
import org.ontograph.store.RoleLimits;
import org.ontograph.store.Store;

/**
 * The engine on one connection, for one thread at a time. The caller begins, commits and rolls back. Several results may
 * be open at once.
 */
public final class Engine {
    private final Host host;
    private final Store store;
    private final GraphCheck graphCheck = new GraphCheck();
    private final PreparedStatements statements = new PreparedStatements(Routines.LIBRARY);

    public Engine(Connection connection, Host host) {
        this.host = host;
        this.store = new Store(connection, host, List.of(Search::afterWrites));
    }

    /** Starts a statement. Nothing of it runs before the result is advanced. */
    public CheckedResult run(Request request) {
        return start(request, false);
    }

    /** As {@link #run}, for a client that learns at its commit of what its statements left unmended. */
    public CheckedResult runInExplicitTransaction(Request request) {
        return start(request, true);
    }

    private CheckedResult start(Request request, boolean explicit) {
        PreparedQuery prepared = statements.get(request.statement());
        OpenResult result =
                open(request, prepared, prepared.checked().statement().mode());
        if (explicit) {
            result.context().graph().joinExplicitTransaction();
        }
        return new CheckedResult(result, prepared, request.parameters(), graphCheck);
    }

    /** Parses and checks a statement, without touching the database. A later run of the same text reuses the work. */
    public CheckedStatement check(String statement) {
        return statements.get(statement).checked();
    }

    /** Plans a statement; to analyze is to run it as well, which a statement that writes is refused. */
    public Explanation explain(Request request, boolean analyze) {
        Request reading = new Request(
                request.graph(), request.statement(), request.parameters(), true, false, request.timeoutMillis());
        Statement.Mode mode = analyze ? Statement.Mode.PROFILE : Statement.Mode.EXPLAIN;
        try (OpenResult result = open(reading, statements.get(request.statement()), mode)) {
            QueryContext.Table table = result.toTable();
            return new Explanation(table.columns(), result.type(), result.sql(), requireNonNull(table.plan()));
        }
    }

    /** A client must be able to ask which graphs there are, even if the default one is missing or closed to it. */
    private String graphFor(Request request, PreparedQuery prepared, StatementGuard guard) {
        if (!prepared.traits().onlyListsGraphs()
                || !request.graph().equals(request.server().homeGraph())) {
            return request.graph();
        }
        List<String> readable = Store.readableGraphs(store.sql(guard));
        return readable.isEmpty() || readable.stream().anyMatch(request.graph()::equalsIgnoreCase)
                ? request.graph()
                : readable.get(0);
    }

    /** Works out how a query becomes an SQL view. It runs the query, if only its values can tell the columns' types. */
    public ViewDefinition defineView(Request request) {
        PreparedQuery prepared = statements.get(request.statement());
        if (prepared.checked().type() != QueryType.READ
                || prepared.checked().columns().isEmpty()) {
            throw Status.ARGUMENT_ERROR.exception("A view needs a query that only reads, and that returns something.");
        }
        try (OpenResult result = open(request, prepared, Statement.Mode.RUN)) {
            return new ViewPlanner(prepared.checked(), result).define();
        }
    }

    private OpenResult open(Request request, PreparedQuery prepared, Statement.Mode mode) {
        boolean writes = prepared.checked().type() != QueryType.READ && mode != Statement.Mode.EXPLAIN;
        StatementGuard guard = new StatementGuard(host, request.timeoutMillis());
        GraphSession session = store.open(graphFor(request, prepared, guard), writes, guard, guard::within);
        OwnerFolders.sweepIfDue(host::scratchFolder, () -> store.sql(guard));
        RoleLimits limits = session.roleLimits();
        guard.limitMemory(limits);
        if (writes && limits.readOnly()) {
            throw Status.FORBIDDEN.exception("The current role may only read.");
        }
        StatementContext context = new StatementContext(
                new StatementContext.Shared(
                        session,
                        guard,
                        host,
                        statements,
                        new StatementClock(session, request.ownsTransaction()),
                        request.server()),
                prepared.checked().statement().version(),
                writes && !request.readOnly());
        return new OpenResult(
                prepared, mode, context, request.parameters(), request.ownsTransaction(), limits.maxRows(), () -> {
                    guard.release(guard.held());
                    session.close();
                });
    }
}
