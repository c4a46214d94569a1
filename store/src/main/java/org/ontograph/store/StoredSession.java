package org.ontograph.store;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.graph.Cursor;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.graph.GraphReader;
import org.ontograph.cypher.graph.GraphStatistics;
import org.ontograph.cypher.graph.IdReader;
import org.ontograph.cypher.graph.IdSet;
import org.ontograph.cypher.graph.RelationshipFactory;
import org.ontograph.cypher.graph.Topology;
import org.ontograph.cypher.graph.ValueRange;
import org.ontograph.cypher.routine.Guard;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.catalog.GraphCatalog;
import org.ontograph.store.catalog.SchemaEditor;
import org.ontograph.store.entity.Entities;
import org.ontograph.store.entity.Handles;
import org.ontograph.store.log.ChangeHistory;
import org.ontograph.store.packed.PackedReader;
import org.ontograph.store.packed.PackedView;
import org.ontograph.store.packed.PartName;
import org.ontograph.store.read.GraphVocabulary;
import org.ontograph.store.read.IndexRanges;
import org.ontograph.store.read.ReadScope;
import org.ontograph.store.read.SqlReader;
import org.ontograph.store.read.TableCounts;
import org.ontograph.store.sql.Sql;
import org.ontograph.store.sql.StatementCache;
import org.ontograph.store.statistics.SampledStatistics;
import org.ontograph.store.statistics.Samples;
import org.ontograph.store.write.BatchingWriter;
import org.ontograph.store.write.WriteScope;

/** One statement's work on a graph that has tables of its own. Writes that were not finished are dropped when it closes. */
public final class StoredSession implements GraphSession {
    private final KnownGraph graph;
    private final KnownGraph.Probe probe;
    private final Sql unflushed;
    private final ReadScope scope;
    private final ReadRouter reads;
    private @Nullable BatchingWriter writer;
    private boolean hasWritten;
    private long roundTrips;

    StoredSession(
            StatementCache statements,
            KnownGraph graph,
            KnownGraph.Probe probe,
            boolean writes,
            Guard guard,
            List<Consumer<StoredSession>> afterWrites) {
        this.graph = graph;
        this.probe = probe;
        unflushed = new Sql(statements, guard, () -> roundTrips++);
        Entities entities = new Entities(
                unflushed, graph.catalog().tables(), graph.catalog().elementIds());
        scope = new ReadScope(
                new Sql(statements, guard, this::beforeRoundTrip),
                new Sql(statements, guard, this::beforeTopologyRead),
                graph::catalog,
                entities,
                probe.rowSecurity());
        SqlReader database = new SqlReader(scope);
        Function<Boolean, @Nullable PackedReader> opener = written -> {
            PackedView view = graph.view(probe, written, unflushed, statements::busyNanos, guard);
            return view == null ? null : new PackedReader(view, database, graph::catalog, statistics(), entities);
        };
        reads = new ReadRouter(database, probe.allowsPackedGraph() ? opener : null, writes, this::beforeRead);
        if (writes) {
            writer = new BatchingWriter(new WriteScope(
                    unflushed,
                    graph::catalog,
                    entities,
                    database,
                    guard,
                    graph.nodeIds(),
                    graph.relationshipIds(),
                    probe.rowSecurity(),
                    probe.snapshot().transactions(),
                    () -> afterWrites.forEach(hook -> hook.accept(this))));
        }
    }

    @Override
    public GraphCatalog catalog() {
        return graph.catalog();
    }

    /** Under a policy it is guesses, since the connection's samples may be of rows that it hides. */
    @Override
    public GraphStatistics statistics() {
        return rowSecurity() ? GraphStatistics.UNKNOWN : sampled(graph.samples());
    }

    @Override
    public long statisticsVersion() {
        return rowSecurity() ? 0 : graph.samples().version();
    }

    @Override
    public GraphStatistics freshStatistics() {
        return sampled(new Samples());
    }

    @Override
    public RoleLimits roleLimits() {
        return probe.limits();
    }

    /** A policy keeps SQL from its indexes, and SQL does not see deletions that wait here. */
    @Override
    public PushdownScope delegation() {
        if (!probe.tuning().pushdown() || rowSecurity() || hasWritten) {
            return PushdownScope.NOTHING;
        }
        return reads.isPacked() ? PushdownScope.SHORTCUTS : PushdownScope.ALL_THAT_SQL_CAN;
    }

    @Override
    public boolean rowSecurity() {
        return probe.rowSecurity();
    }

    @Override
    public Sql sql() {
        return scope.sql();
    }

    /** The rows that the role may see, for a FROM clause with an alias. */
    public String visible(Entity entity) {
        return scope.visible(entity);
    }

    /** Makes handles for the rows that {@link #sql} fetched. */
    public Handles newHandles() {
        return scope.entities().newHandles();
    }

    @Override
    public GraphVocabulary vocabulary() {
        return new GraphVocabulary(scope, graph.knownNames());
    }

    @Override
    public Counts counts() {
        return new StoredCounts(new TableCounts(scope), reads.packed());
    }

    /** The writes that the statement sees; empty if the change log cannot tell. */
    public Optional<ChangeHistory> history() {
        return Optional.ofNullable(reads.packed()).map(packed -> packed.view().history());
    }

    @Override
    public Optional<ChangeHistory.Version> version() {
        return history().flatMap(ChangeHistory::version);
    }

    @Override
    public Optional<ChangeHistory.Version> latestVersion() {
        reads.fallBehind();
        return version();
    }

    @Override
    public List<String> missedParts() {
        return reads.missedParts();
    }

    @Override
    public void buildPart(String name) {
        PackedReader packed = reads.packed();
        if (packed != null) {
            PartName.parse(name).ifPresent(packed::build);
        }
    }

    @Override
    public void flush() {
        writer().flush();
    }

    @Override
    public void joinExplicitTransaction() {
        if (writer != null) {
            writer.joinExplicitTransaction();
        }
    }

    /** What the writes that are being finished have created or changed. */
    public IdSet written(Entity entity) {
        return writer().written(entity);
    }

    @Override
    public SchemaEditor schema() {
        flush();
        return new SchemaEditor(sql(), catalog().tables(), () -> graph.reload(unflushed));
    }

    @Override
    public boolean isInMemory() {
        return reads.current().isInMemory();
    }

    @Override
    public Optional<Topology> topology() {
        return hasWritten ? Optional.empty() : reads.traversals().topology();
    }

    @Override
    public void expect(List<Value[]> rows) {
        reads.expect(rows);
    }

    @Override
    public Cursor<NodeValue> scanNodes(List<String> labels) {
        return reads.traversals().scanNodes(labels);
    }

    @Override
    public Cursor<RelationshipValue> scanRelationships(List<String> types) {
        return reads.traversals().scanRelationships(types);
    }

    @Override
    public List<List<NodeValue>> seekNodes(List<String> labels, List<String> keys, List<List<Value>> tuples) {
        if (writer == null || catalog().sortedBy(Entity.NODE, labels, keys).isEmpty()) {
            return reads.traversals().seekNodes(labels, keys, tuples);
        }
        GraphReader tables = writer.mayAlterSeek(labels, keys) ? reads.lookups() : withoutPendingWrites();
        return requireNonNullElse(reads.packedNodes(tuples.size()), tables).seekNodes(labels, keys, tuples);
    }

    @Override
    public List<List<RelationshipValue>> seekRelationships(
            List<String> types, List<String> keys, List<List<Value>> tuples) {
        return reads.lookups().seekRelationships(types, keys, tuples);
    }

    @Override
    public List<Optional<long[]>> idsInRanges(Entity entity, String labelOrType, String key, List<ValueRange> ranges) {
        return new IndexRanges(scope).idsInRanges(entity, labelOrType, key, ranges);
    }

    @Override
    public List<NodeValue> nodesById(long[] ids) {
        return reads.lookups().nodesById(ids);
    }

    @Override
    public List<RelationshipValue> relationshipsById(long[] ids) {
        return reads.lookups().relationshipsById(ids);
    }

    @Override
    public List<NodeValue> nodeHandles(long[] ids) {
        return reads.current().nodeHandles(ids);
    }

    @Override
    public NodeValue nodeHandle(long id) {
        return reads.current().nodeHandle(id);
    }

    @Override
    public RelationshipFactory relationshipFactory() {
        Handles handles = newHandles();
        return (id, start, type, end) -> handles.relationship(id, start, type, end, null);
    }

    @Override
    public Optional<IdReader> idReader() {
        return hasWritten ? Optional.empty() : reads.traversals().idReader();
    }

    @Override
    public long roundTrips() {
        return roundTrips;
    }

    @Override
    public long[] degrees(List<NodeValue> nodes, Direction direction, List<String> types) {
        return reads.traversals().degrees(nodes, direction, types);
    }

    @Override
    public List<List<RelationshipValue>> expand(List<NodeValue> nodes, Direction direction, List<String> types) {
        return reads.traversals(nodes.size()).expand(nodes, direction, types);
    }

    @Override
    public List<List<RelationshipValue>> connect(
            List<NodeValue> from, List<NodeValue> to, Direction direction, List<String> types) {
        return reads.current().connect(from, to, direction, types);
    }

    @Override
    public long[] neighbours(long[] nodeIds, Direction direction, List<String> types) {
        return reads.traversals().neighbours(nodeIds, direction, types);
    }

    @Override
    public NodeValue createNode(List<String> labels, Map<String, Value> properties) {
        return writer().createNode(labels, properties);
    }

    @Override
    public RelationshipValue createRelationship(
            NodeValue start, String type, NodeValue end, Map<String, Value> properties) {
        BatchingWriter linking = requireWriter();
        reads.fallBehindInRelationships();
        return linking.createRelationship(start, type, end, properties);
    }

    @Override
    public Value asStored(List<String> labelsOrType, String key, Value value) {
        return writer().asStored(labelsOrType, key, value);
    }

    @Override
    public void setProperty(EntityValue entity, String key, Value value) {
        writer().setProperty(entity, key, value);
    }

    @Override
    public boolean addLabel(NodeValue node, String label) {
        return writer().addLabel(node, label);
    }

    @Override
    public boolean removeLabel(NodeValue node, String label) {
        return writer().removeLabel(node, label);
    }

    @Override
    public boolean delete(EntityValue entity) {
        return writer().delete(entity);
    }

    @Override
    public long detach(List<NodeValue> nodes) {
        return writer().detach(nodes);
    }

    @Override
    public void lock(List<? extends EntityValue> entities) {
        writer().lock(entities);
    }

    @Override
    public void lockForDeletion(List<? extends EntityValue> entities) {
        writer().lockForDeletion(entities);
    }

    @Override
    public <T> T claiming(Supplier<T> merge) {
        return writer().claiming(() -> {
            reads.fallBehind();
            return merge.get();
        });
    }

    @Override
    public boolean lockEnds(List<NodeValue> nodes) {
        return writer().lockEnds(nodes);
    }

    @Override
    public void finish() {
        if (writer != null) {
            writer.finish();
            reads.fallBehind();
        }
    }

    @Override
    public void atomically(Runnable work) {
        if (writer == null) {
            unflushed.attempt(work);
        } else {
            try {
                writer.atomically(work);
            } finally {
                reads.fallBehind();
            }
        }
    }

    @Override
    public void close() {
        writer = null;
        reads.close();
    }

    @Override
    public StoredSession stored() {
        return this;
    }

    private GraphStatistics sampled(Samples samples) {
        return new SampledStatistics(unflushed, catalog().tables(), samples);
    }

    private SqlReader withoutPendingWrites() {
        return new SqlReader(new ReadScope(unflushed, unflushed, graph::catalog, scope.entities(), rowSecurity()));
    }

    private BatchingWriter writer() {
        BatchingWriter required = requireWriter();
        reads.fallBehind();
        return required;
    }

    private BatchingWriter requireWriter() {
        if (writer == null) {
            throw Status.ACCESS_MODE.exception("Writing in read access mode not allowed.");
        }
        hasWritten = true;
        return writer;
    }

    private void beforeRoundTrip() {
        roundTrips++;
        beforeRead();
    }

    private void beforeRead() {
        if (writer != null) {
            writer.flush();
        }
    }

    /** A policy may hide a relationship for any property of it or of its ends. */
    private void beforeTopologyRead() {
        roundTrips++;
        if (writer != null && (writer.changesTopology() || rowSecurity())) {
            writer.flush();
        }
    }
}
