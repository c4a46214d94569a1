package org.ontograph.transfer.graphml;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.Lists;
import org.ontograph.cypher.value.Storable;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.transfer.GraphSink;
import org.ontograph.transfer.GraphSource;
import org.ontograph.transfer.NodeRow;
import org.ontograph.transfer.RelationshipRow;
import org.ontograph.transfer.TransferException;
import org.ontograph.transfer.json.JsonValues;

/** Writes GraphML with APOC's labels and lists. A property has a key for each type of its values. */
public final class GraphmlWriter implements GraphSink {
    private static final Map<Value.Kind, String> TYPES = Map.of(
            Value.Kind.BOOLEAN,
            "boolean",
            Value.Kind.INTEGER,
            "long",
            Value.Kind.FLOAT,
            "double",
            Value.Kind.STRING,
            "string");

    private record Key(String domain, String name, String type, boolean isList) {
        static Key of(String domain, String name, Value value) {
            boolean isList = value instanceof ListValue && JsonValues.keepsType(value) && Storable.isStorable(value);
            Value example = isList ? Lists.elements(value).stream().findFirst().orElse(new StringValue("")) : value;
            return new Key(
                    domain,
                    name,
                    TYPES.getOrDefault(example.kind(), "string"),
                    isList && TYPES.containsKey(example.kind()));
        }
    }

    private final PrintWriter out;
    private final Consumer<String> retyped;
    private final Map<Key, String> ids = new LinkedHashMap<>();

    /**
     * Reads the source once for its keys, which come first.
     *
     * @param retyped is told the key of each value that loses its type
     */
    public GraphmlWriter(GraphSource source, PrintWriter out, Consumer<String> retyped) {
        this.out = out;
        this.retyped = retyped;
        source.readNodes(node -> node.properties().forEach((name, value) -> id(Key.of("node", name, value))));
        source.readRelationships(link -> link.properties().forEach((name, value) -> id(Key.of("edge", name, value))));
        out.print(
                """
                <?xml version="1.0" encoding="UTF-8"?>
                <graphml xmlns="http://graphml.graphdrawing.org/xmlns">
                <key id="labels" for="node" attr.name="labels" attr.type="string"/>
                <key id="label" for="edge" attr.name="label" attr.type="string"/>
                """);
        ids.forEach((key, id) -> out.printf(
                "<key id=\"%s\" for=\"%s\" attr.name=\"%s\" attr.type=\"%s\"/>\n",
                id,
                key.domain(),
                escaped(key.name()),
                key.isList() ? "string\" attr.list=\"" + key.type() : key.type()));
        out.print("<graph id=\"G\" edgedefault=\"directed\">\n");
    }

    @Override
    public void add(NodeRow node) {
        if (node.labels().stream().anyMatch(label -> label.contains(":"))) {
            throw new TransferException("GraphML cannot hold a colon in a label, as in " + node.labels()
                    + ". Export to .jsonl or .cypher.");
        }
        String labels = escaped(node.labels().stream().map(label -> ":" + label).collect(Collectors.joining()));
        out.printf("<node id=\"n%s\" labels=\"%s\"><data key=\"labels\">%2$s</data>", node.key(), labels);
        write("node", node.properties());
    }

    @Override
    public void endNodes() {}

    @Override
    public void add(RelationshipRow link) {
        out.printf(
                "<edge source=\"n%s\" target=\"n%s\" label=\"%s\"><data key=\"label\">%3$s</data>",
                link.start(), link.end(), escaped(link.type()));
        write("edge", link.properties());
    }

    @Override
    public void endRelationships() {
        out.print("</graph>\n</graphml>\n");
    }

    private void write(String tag, Map<String, Value> properties) {
        properties.forEach((name, value) -> {
            Key key = Key.of(tag, name, value);
            if (!key.isList() && !TYPES.containsKey(value.kind())) {
                retyped.accept(name);
            }
            String text = ValueText.hasText(value)
                    ? ValueText.toString(value)
                    : JsonValues.of(value).toString();
            out.print("<data key=\"" + id(key) + "\">" + escaped(text) + "</data>");
        });
        out.print("</" + tag + ">\n");
    }

    private String id(Key key) {
        return ids.computeIfAbsent(key, absent -> "d" + ids.size());
    }

    /** The JDK's XML writer leaves line breaks to be normalised, and writes characters that XML forbids. */
    private static String escaped(String text) {
        StringBuilder escaped = new StringBuilder();
        text.codePoints().forEach(c -> {
            if ("<>&\"\t\n\r".indexOf(c) >= 0) {
                escaped.append("&#").append(c).append(';');
            } else if (c < ' ' || c == 0xFFFE || c == 0xFFFF) {
                throw new TransferException("XML cannot hold the control character in "
                        + ValueText.brief(new StringValue(text)) + ". Export to .jsonl or .cypher.");
            } else {
                escaped.appendCodePoint(c);
            }
        });
        return escaped.toString();
    }
}
