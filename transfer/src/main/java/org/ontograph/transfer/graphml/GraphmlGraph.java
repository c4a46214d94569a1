package org.ontograph.transfer.graphml;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.ValueText;
import org.ontograph.transfer.GraphSource;
import org.ontograph.transfer.InputFiles;
import org.ontograph.transfer.NodeRow;
import org.ontograph.transfer.RelationshipRow;
import org.ontograph.transfer.SourceLocation;
import org.ontograph.transfer.TransferException;

/** The nodes and edges of a GraphML file, nested ones among them, with the labels of APOC or of TinkerPop. */
public record GraphmlGraph(Path file) implements GraphSource {
    /** What APOC calls an edge without a label. */
    private static final String DEFAULT_TYPE = "RELATED";

    @Override
    public void readNodes(Consumer<NodeRow> nodes) {
        read("node", node -> {
            String id = node.required("id");
            String written = node.attributes().get("labels");
            List<String> labels;
            if (written != null) {
                labels = Arrays.stream(written.split(":"))
                        .filter(label -> !label.isEmpty())
                        .distinct()
                        .toList();
            } else {
                labels = Stream.ofNullable(node.properties().remove("labelV"))
                        .map(ValueText::toString)
                        .toList();
                // Outside Neo4j, the id is often the only name that a node has.
                node.properties().putIfAbsent("id", new StringValue(id));
            }
            nodes.accept(new NodeRow(key(id), labels, node.properties(), node.place()));
        });
    }

    @Override
    public void readRelationships(Consumer<RelationshipRow> relationships) {
        read("edge", edge -> {
            String type = Optional.ofNullable(edge.attributes().get("label"))
                    .or(() -> Optional.ofNullable(edge.properties().remove("labelE"))
                            .map(ValueText::toString))
                    .filter(name -> !name.isEmpty())
                    .orElse(DEFAULT_TYPE);
            relationships.accept(new RelationshipRow(
                    key(edge.required("source")), type, key(edge.required("target")), edge.properties(), edge.place()));
        });
    }

    /** Each file has ids of its own. */
    private String key(String id) {
        return ValueText.literal(new StringValue(id)) + " in " + file;
    }

    private void read(String tag, Consumer<GraphmlReader.Element> elements) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        try (InputStream bytes = InputFiles.open(file)) {
            XMLStreamReader xml = factory.createXMLStreamReader(bytes);
            new GraphmlReader(xml, file.toString()).read(tag, elements);
        } catch (XMLStreamException malformed) {
            int line = malformed.getLocation() == null
                    ? 0
                    : Math.max(0, malformed.getLocation().getLineNumber());
            throw new TransferException(
                    new SourceLocation(file.toString(), line) + ": this is not well-formed XML: "
                            + String.valueOf(malformed.getMessage()).replaceFirst("(?s).*Message: ", ""),
                    malformed);
        } catch (IOException failure) {
            throw InputFiles.unreadable(file, failure);
        }
    }
}
