package org.ontograph.transfer.job;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.engine.Engine;
import org.ontograph.search.Search;
import org.ontograph.store.Store;
import org.ontograph.store.StoredSession;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.sql.Sql;
import org.ontograph.transfer.GraphSize;
import org.ontograph.transfer.GraphSource;
import org.ontograph.transfer.Progress;
import org.ontograph.transfer.Transfer;
import org.ontograph.transfer.TransferException;
import org.ontograph.transfer.copy.CopySink;
import org.ontograph.transfer.cypher.CypherDatabase;
import org.ontograph.transfer.cypher.CypherSource;
import org.ontograph.transfer.cypher.EngineDatabase;
import org.ontograph.transfer.cypher.NestedJson;
import org.ontograph.transfer.cypher.ScriptRunner;

/** Imports into one graph, which it creates if need be, in one transaction. Until {@link #commit} nothing shows. */
public final class Importer {
    private final Connection connection;
    private final Progress progress;
    private final String graph;
    private final Store store;
    private final Sql sql;
    private final boolean isNew;
    private final GraphSize before;

    /** By how much the graph grew, unless a script has run, after which it must be counted. */
    private @Nullable GraphSize added;

    public Importer(Connection connection, String graph, Progress progress) throws SQLException {
        this.connection = connection;
        this.graph = graph;
        this.progress = progress;
        connection.setAutoCommit(false);
        store = new Store(connection, new CommandHost(null), List.of());
        sql = store.sql(Guard.NONE);
        sql.call("SELECT set_config('work_mem', '128MB', true), set_config('maintenance_work_mem', '256MB', true),"
                + " set_config('jit', 'off', true), set_config('plan_cache_mode', 'force_generic_plan', true)");
        sql.call("SELECT public.og_create_graph(?)", graph);
        isNew = sql.one(
                "SELECT xmin = pg_current_xact_id()::xid FROM ontograph.graph WHERE schema_name = ontograph.schema_of(?)",
                row -> row.getBoolean(1),
                graph);
        before = database(null).counts();
    }

    /** Whether this import created the graph. */
    public boolean isNew() {
        return isNew;
    }

    /** What the graph held when the import began. */
    public GraphSize before() {
        return before;
    }

    /**
     * Copies a database with its indexes and constraints, and checks that as much arrived as it holds.
     *
     * @param skipped names of indexes and constraints to leave out
     */
    public void copy(CypherDatabase from, Set<String> skipped) {
        CypherSource source = new CypherSource(from);
        List<CypherSource.SchemaRule> rules = source.schemaWithout(skipped);
        // Rules are built fastest after the data, but one that cannot be made should not be found out only then.
        sql.update("SAVEPOINT trial");
        rules.forEach(this::create);
        sql.update("ROLLBACK TO trial");
        sql.update("RELEASE trial");

        GraphSize copied = load(source);
        GraphSize held = from.counts();
        GraphSize arrived = database(null).counts().minus(before);
        if (!held.equals(copied)
                || arrived.nodes() < copied.nodes()
                || arrived.relationships() < copied.relationships()) {
            throw new TransferException(from.name() + " holds " + held + ", but " + arrived
                    + " arrived. Stop what writes to it, and import again.");
        }
        for (CypherSource.SchemaRule rule : rules) {
            progress.starting("Building " + rule.name());
            create(rule);
        }
    }

    /** Comes before any script. */
    public GraphSize load(GraphSource source) {
        try (StoredSession session = store.open(graph, true, Guard.NONE).stored();
                CopySink sink = new CopySink(connection, session, isNew)) {
            GraphSize loaded = Transfer.run(source, sink, progress);
            Search.afterWrites(session);
            added = loaded;
            return loaded;
        }
    }

    /** LOAD CSV in the script reads from the script's folder. */
    public void run(Path script) {
        added = null;
        new ScriptRunner(
                        new NestedJson.Restoring(
                                database(script.toAbsolutePath().getParent()), this::restoreNestedJson),
                        progress)
                .run(script);
    }

    private void restoreNestedJson() {
        try (StoredSession session = store.open(graph, true, Guard.NONE).stored()) {
            NestedJson.restore(sql, session.catalog().tables());
        }
    }

    /** Returns by how much the graph grew. */
    public GraphSize commit() throws SQLException {
        progress.starting("Gathering statistics");
        try (StoredSession session = store.open(graph, false, Guard.NONE).stored()) {
            Tables tables = session.catalog().tables();
            sql.update("ANALYZE " + String.join(", ", tables.node(), tables.relationship(), tables.floatList()));
        }
        GraphSize grown = added != null ? added : database(null).counts().minus(before);
        connection.commit();
        return grown;
    }

    private void create(CypherSource.SchemaRule rule) {
        try {
            sql.attempt(() -> database(null).execute(rule.statement()));
        } catch (CypherException failure) {
            if (failure.status() != Status.EQUIVALENT_SCHEMA_RULE_ALREADY_EXISTS) {
                throw new TransferException(
                        "Cannot make '" + rule.name() + "' (--skip-index leaves it out): " + failure.getMessage(),
                        failure);
            }
        }
    }

    private CypherDatabase database(@Nullable Path csvFolder) {
        return new EngineDatabase(new Engine(connection, new CommandHost(csvFolder)), graph);
    }
}
