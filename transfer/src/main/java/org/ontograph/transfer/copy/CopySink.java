package org.ontograph.transfer.copy;

import java.sql.Connection;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.cypher.value.Storable;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.StoredSession;
import org.ontograph.store.catalog.Ontology;
import org.ontograph.store.catalog.Tables;
import org.ontograph.store.codec.ValueEncoder;
import org.ontograph.store.write.DeclaredValues;
import org.ontograph.transfer.GraphSink;
import org.ontograph.transfer.NodeRow;
import org.ontograph.transfer.RelationshipRow;
import org.ontograph.transfer.SourceLocation;
import org.ontograph.transfer.TransferException;

/** Copies rows into a graph's tables. The heap holds no more than two batches for each. */
public final class CopySink implements GraphSink, AutoCloseable {
    private static final int RESOLVED_AT_ONCE = 128;

    private final Ontology ontology;
    private final TableLoad load;
    private final NodeKeys keys = new NodeKeys();
    private final UsedTokens tokens = new UsedTokens();
    private final List<RelationshipRow> unresolved = new ArrayList<>();
    private CopyRows floatLists;
    private CopyRows nodes;
    private CopyRows relationships;

    /** Those without properties, for which PostgreSQL then parses nothing. */
    private CopyRows bareRelationships;

    private @Nullable String firstMissingEnd;
    private long unconnected;

    /** @param isNew whether this transaction created the graph, and has written nothing to it */
    public CopySink(Connection connection, StoredSession graph, boolean isNew) {
        Tables tables = graph.catalog().tables();
        ontology = graph.catalog().ontology();
        load = isNew
                ? new InitialLoad(connection, graph.sql(), tables)
                : new IncrementalLoad(connection, graph.sql(), tables);
        floatLists = new CopyRows(tables.floatList(), List.of("id", "entity", "key", "value"));
        nodes = new CopyRows(tables.node(), List.of("id", "labels", "properties"));
        relationships = new CopyRows(tables.relationship(), List.of("id", "source", "target", "type", "properties"));
        bareRelationships = new CopyRows(tables.relationship(), List.of("id", "source", "target", "type"));
    }

    @Override
    public void add(NodeRow node) {
        List<String> labels = ontology.withAncestors(node.labels());
        long id = load.nextId(Entity.NODE);
        labels.forEach(label -> tokens.addLabelOrType(Entity.NODE, label, node.place()));
        String properties = encode(Entity.NODE, id, labels, node.properties(), node.place());
        nodes.row(id).texts(labels).jsonb(properties);
        if (node.key() != null) {
            keys.add(node.key(), id, node.place()).ifPresent(earlier -> {
                String holder = ": a node has the id " + node.key();
                throw new TransferException(node.place() + holder + ", which is taken (" + earlier + holder + ").");
            });
        }
        flushIfFull(nodes);
    }

    @Override
    public void endNodes() {
        flush();
    }

    @Override
    public void add(RelationshipRow relationship) {
        unresolved.add(relationship);
        if (unresolved.size() == RESOLVED_AT_ONCE) {
            resolveEnds();
        }
    }

    @Override
    public void endRelationships() {
        resolveEnds();
        if (firstMissingEnd != null) {
            throw new TransferException(firstMissingEnd + ". Relationships that lack a node: " + unconnected + ".");
        }
        flush();
        load.finish(tokens);
    }

    @Override
    public void close() {
        load.close();
    }

    private void resolveEnds() {
        long[] sources =
                keys.idsOf(unresolved.stream().map(RelationshipRow::start).toList());
        long[] targets =
                keys.idsOf(unresolved.stream().map(RelationshipRow::end).toList());
        for (int i = 0; i < sources.length; i++) {
            add(unresolved.get(i), sources[i], targets[i]);
        }
        unresolved.clear();
    }

    private void add(RelationshipRow relationship, long source, long target) {
        if (source == NodeKeys.ABSENT || target == NodeKeys.ABSENT) {
            if (unconnected++ == 0) {
                firstMissingEnd = relationship.place() + ": no node has the id "
                        + (source == NodeKeys.ABSENT ? relationship.start() : relationship.end());
            }
        } else if (unconnected == 0) {
            long id = load.nextId(Entity.RELATIONSHIP);
            boolean isBare = relationship.properties().isEmpty();
            CopyRows rows = isBare ? bareRelationships : relationships;
            rows.row(id).int8(source).int8(target).text(relationship.type());
            tokens.addLabelOrType(Entity.RELATIONSHIP, relationship.type(), relationship.place());
            if (!isBare) {
                rows.jsonb(encode(
                        Entity.RELATIONSHIP,
                        id,
                        List.of(relationship.type()),
                        relationship.properties(),
                        relationship.place()));
            }
            flushIfFull(rows);
        }
    }

    /** Gives the stored properties, and adds the float lists that are stored apart to their batch. */
    private String encode(
            Entity entity, long id, List<String> labelsOrType, Map<String, Value> properties, SourceLocation place) {
        Map<String, Value> declared = new LinkedHashMap<>();
        properties.forEach((key, value) -> declared.put(key, asStored(labelsOrType, key, value, place)));
        return ValueEncoder.encodeProperties(
                declared,
                (key, floats) ->
                        floatLists.row(id).text(Tables.nameOf(entity)).text(key).floats(floats));
    }

    /** Nested JSON, which only plain SQL writes, stays as it is. */
    private Value asStored(List<String> labelsOrType, String key, Value value, SourceLocation place) {
        tokens.addKey(key, place);
        if (!Storable.isStorable(value)) {
            tokens.noteNestedJson();
            return value;
        }
        return DeclaredValues.convert(ontology, () -> labelsOrType, key, Storable.check(value));
    }

    private void flushIfFull(CopyRows rows) {
        if (rows.isFull() || floatLists.isFull()) {
            flush();
        }
    }

    /** Float lists go first, since the triggers of the rows that own them read them. */
    private void flush() {
        floatLists = send(floatLists);
        nodes = send(nodes);
        relationships = send(relationships);
        bareRelationships = send(bareRelationships);
    }

    private CopyRows send(CopyRows rows) {
        if (rows.isEmpty()) {
            return rows;
        }
        load.copy(rows);
        return rows.next();
    }
}
