package org.ontograph.store;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.graph.GraphStatistics;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.semantic.GraphName;
import org.ontograph.cypher.semantic.UnknownNames;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.store.catalog.GraphCatalog;
import org.ontograph.store.catalog.SchemaEditor;
import org.ontograph.store.catalog.Shape;
import org.ontograph.store.mapped.catalog.ElementTable;
import org.ontograph.store.mapped.catalog.KnownMapping;
import org.ontograph.store.mapped.catalog.MappedStatistics;
import org.ontograph.store.mapped.read.MappedReader;
import org.ontograph.store.mapped.read.TableCensus;
import org.ontograph.store.sql.Sql;
import org.ontograph.store.sql.StatementCache;

/** One statement's work on a graph that maps the user's tables. */
public final class MappedSession extends MappedReader implements GraphSession, RefusedWrites {
    private final KnownGraph graph;
    private final KnownGraph.Probe probe;
    private final GraphCatalog catalog;
    private final AtomicLong roundTrips;

    private MappedSession(
            Sql sql,
            AtomicLong roundTrips,
            KnownGraph graph,
            KnownGraph.Probe probe,
            KnownMapping.Current current,
            Guard guard) {
        super(sql, current, probe.tuning().cache(), guard);
        this.graph = graph;
        this.probe = probe;
        this.catalog = current.catalog();
        this.roundTrips = roundTrips;
    }

    static MappedSession open(
            StatementCache statements, KnownGraph graph, KnownMapping mapping, KnownGraph.Probe probe, Guard guard) {
        KnownMapping.Current current =
                mapping.current(graph.catalog(), probe.moment(), new Sql(statements, guard, () -> {}));
        AtomicLong roundTrips = new AtomicLong();
        return new MappedSession(
                new Sql(statements, guard, roundTrips::incrementAndGet), roundTrips, graph, probe, current, guard);
    }

    public TableCensus census() {
        return new TableCensus(sql(), mapping(), catalog.tables());
    }

    @Override
    public GraphCatalog catalog() {
        return catalog;
    }

    @Override
    public GraphStatistics statistics() {
        return mapping().all().stream().anyMatch(ElementTable::rowSecurity)
                ? GraphStatistics.UNKNOWN
                : new MappedStatistics(mapping());
    }

    /** New statistics come with a new catalog. */
    @Override
    public long statisticsVersion() {
        return 0;
    }

    @Override
    public GraphStatistics freshStatistics() {
        return statistics();
    }

    @Override
    public RoleLimits roleLimits() {
        return probe.limits();
    }

    @Override
    public PushdownScope delegation() {
        return probe.tuning().pushdown() ? PushdownScope.JOINS_OF_TABLES : PushdownScope.NOTHING;
    }

    @Override
    public boolean rowSecurity() {
        return mapping().all().stream().anyMatch(table -> table.rowSecurity() || !table.isUsable());
    }

    @Override
    public UnknownNames.Vocabulary vocabulary() {
        return mapping();
    }

    @Override
    public void requireReadable(List<GraphName> names) {
        names.forEach(mapping()::requireReadable);
    }

    @Override
    public Counts counts() {
        return new Counts() {
            @Override
            public long of(Entity entity, List<String> labelsOrTypes) {
                return census().count(entity, labelsOrTypes);
            }

            @Override
            public Shape shape(Guard guard) {
                return census().shape();
            }
        };
    }

    @Override
    public SchemaEditor schema() {
        return new SchemaEditor(sql(), catalog.tables(), () -> graph.reload(sql()));
    }

    @Override
    public long roundTrips() {
        return roundTrips.get();
    }

    @Override
    public void atomically(Runnable work) {
        sql().attempt(work);
    }

    @Override
    public void flush() {}

    @Override
    public void joinExplicitTransaction() {}

    @Override
    public void close() {}

    @Override
    public StoredSession stored() {
        throw Status.UNSUPPORTED.exception("This needs a stored graph, and '" + catalog.name()
                + "' maps tables. og_copy_graph makes a stored copy of it.");
    }

    @Override
    public CypherException refusal(Entity entity, List<String> labelsOrType) {
        return refusal(labelsOrType.stream().flatMap(name -> mapping().named(entity, List.of(name))));
    }

    @Override
    public CypherException refusal(EntityValue entity) {
        return refusal(tableOf(entity).stream());
    }

    private CypherException refusal(Stream<ElementTable> tables) {
        String names = tables.map(ElementTable::relation).distinct().collect(Collectors.joining(" or "));
        return Status.ACCESS_MODE.exception("The graph '" + catalog.name() + "' maps tables, and Cypher only reads it. "
                + (names.isEmpty() ? "None of them has such rows." : "Change the table " + names + " with SQL."));
    }
}
