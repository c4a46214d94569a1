package org.ontograph.store.packed;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongHashSet;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Cursor;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.graph.GraphReader;
import org.ontograph.cypher.graph.GraphStatistics;
import org.ontograph.cypher.graph.IdReader;
import org.ontograph.cypher.graph.IdSet;
import org.ontograph.cypher.graph.Topology;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.catalog.GraphCatalog;
import org.ontograph.store.catalog.IndexDefinition;
import org.ontograph.store.entity.Entities;
import org.ontograph.store.entity.EntityTable;
import org.ontograph.store.log.Link;
import org.ontograph.store.log.Segments;
import org.ontograph.store.packed.PackedView.Need;
import org.ontograph.store.packed.part.IdSpan;
import org.ontograph.store.packed.part.Run;
import org.ontograph.store.packed.part.TypeFilter;
import org.ontograph.store.read.SqlReader;

/** Reads a graph from its packed parts, and from the tables whatever those lack. */
public final class PackedReader implements GraphReader {
    private final PackedView view;
    private final SqlReader database;
    private final Supplier<GraphCatalog> catalog;
    private final GraphStatistics statistics;
    private final PackedEntities nodes;
    private final PackedEntities relationships;
    private final PackedAdjacency outgoing;
    private final PackedAdjacency incoming;

    /** Whether the tables have given the id of a neighbour, which may be newer than the view. */
    private boolean readNeighbours;

    public PackedReader(
            PackedView view,
            SqlReader database,
            Supplier<GraphCatalog> catalog,
            GraphStatistics statistics,
            Entities entities) {
        this.statistics = statistics;
        this.view = view;
        this.database = database;
        this.catalog = catalog;
        nodes = entities(entities.nodes(), entities);
        relationships = entities(entities.relationships(), entities);
        outgoing = new PackedAdjacency(view, true);
        incoming = new PackedAdjacency(view, false);
    }

    public PackedView view() {
        return view;
    }

    /** Empty if the tables must be counted. */
    public OptionalLong count(Entity entity, List<String> labelsOrTypes) {
        return (entity == Entity.NODE ? nodes : relationships).scans().count(labelsOrTypes, Need.OPTIONAL);
    }

    /** Empty if the parts that it would build could not be kept. */
    public Optional<ShapeSurvey> survey() {
        return view.mayShare()
                ? Optional.of(new ShapeSurvey(
                        view,
                        nodes,
                        neighbourhoods(Direction.OUTGOING, List.of()),
                        neighbourhoods(Direction.INCOMING, List.of())))
                : Optional.empty();
    }

    /** Builds a part that another statement missed, unless it is there by now or could not be kept. */
    public void build(PartName part) {
        long id = part.id();
        String name = part.aspect().name();
        PackedEntities entities = part.aspect().entity() == Entity.NODE ? nodes : relationships;
        Runnable building =
                switch (part.aspect().family()) {
                    case OUTGOING -> () -> outgoing.partOf(id, Need.REQUIRED);
                    case INCOMING -> () -> incoming.partOf(id, Need.REQUIRED);
                    case IDENTITY -> () -> entities.table().identities(id, Need.REQUIRED);
                    case COLUMN -> () -> entities.table().column(name).at(id, Need.REQUIRED);
                    case DOCUMENTS -> () -> entities.table().documents().at(id, Need.REQUIRED);
                    case VECTORS -> () -> entities.table().vectors(name).at(id, Need.REQUIRED);
                    case EXTENT -> () -> entities.scans().segments(List.of(name), Need.REQUIRED);
                    case KEY_EXAMPLES -> () -> survey().ifPresent(ShapeSurvey::exemplars);
                };
        if (view.mayShare()) {
            building.run();
        }
    }

    /** Takes in the writes that were sent, and other transactions' commits. False if the log cannot tell of them. */
    public boolean catchUp() {
        boolean caughtUp = view.catchUp();
        if (caughtUp) {
            nodes.noteCaughtUp();
            relationships.noteCaughtUp();
        }
        return caughtUp;
    }

    @Override
    public boolean isInMemory() {
        return true;
    }

    @Override
    public Optional<Topology> topology() {
        return Optional.of(new PackedTopology(nodes, relationships, this::neighbourhoods, view.guard()));
    }

    @Override
    public Optional<IdReader> idReader() {
        return Optional.of(
                new PackedIdReader(nodes, relationships, this::neighbourhoods, view.guard(), this::forNeighbours));
    }

    @Override
    public void expect(List<Value[]> rows) {
        nodes.expect(rows);
        relationships.expect(rows);
    }

    @Override
    public Cursor<NodeValue> scanNodes(List<String> labels) {
        return new HandoverCursor<>(
                database.scanNodes(labels),
                firstId -> scan(nodes, labels, firstId, this::packedNodes, database::nodesById));
    }

    @Override
    public Cursor<RelationshipValue> scanRelationships(List<String> types) {
        return scan(relationships, types, 0, this::relationshipsById, database::relationshipsById)
                .orElseGet(() -> database.scanRelationships(types));
    }

    @Override
    public List<List<NodeValue>> seekNodes(List<String> labels, List<String> keys, List<List<Value>> tuples) {
        List<IndexDefinition> indexes = catalog.get().sortedIndexes(Entity.NODE, labels).stream()
                .filter(index -> keys.contains(index.properties().get(0)))
                .toList();
        List<LongArrayList> found =
                new PackedSeek(nodes.table(), labels, keys, tuples).run(nodes.scans(), indexes, view.guard());
        if (found == null) {
            return database.seekNodes(labels, keys, tuples);
        }
        List<List<NodeValue>> handles = new ArrayList<>(found.size());
        found.forEach(ids -> handles.add(packedNodes(ids.toArray())));
        return handles;
    }

    @Override
    public List<List<RelationshipValue>> seekRelationships(
            List<String> types, List<String> keys, List<List<Value>> tuples) {
        return database.seekRelationships(types, keys, tuples);
    }

    @Override
    public List<NodeValue> nodesById(long[] ids) {
        return hasNodes(ids) ? packedNodes(LongHashSet.from(ids).toArray()) : database.nodesById(ids);
    }

    @Override
    public List<RelationshipValue> relationshipsById(long[] ids) {
        List<RelationshipValue> found = new ArrayList<>(ids.length);
        IdSet seen = new IdSet();
        for (long id : ids) {
            Link link = relationships.table().link(id, Need.OPTIONAL);
            if (link == null) {
                return database.relationshipsById(ids);
            }
            if (seen.add(id) && !relationships.edits().isDeleted(id)) {
                found.add(new PackedRelationship(
                        relationships,
                        id,
                        new PackedNode(nodes, link.source()),
                        link.type(),
                        new PackedNode(nodes, link.target())));
            }
        }
        return found;
    }

    /** An id that came from SQL may be newer than the view, where each SQL statement has its own snapshot. */
    @Override
    public List<NodeValue> nodeHandles(long[] ids) {
        if (!hasNodes(ids)) {
            return database.nodeHandles(ids);
        }
        List<NodeValue> handles = new ArrayList<>(ids.length);
        for (long id : ids) {
            handles.add(new PackedNode(nodes, id));
        }
        return handles;
    }

    @Override
    public NodeValue nodeHandle(long id) {
        return readNeighbours && nodes.table().names(id, Need.OPTIONAL) == null
                ? database.nodeHandle(id)
                : new PackedNode(nodes, id);
    }

    @Override
    public long[] degrees(List<NodeValue> from, Direction direction, List<String> types) {
        Neighbourhoods neighbourhoods = neighbourhoods(direction, types);
        long[] degrees = new long[from.size()];
        IntArrayList missing = new IntArrayList(0);
        for (int place = 0; place < degrees.length; place++) {
            Run runs = neighbourhoods.around(from.get(place).id());
            degrees[place] = Run.totalSize(runs);
            if (Run.isUnknown(runs)) {
                missing.add(place);
            }
        }
        long[] counted = database.degrees(pick(from, missing), direction, types);
        for (int i = 0; i < counted.length; i++) {
            degrees[missing.get(i)] = counted[i];
        }
        return degrees;
    }

    @Override
    public List<List<RelationshipValue>> expand(List<NodeValue> from, Direction direction, List<String> types) {
        Neighbourhoods neighbourhoods = neighbourhoods(direction, types);
        return completed(
                from,
                place -> neighbourhoods.around(from.get(place).id()),
                missing -> database.expand(pick(from, missing), direction, types));
    }

    @Override
    public List<List<RelationshipValue>> connect(
            List<NodeValue> from, List<NodeValue> to, Direction direction, List<String> types) {
        Neighbourhoods neighbourhoods = neighbourhoods(direction, types);
        return completed(
                from,
                place -> neighbourhoods.between(
                        from.get(place).id(), to.get(place).id()),
                missing -> database.connect(pick(from, missing), pick(to, missing), direction, types));
    }

    @Override
    public long[] neighbours(long[] nodeIds, Direction direction, List<String> types) {
        Neighbourhoods neighbourhoods = neighbourhoods(direction, types);
        DistinctIds found = new DistinctIds();
        LongArrayList missing = new LongArrayList();
        for (long node : nodeIds) {
            view.guard().poll();
            Run runs = neighbourhoods.around(node);
            if (Run.isUnknown(runs)) {
                missing.add(node);
            }
            for (Run run = runs; run != null; run = run.next()) {
                for (int index = 0; index < run.size(); index++) {
                    found.add(run.neighbour(index));
                }
            }
        }
        if (!missing.isEmpty()) {
            Arrays.stream(forNeighbours().neighbours(missing.toArray(), direction, types))
                    .forEach(found::add);
        }
        return found.toArray();
    }

    private SqlReader forNeighbours() {
        readNeighbours = true;
        return database;
    }

    private PackedEntities entities(EntityTable edits, Entities entities) {
        PackedTable table = new PackedTable(view, edits.entity());
        TableScans scans = new TableScans(
                view, table, label -> statistics.population(Entity.NODE, label).count());
        return new PackedEntities(table, scans, edits, entities::newHandles);
    }

    private Neighbourhoods neighbourhoods(Direction direction, List<String> types) {
        List<PackedAdjacency> sides =
                switch (direction) {
                    case OUTGOING -> List.of(outgoing);
                    case INCOMING -> List.of(incoming);
                    case BOTH -> List.of(incoming, outgoing);
                };
        return new Neighbourhoods(sides, new TypeFilter(types), (side, node) -> side.partOf(node, Need.OPTIONAL));
    }

    /** The relationships of each node's runs, and for the places that have none, those that one read of the tables finds. */
    private List<List<RelationshipValue>> completed(
            List<NodeValue> from,
            IntFunction<@Nullable Run> runsAt,
            Function<IntArrayList, List<List<RelationshipValue>>> fromTables) {
        List<List<RelationshipValue>> found = new ArrayList<>(from.size());
        IntArrayList missing = new IntArrayList(0);
        for (int place = 0; place < from.size(); place++) {
            Run runs = runsAt.apply(place);
            found.add(runs == null ? List.of() : new RunList(nodes, relationships, from.get(place), runs));
            if (Run.isUnknown(runs)) {
                missing.add(place);
            }
        }
        if (missing.isEmpty()) {
            return found;
        }
        List<List<RelationshipValue>> read = fromTables.apply(missing);
        return new AbstractList<>() {
            @Override
            public List<RelationshipValue> get(int place) {
                int at = Arrays.binarySearch(missing.buffer, 0, missing.size(), place);
                return at >= 0 ? read.get(at) : found.get(place);
            }

            @Override
            public int size() {
                return found.size();
            }
        };
    }

    private static List<NodeValue> pick(List<NodeValue> all, IntArrayList places) {
        return places.stream().mapToObj(all::get).toList();
    }

    private boolean hasNodes(long[] ids) {
        for (long id : ids) {
            if (nodes.table().names(id, Need.OPTIONAL) == null) {
                return false;
            }
        }
        return true;
    }

    /** A deleted node stays in the table until the statement has deleted its relationships. */
    private List<NodeValue> packedNodes(long[] ids) {
        List<NodeValue> handles = new ArrayList<>(ids.length);
        for (long id : ids) {
            if (!nodes.edits().isDeleted(id)) {
                handles.add(new PackedNode(nodes, id));
            }
        }
        return handles;
    }

    /** Empty if it is not known which segments have such rows. */
    private <T extends EntityValue> Optional<Cursor<T>> scan(
            PackedEntities source,
            List<String> wanted,
            long firstId,
            Function<long[], List<T>> packed,
            Function<long[], List<T>> stored) {
        return Optional.ofNullable(source.scans().segments(wanted, Need.OPTIONAL))
                .map(segments -> new SegmentCursor<>(segments, firstId, segment -> {
                    view.guard().poll();
                    long[] known = source.scans().ids(segment, wanted, Need.OPTIONAL);
                    if (known != null) {
                        return new SegmentCursor.Matches<>(known, packed);
                    }
                    IdSpan span = IdSpan.around(Segments.firstId(segment), Segments.BITS);
                    return new SegmentCursor.Matches<>(
                            database.ids(source.table().entity(), wanted, span.first(), span.last()), stored);
                }));
    }
}
