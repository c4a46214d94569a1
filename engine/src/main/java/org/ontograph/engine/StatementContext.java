package org.ontograph.engine;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ontograph.commands.server.ServerIdentity;
import org.ontograph.cypher.ast.CypherVersion;
import org.ontograph.cypher.error.Notification;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.Counters;
import org.ontograph.cypher.routine.Library;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.GraphSession;

/** What one statement's functions and procedures can reach. */
final class StatementContext implements QueryContext {
    /** What a statement shares with those that its procedures run. */
    record Shared(
            GraphSession session,
            StatementGuard guard,
            Host host,
            PreparedStatements statements,
            StatementClock clock,
            ServerIdentity server) {}

    private static final int DEEPEST_NESTING = 32;

    private final Shared shared;
    private final boolean mayWrite;
    private final int depth;
    private final CypherVersion version;
    private final Counters counters = new Counters();
    private final Set<Notification> notifications = new LinkedHashSet<>();

    StatementContext(Shared shared, CypherVersion version, boolean mayWrite) {
        this(shared, version, mayWrite, 0);
    }

    private StatementContext(Shared shared, CypherVersion version, boolean mayWrite, int depth) {
        this.version = version;
        this.shared = shared;
        this.mayWrite = mayWrite;
        this.depth = depth;
    }

    boolean mayWrite() {
        return mayWrite;
    }

    List<Notification> notifications() {
        return List.copyOf(notifications);
    }

    @Override
    public GraphSession graph() {
        return shared.session();
    }

    @Override
    public StatementGuard guard() {
        return shared.guard();
    }

    @Override
    public Library library() {
        return shared.statements().library();
    }

    @Override
    public CypherVersion version() {
        return version;
    }

    @Override
    public Path scratchFolder() {
        return shared.host().scratchFolder();
    }

    @Override
    public Instant statementTime() {
        return shared.clock().statementTime();
    }

    @Override
    public Instant transactionTime() {
        return shared.clock().transactionTime();
    }

    @Override
    public Counters counters() {
        return counters;
    }

    @Override
    public void notify(Notification notification) {
        notifications.add(notification);
    }

    @Override
    public Table run(String statement, Map<String, Value> parameters, boolean innerMayWrite) {
        try (OpenResult result = open(statement, parameters, innerMayWrite)) {
            return result.toTable();
        }
    }

    @Override
    public Table runFor(Duration time, String statement, Map<String, Value> parameters) {
        try (OpenResult result = open(statement, parameters, false)) {
            List<Value[]> rows = new ArrayList<>();
            guard().stopAfter(time, () -> result.drainTo(rows));
            return new Table(result.columns(), rows, new Counters(), null);
        }
    }

    @Override
    public int forgetStatements() {
        return shared.statements().clear();
    }

    private OpenResult open(String statement, Map<String, Value> parameters, boolean innerMayWrite) {
        if (depth == DEEPEST_NESTING) {
            throw Status.EXECUTION_FAILED.exception(
                    "Statements may run other statements at most " + DEEPEST_NESTING + " deep.");
        }
        PreparedQuery prepared = shared.statements().get(statement);
        StatementContext inner = new StatementContext(
                shared, prepared.checked().statement().version(), mayWrite && innerMayWrite, depth + 1);
        return new OpenResult(prepared, prepared.checked().statement().mode(), inner, parameters, false, 0, () -> {});
    }

    @Override
    public <T> T service(Class<T> type) {
        if (type.isInstance(shared.session())) {
            return type.cast(shared.session());
        }
        if (type.isInstance(shared.server())) {
            return type.cast(shared.server());
        }
        return shared.host()
                .service(type)
                .orElseThrow(() -> Status.UNSUPPORTED.exception("This host has no " + type.getSimpleName() + "."));
    }
}
