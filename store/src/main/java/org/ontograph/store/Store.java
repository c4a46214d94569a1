package org.ontograph.store;

import java.sql.Connection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.codec.StoredText;
import org.ontograph.store.mapped.catalog.KnownMapping;
import org.ontograph.store.packed.PackedGraphs;
import org.ontograph.store.sql.Sql;
import org.ontograph.store.sql.SqlErrors;
import org.ontograph.store.sql.StatementCache;

/**
 * The graphs of one connection, for one thread at a time. The caller begins, commits and rolls back. The connection
 * should have {@code jit = off} and {@code plan_cache_mode = force_generic_plan}, since these statements are short and run
 * often, and {@code random_page_cost = 1.1}: PostgreSQL takes a lookup by property to find one row in 200, and would
 * otherwise build a bitmap for each.
 */
public final class Store {
    private final StatementCache statements;
    private final PackedGraphs packedGraphs;
    private final List<Consumer<StoredSession>> afterWrites;
    private final Map<String, KnownGraph> graphs = new HashMap<>();

    /** @param afterWrites what to run, in the same transaction, whenever a session has finished writing */
    public Store(Connection connection, StoreHost host, List<Consumer<StoredSession>> afterWrites) {
        this.statements = new StatementCache(connection, host::beforeRunning);
        this.packedGraphs = new PackedGraphs(host::scratchFolder);
        this.afterWrites = afterWrites;
    }

    /** SQL that concerns no one graph. */
    public Sql sql(Guard guard) {
        return new Sql(statements, guard, () -> {});
    }

    /** The names of the graphs that the current role may open, in order. */
    public static List<String> readableGraphs(Sql sql) {
        return sql.strings("SELECT name FROM ontograph.graph JOIN pg_namespace ON nspname = schema_name"
                + " WHERE has_schema_privilege(oid, 'USAGE') ORDER BY name");
    }

    /** Begins a statement's work on a graph. Several sessions may be open at once. */
    public GraphSession open(String graphName, boolean writes, Guard guard) {
        return open(graphName, writes, guard, (limits, opening) -> opening.get());
    }

    /** Runs the part of opening a session that may wait for a lock, once the role's limits are known. */
    @FunctionalInterface
    public interface Timekeeper {
        GraphSession within(RoleLimits limits, Supplier<GraphSession> opening);
    }

    public GraphSession open(String graphName, boolean writes, Guard guard, Timekeeper timekeeper) {
        Sql sql = sql(guard);
        try {
            KnownGraph graph = graphs.computeIfAbsent(graphName, name -> find(sql, name));
            KnownGraph.Probe probe = graph.probe(sql);
            return timekeeper.within(probe.limits(), () -> {
                KnownMapping mapping = graph.mapping();
                if (mapping != null) {
                    return MappedSession.open(statements, graph, mapping, probe, guard);
                }
                graph.watchGrowth(sql);
                return new StoredSession(statements, graph, probe, writes, guard, afterWrites);
            });
        } catch (CypherException e) {
            graphs.remove(graphName);
            if (SqlErrors.hasState(e, "42P01", "3F000")) {
                throw notFound(graphName);
            }
            throw SqlErrors.hasState(e, "42501")
                    ? Status.FORBIDDEN.exception("The current role has no right to read graph '" + graphName + "'.", e)
                    : e;
        }
    }

    private KnownGraph find(Sql sql, String graphName) {
        List<Map.Entry<String, String>> found = sql.list(
                "SELECT name, schema_name::text FROM ontograph.graph WHERE name = lower(? COLLATE \"C\")",
                row -> Map.entry(row.getString(1), row.getString(2)),
                StoredText.escape(graphName));
        if (found.isEmpty()) {
            throw notFound(graphName);
        }
        return new KnownGraph(
                sql, found.get(0).getKey(), new Tables(found.get(0).getValue()), packedGraphs);
    }

    private static CypherException notFound(String graphName) {
        return Status.DATABASE_NOT_FOUND.exception("Graph not found: " + graphName);
    }
}
