package org.ontograph.engine;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ontograph.agents.check.GraphCheck;
import org.ontograph.agents.check.GraphCheck.Evidence;
import org.ontograph.cypher.ast.Command.IndexKind;
import org.ontograph.cypher.result.QueryType;
import org.ontograph.cypher.result.Result;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.GraphSession;

/** A caller's own statement, whose summary also tells where it does not fit what the graph holds. */
public final class CheckedResult implements Result {
    private final OpenResult result;
    private final PreparedQuery prepared;
    private final Map<String, Value> parameters;
    private final GraphCheck check;
    private @Nullable Evidence evidence;

    CheckedResult(OpenResult result, PreparedQuery prepared, Map<String, Value> parameters, GraphCheck check) {
        this.result = result;
        this.prepared = prepared;
        this.parameters = parameters;
        this.check = check;
    }

    @Override
    public List<String> columns() {
        return result.columns();
    }

    @Override
    public QueryType type() {
        return result.type();
    }

    @Override
    public boolean advance() {
        return result.advance();
    }

    @Override
    public List<Value[]> nextRows() {
        List<Value[]> rows = result.nextRows();
        if (evidence == null && !rows.isEmpty()) {
            evidence = Evidence.of(rows.get(0));
        }
        return rows;
    }

    @Override
    public Summary summary() {
        StatementContext context = result.context();
        // After a change, the graph is no longer the one that the statement was written for.
        if (!context.counters().containsUpdates()) {
            Evidence seen = Objects.requireNonNullElse(evidence, Evidence.NO_ROWS);
            context.guard()
                    .timed(() -> check.notifications(prepared.assumptions(), seen, parameters, context))
                    .forEach(context::notify);
        }
        return result.summary();
    }

    /** Whether it needs the listener's transactions published before it runs. */
    public boolean listsTransactions() {
        return prepared.traits().listsTransactions();
    }

    public DeferredWork leftovers() {
        GraphSession graph = result.context().graph();
        return new DeferredWork(
                graph.catalog().indexes().stream().anyMatch(index -> index.kind() == IndexKind.VECTOR),
                graph.missedParts());
    }

    @Override
    public void close() {
        result.close();
    }
}
