package org.ontograph.transfer.json;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.util.Map;
import java.util.function.Consumer;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.transfer.GraphSink;
import org.ontograph.transfer.NodeRow;
import org.ontograph.transfer.RelationshipRow;

/** Writes a line for each node, and then for each relationship. */
public final class JsonLinesWriter implements GraphSink {
    private final PrintWriter out;
    private final Consumer<String> retyped;
    private long relationships;

    /** @param retyped is told the key of each value that loses its type */
    public JsonLinesWriter(PrintWriter out, Consumer<String> retyped) {
        this.out = out;
        this.retyped = retyped;
    }

    @Override
    public void add(NodeRow node) {
        ObjectNode line =
                JsonNodeFactory.instance.objectNode().put("type", "node").put("id", node.key());
        node.labels().forEach(line.putArray("labels")::add);
        write(line, node.properties());
    }

    @Override
    public void endNodes() {}

    @Override
    public void add(RelationshipRow relationship) {
        ObjectNode line = JsonNodeFactory.instance
                .objectNode()
                .put("type", "relationship")
                .put("id", Long.toString(relationships++))
                .put("label", relationship.type());
        line.putObject("start").put("id", relationship.start());
        line.putObject("end").put("id", relationship.end());
        write(line, relationship.properties());
    }

    @Override
    public void endRelationships() {}

    private void write(ObjectNode line, Map<String, Value> properties) {
        properties.forEach((key, value) -> {
            if (!JsonValues.keepsType(value)) {
                retyped.accept(key);
            }
        });
        out.print(line.set("properties", JsonValues.of(new MapValue(properties))) + "\n");
    }
}
