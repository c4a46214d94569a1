package org.ontograph.transfer.copy;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ontograph.cypher.graph.Entity;
import org.ontograph.store.StoredSession;
import org.ontograph.store.catalog.GraphCatalog;
import org.ontograph.store.sql.Sql;
import org.ontograph.store.sql.SqlText;
import org.ontograph.transfer.GraphSink;
import org.ontograph.transfer.NodeRow;
import org.ontograph.transfer.Place;
import org.ontograph.transfer.RelationshipRow;
import org.ontograph.transfer.TransferException;

/**
 * Copies nodes straight into their table. Their keys, and then the relationships, go to temporary tables, where
 * PostgreSQL joins them: this process holds no more than one buffer for each table.
 */
public final class CopySink implements GraphSink {
    private final Sql sql;
    private final GraphCatalog catalog;
    private final List<String> sources = new ArrayList<>();
    private final RowEncoder nodeEncoder;
    private final RowEncoder relationshipEncoder;
    private final CopyBuffer floatLists;
    private final CopyBuffer nodes;
    private final CopyBuffer keys;
    private final CopyBuffer links;
    private long linkCount;

    public CopySink(Connection connection, StoredSession graph) {
        sql = graph.sql();
        catalog = graph.catalog();
        sql.update(
                """
                CREATE TEMPORARY TABLE import_key (key text COLLATE "C", id int8, source int4, line int8) ON COMMIT DROP""");
        sql.update(
                """
                CREATE TEMPORARY TABLE import_link (start_key text COLLATE "C", end_key text COLLATE "C", id int8,
                    type text COLLATE "C", properties jsonb, source int4, line int8) ON COMMIT DROP""");
        floatLists = new CopyBuffer(connection, sql, catalog.tables().floatList(), "id, entity, key, value");
        nodes = new CopyBuffer(connection, sql, catalog.tables().node(), "id, labels, properties");
        keys = new CopyBuffer(connection, sql, "pg_temp.import_key", "key, id, source, line");
        links = new CopyBuffer(
                connection, sql, "pg_temp.import_link", "start_key, end_key, id, type, properties, source, line");
        nodeEncoder = new RowEncoder(Entity.NODE, graph, floatLists);
        relationshipEncoder = new RowEncoder(Entity.RELATIONSHIP, graph, floatLists);
    }

    @Override
    public void add(NodeRow node) {
        List<String> labels = catalog.ontology().withAncestors(node.labels());
        RowEncoder.Encoded row = nodeEncoder.encode(labels, node.properties(), node.place());
        nodes.add(row.id(), SqlText.arrayText(labels), row.properties());
        if (node.key() != null) {
            keys.add(
                    node.key(),
                    row.id(),
                    source(node.place()),
                    Long.toString(node.place().line()));
        }
        if (nodes.isFull() || keys.isFull() || floatLists.isFull()) {
            flush();
        }
    }

    @Override
    public void endNodes() {
        flush();
        sql.update("ANALYZE pg_temp.import_key");
        List<String> repeats = sql.list(
                """
                SELECT key, source, line FROM pg_temp.import_key
                WHERE key = (SELECT key FROM pg_temp.import_key GROUP BY key HAVING count(*) > 1 ORDER BY min(id) LIMIT 1)
                ORDER BY id LIMIT 2""",
                row -> place(row) + ": a node has the id " + row.getString(1));
        if (!repeats.isEmpty()) {
            throw new TransferException(repeats.get(1) + ", which is taken (" + repeats.get(0) + ").");
        }
    }

    @Override
    public void add(RelationshipRow relationship) {
        Place place = relationship.place();
        RowEncoder.Encoded row =
                relationshipEncoder.encode(List.of(relationship.type()), relationship.properties(), place);
        links.add(
                relationship.start(),
                relationship.end(),
                row.id(),
                relationship.type(),
                row.properties(),
                source(place),
                Long.toString(place.line()));
        linkCount++;
        if (links.isFull() || floatLists.isFull()) {
            flush();
        }
    }

    /** In the order of their start nodes, which keeps a node's relationships together on disk. */
    @Override
    public void endRelationships() {
        flush();

        long inserted = sql.update(
                """
                INSERT INTO %s (id, source, target, type, properties)
                SELECT coalesce(link.id, nextval(%s)), a.id, b.id, type, properties
                FROM pg_temp.import_link link
                JOIN pg_temp.import_key a ON a.key = start_key JOIN pg_temp.import_key b ON b.key = end_key
                ORDER BY a.id"""
                        .formatted(
                                catalog.tables().relationship(),
                                SqlText.literal(catalog.tables().qualify("relationship_id"))));
        if (inserted < linkCount) {
            throw new TransferException(sql.one(
                    """
                    SELECT ends.key, source, line FROM pg_temp.import_link, unnest(ARRAY[start_key, end_key]) ends (key)
                    WHERE NOT EXISTS (SELECT FROM pg_temp.import_key known WHERE known.key = ends.key)
                    ORDER BY source, line LIMIT 1""",
                    row -> place(row) + ": no node has the id " + row.getString(1)
                            + ". Relationships that lack a node: " + (linkCount - inserted) + "."));
        }
    }

    /** Float lists go first, since the triggers of the rows that own them read them. */
    private void flush() {
        Stream.of(floatLists, nodes, keys, links).forEach(CopyBuffer::flush);
    }

    private String source(Place place) {
        if (sources.isEmpty() || !sources.get(sources.size() - 1).equals(place.source())) {
            sources.add(place.source());
        }
        return Integer.toString(sources.size() - 1);
    }

    private Place place(ResultSet row) throws SQLException {
        return new Place(sources.get(row.getInt("source")), row.getLong("line"));
    }
}
