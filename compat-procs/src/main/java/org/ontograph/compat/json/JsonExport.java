package org.ontograph.compat.json;

import static org.ontograph.compat.call.SignatureTypes.NODES;
import static org.ontograph.compat.call.SignatureTypes.RELATIONSHIPS;
import static org.ontograph.cypher.routine.ProcedureBuilder.reading;
import static org.ontograph.cypher.value.CypherType.Simple.BOOLEAN;
import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.ontograph.compat.call.Config;
import org.ontograph.compat.call.Fields;
import org.ontograph.compat.call.Read;
import org.ontograph.compat.call.Rows;
import org.ontograph.compat.function.ApocJsonWriter;
import org.ontograph.compat.function.JavaText;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.EntityValue;
import org.ontograph.cypher.value.Footprint;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.NullValue;
import org.ontograph.cypher.value.PathValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.Value;

/** {@code apoc.export.json.*} as a stream: the text is the result, and no file is written. */
public final class JsonExport {
    private enum Layout {
        JSON_LINES,
        ARRAY_JSON
    }

    private final long started = System.nanoTime();
    private final QueryContext context;
    private final Config config;
    private final StringJoiner data;
    private long nodes;
    private long relationships;
    private long properties;
    private long records;

    /** @param arguments of which the last two are the file and the config */
    private JsonExport(Value[] arguments, QueryContext context) {
        this.context = context;
        config = Config.of(arguments[arguments.length - 1]);
        if (!arguments[arguments.length - 2].isNull() || !config.flag("stream", false)) {
            throw Status.ARGUMENT_ERROR.exception(
                    "An export writes no file. Give null as the file, and {stream: true}.");
        }
        if (!config.string("compression", "NONE").equals("NONE") || !config.flag("writeNodeProperties", true)) {
            throw Status.ARGUMENT_ERROR.exception("`compression` and `writeNodeProperties` are not supported.");
        }
        data = config.choice("jsonFormat", Layout.JSON_LINES) == Layout.JSON_LINES
                ? new StringJoiner("\n")
                : new StringJoiner(",", "[", "]");
    }

    public static List<Procedure> all() {
        return List.of(
                exporting(reading("apoc.export.json.query", "Gives the rows of a statement as JSON.")
                                .takes("statement", STRING))
                        .perRow((arguments, context) ->
                                new JsonExport(arguments, context).query(Read.string(arguments[0], "statement"))),
                exporting(reading("apoc.export.json.data", "Gives nodes and relationships as JSON.")
                                .takes("nodes", NODES)
                                .takes("rels", RELATIONSHIPS))
                        .perRow((arguments, context) -> new JsonExport(arguments, context)
                                .entities("data", Read.list(arguments[0]), Read.list(arguments[1]))),
                exporting(reading("apoc.export.json.all", "Gives the whole graph as JSON."))
                        .perRow((arguments, context) -> new JsonExport(arguments, context)
                                .entities("database", matches("(e)", context), matches("()-[e]->()", context))));
    }

    private static ProcedureBuilder exporting(ProcedureBuilder procedure) {
        return procedure
                .takes("file", STRING)
                .takes("config", MAP, MapValue.EMPTY)
                .yields(STRING, "file", "source", "format")
                .yields(INTEGER, "nodes", "relationships", "properties", "time", "rows", "batchSize", "batches")
                .yields(BOOLEAN, "done")
                .yields(STRING, "data");
    }

    private static List<Value> matches(String pattern, QueryContext context) {
        return context.run("MATCH " + pattern + " RETURN e", Map.of(), false).rows().stream()
                .map(row -> row[0])
                .toList();
    }

    private List<Value[]> query(String statement) {
        QueryContext.Table table = context.run(statement, Read.map(config.get("params"), "params"), false);
        for (Value[] row : table.rows()) {
            Fields fields = new Fields();
            for (int i = 0; i < row.length; i++) {
                fields.put(table.columns().get(i), shape(row[i]));
            }
            records++;
            add(fields.toMap());
        }
        return summary("statement: cols(" + table.columns().size() + ")");
    }

    private List<Value[]> entities(String source, List<Value> givenNodes, List<Value> givenRelationships) {
        Stream.concat(givenNodes.stream(), givenRelationships.stream()).forEach(entity -> add(shape(entity)));
        return summary(source + ": nodes(" + nodes + "), rels(" + relationships + ")");
    }

    private void add(Value object) {
        data.add(ApocJsonWriter.writeInOrder(object, context.guard()));
        context.guard().require(Footprint.ofString(2L * data.length()));
    }

    /** A value with its entities and paths as the maps that an export has for them, all of which it counts. */
    private Value shape(Value value) {
        if (value instanceof EntityValue entity) {
            properties += entity.properties().size();
            return entity instanceof RelationshipValue relationship
                    ? relationship(relationship)
                    : node((NodeValue) entity);
        } else if (value instanceof PathValue path) {
            return new Fields()
                    .put("length", path.relationships().size())
                    .put("rels", shape(toValue(path.relationships())))
                    .put("nodes", shape(toValue(path.nodes())))
                    .toMap();
        } else if (value instanceof ListValue list) {
            return toValue(list.elements().stream().map(this::shape).toList());
        } else if (value instanceof MapValue map) {
            Fields fields = new Fields();
            JavaText.inHashOrder(map.entries()).forEach((key, entry) -> fields.put(key, shape(entry)));
            return fields.toMap();
        }
        properties++;
        return value;
    }

    private Value node(NodeValue node) {
        nodes++;
        return describe(node, new Fields().put("type", "node")).toMap();
    }

    private Value relationship(RelationshipValue relationship) {
        relationships++;
        return describe(relationship, new Fields().put("type", "relationship"))
                .put("start", describe(relationship.start(), new Fields()))
                .put("end", describe(relationship.end(), new Fields()))
                .toMap();
    }

    private static Fields describe(EntityValue entity, Fields fields) {
        fields.put("id", Long.toString(entity.id()));
        if (entity instanceof RelationshipValue relationship) {
            fields.put("label", relationship.type());
        } else if (entity instanceof NodeValue node && !node.labels().isEmpty()) {
            fields.put("labels", node.labels());
        }
        return entity.properties().isEmpty()
                ? fields
                : fields.put("properties", toValue(JavaText.inHashOrder(entity.properties())));
    }

    private List<Value[]> summary(String source) {
        return Rows.one(new Fields()
                .put("file", NullValue.NULL)
                .put("source", source)
                .put("format", "json")
                .put("nodes", nodes)
                .put("relationships", relationships)
                .put("properties", properties)
                .put("time", Duration.ofNanos(System.nanoTime() - started).toMillis())
                .put("rows", records + nodes + relationships)
                .put("batchSize", -1)
                .put("batches", 0)
                .put("done", true)
                .put("data", data.toString())
                .toRow());
    }
}
