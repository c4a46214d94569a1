package org.ontograph.transfer.cypher;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Storable;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.transfer.GraphSink;
import org.ontograph.transfer.NodeRow;
import org.ontograph.transfer.RelationshipRow;
import org.ontograph.transfer.TransferException;

/**
 * Writes a graph as batched statements that Neo4j and Ontograph both run. Until the end, each node carries its key
 * under a label and an index of their own, by which relationships find their ends.
 */
public final class CypherSink implements GraphSink {
    private static final String MARK = "ontograph_export";
    private static final int BATCH_ROWS = 1_000;
    private static final long BATCH_BYTES = 1 << 20;
    private static final int UNMARKED_AT_ONCE = 20_000;

    private final StatementTarget target;

    /** Rows that wait, by the statement that will take them. */
    private final Map<String, List<Value>> pending = new LinkedHashMap<>();

    private int pendingRows;
    private long pendingBytes;
    private long nodes;
    private boolean hasNestedJson;

    public CypherSink(StatementTarget target) {
        this.target = target;
    }

    @Override
    public void add(NodeRow node) {
        if (node.labels().contains(MARK) || node.properties().containsKey(MARK)) {
            throw new TransferException("A node has a label or a property named " + MARK
                    + ", which the export needs for itself. Is it left from a load that failed?");
        }
        nodes++;
        String labels =
                node.labels().stream().map(label -> ":" + Literals.name(label)).collect(Collectors.joining());
        queue(
                "CREATE (n%s:%s {%2$s: row[0]}) SET n += row[1]".formatted(labels, MARK),
                new StringValue(requireNonNull(node.key())),
                portable(node.properties()));
    }

    @Override
    public void endNodes() {
        flush();
        target.execute("CREATE INDEX %s FOR (n:%1$s) ON (n.%1$s)".formatted(MARK));
        target.execute("CALL db.awaitIndexes(86400)");
    }

    @Override
    public void add(RelationshipRow relationship) {
        queue(
                "MATCH (a:%s {%1$s: row[0]}) MATCH (b:%1$s {%1$s: row[1]}) CREATE (a)-[r:%s]->(b) SET r = row[2]"
                        .formatted(MARK, Literals.name(relationship.type())),
                new StringValue(relationship.start()),
                new StringValue(relationship.end()),
                portable(relationship.properties()));
    }

    @Override
    public void endRelationships() {
        flush();
        target.execute("DROP INDEX " + MARK);
        if (hasNestedJson) {
            NestedJson.UNMARKING.forEach(target::execute);
        }
        for (long done = 0; done < nodes; done += UNMARKED_AT_ONCE) {
            target.execute("MATCH (n:%s) WITH n LIMIT %s REMOVE n:%1$s, n.%1$s".formatted(MARK, UNMARKED_AT_ONCE));
        }
    }

    private MapValue portable(Map<String, Value> properties) {
        if (properties.values().stream().allMatch(Storable::isStorable)) {
            return new MapValue(properties);
        }
        hasNestedJson = true;
        return NestedJson.asText(properties);
    }

    private void queue(String statement, Value... fields) {
        ListValue row = ListValue.of(fields);
        pending.computeIfAbsent(statement, unused -> new ArrayList<>()).add(row);
        pendingBytes += Footprint.of(row);
        if (++pendingRows >= BATCH_ROWS || pendingBytes >= BATCH_BYTES) {
            flush();
        }
    }

    private void flush() {
        pending.forEach((statement, rows) -> target.executeForEach(rows, statement));
        pending.clear();
        pendingRows = 0;
        pendingBytes = 0;
    }
}
