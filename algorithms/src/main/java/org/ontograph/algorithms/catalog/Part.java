package org.ontograph.algorithms.catalog;

import static org.ontograph.cypher.value.ToValue.toValue;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ontograph.algorithms.graph.Adjacency;
import org.ontograph.algorithms.graph.Aggregation;
import org.ontograph.algorithms.graph.Doubles;
import org.ontograph.algorithms.graph.Ints;
import org.ontograph.algorithms.graph.NodeColumn;
import org.ontograph.algorithms.graph.NodeIds;
import org.ontograph.algorithms.graph.NodeProperty;
import org.ontograph.algorithms.graph.PropertySchema;
import org.ontograph.algorithms.graph.RelationshipSet;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.cypher.value.BooleanValue;
import org.ontograph.cypher.value.IntegerValue;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;

/** What one file of a projection holds. A file never changes: an algorithm adds another, and a drop deletes one. */
sealed interface Part {
    PartWriter encode();

    static Part decode(ByteBuffer content) {
        PartReader reader = new PartReader(content);
        Map<String, Value> header = reader.header().entries();
        if (header.containsKey("configuration")) {
            return Nodes.decode(reader);
        }
        return header.containsKey("undirected") ? Relationships.decode(reader) : Property.decode(reader);
    }

    /** The part that every projection has. */
    record Nodes(String name, MapValue configuration, NodeIds ids, Map<String, BitSet> labels) implements Part {
        @Override
        public PartWriter encode() {
            PartWriter writer = new PartWriter(Map.of(
                            "name", toValue(name),
                            "configuration", configuration,
                            "labels", ListValue.ofStrings(labels.keySet())))
                    .add(ids.ids());
            labels.values().forEach(members -> writer.add(LongBuffer.wrap(members.toLongArray())));
            return writer;
        }

        static Nodes decode(PartReader reader) {
            MapValue header = reader.header();
            NodeIds ids = new NodeIds(reader.next().asLongBuffer());
            Map<String, BitSet> labels = new LinkedHashMap<>();
            labelsOf(header)
                    .forEach(label ->
                            labels.put(label, BitSet.valueOf(reader.next().asLongBuffer())));
            return new Nodes(text(header.get("name")), (MapValue) header.get("configuration"), ids, labels);
        }
    }

    record Property(NodeProperty property) implements Part {
        @Override
        public PartWriter encode() {
            NodeColumn column = property.column();
            return new PartWriter(Map.of(
                            "schema", encodeSchema(property.schema()),
                            "labels", ListValue.ofStrings(property.labels()),
                            "type", toValue(column.type().name()),
                            "size", toValue(column.size())))
                    .add(column.cells())
                    .add(column.starts(), column.starts().limit());
        }

        static Property decode(PartReader reader) {
            MapValue header = reader.header();
            NodeColumn column = new NodeColumn(
                    NodeColumn.Type.valueOf(text(header.get("type"))),
                    (int) ((IntegerValue) header.get("size")).value(),
                    reader.next(),
                    reader.next().asIntBuffer());
            return new Property(new NodeProperty(decodeSchema(header.get("schema")), labelsOf(header), column));
        }
    }

    record Relationships(RelationshipSet set) implements Part {
        @Override
        public PartWriter encode() {
            Adjacency adjacency = set.adjacency();
            List<Value> schemas = set.properties().stream()
                    .map(property -> encodeSchema(property.schema()))
                    .toList();
            PartWriter writer = new PartWriter(Map.of(
                            "type", toValue(set.type()),
                            "undirected", toValue(adjacency.undirected()),
                            "schemas", toValue(schemas)))
                    .add(adjacency.offsets().buffer(), adjacency.offsets().size())
                    .add(adjacency.targets().buffer(), adjacency.arcCount());
            set.properties().forEach(property -> writer.add(property.values(), adjacency.arcCount()));
            return writer;
        }

        static Relationships decode(PartReader reader) {
            MapValue header = reader.header();
            Adjacency adjacency = new Adjacency(
                    new Ints(reader.next().asIntBuffer()),
                    new Ints(reader.next().asIntBuffer()),
                    null,
                    header.get("undirected") == BooleanValue.TRUE);
            List<RelationshipSet.Property> properties = new ArrayList<>();
            for (Value schema : Settings.elements(header.get("schemas"))) {
                properties.add(new RelationshipSet.Property(
                        decodeSchema(schema), new Doubles(reader.next().asDoubleBuffer())));
            }
            return new Relationships(new RelationshipSet(text(header.get("type")), adjacency, properties));
        }
    }

    private static Value encodeSchema(PropertySchema schema) {
        return ListValue.of(
                toValue(schema.key()),
                schema.defaultValue(),
                toValue(schema.persistent()),
                toValue(schema.aggregation().name()));
    }

    private static PropertySchema decodeSchema(Value encoded) {
        ListValue fields = (ListValue) encoded;
        return new PropertySchema(
                text(fields.get(0)),
                fields.get(1),
                fields.get(2) == BooleanValue.TRUE,
                Aggregation.valueOf(text(fields.get(3))));
    }

    private static List<String> labelsOf(MapValue header) {
        return Settings.names("labels", header.get("labels"));
    }

    private static String text(Value value) {
        return ((StringValue) value).value();
    }
}
