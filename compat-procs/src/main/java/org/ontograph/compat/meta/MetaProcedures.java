package org.ontograph.compat.meta;

import static org.ontograph.compat.call.SignatureTypes.LIST;
import static org.ontograph.compat.call.SignatureTypes.NODES;
import static org.ontograph.compat.call.SignatureTypes.RELATIONSHIPS;
import static org.ontograph.compat.call.SignatureTypes.STRINGS;
import static org.ontograph.cypher.routine.ProcedureBuilder.reading;
import static org.ontograph.cypher.value.CypherType.Simple.BOOLEAN;
import static org.ontograph.cypher.value.CypherType.Simple.INTEGER;
import static org.ontograph.cypher.value.CypherType.Simple.MAP;
import static org.ontograph.cypher.value.CypherType.Simple.STRING;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.ontograph.compat.call.Config;
import org.ontograph.compat.call.Fields;
import org.ontograph.compat.call.Read;
import org.ontograph.compat.call.Rows;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.Procedure;
import org.ontograph.cypher.routine.ProcedureBuilder;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.semantic.GraphName;
import org.ontograph.cypher.semantic.UnknownNames;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.StringValue;
import org.ontograph.cypher.value.Value;
import org.ontograph.store.GraphSession;
import org.ontograph.store.catalog.GraphCatalog;
import org.ontograph.store.catalog.Shape;

/** The procedures that answer from a census. */
public final class MetaProcedures {
    private final Censuses censuses;

    public MetaProcedures(Censuses censuses) {
        this.censuses = censuses;
    }

    public List<Procedure> all() {
        return List.of(
                configured("apoc.meta.schema", "Describes each label and relationship type.")
                        .yields(MAP, "value")
                        .perRow((arguments, context) ->
                                Rows.one(schema(arguments[0], context).toMap())),
                configured("apoc.meta.data", "Describes each property and relationship of each label and type.")
                        .yields(STRING, "label", "property")
                        .yields(INTEGER, "count")
                        .yields(BOOLEAN, "unique", "index", "existence")
                        .yields(STRING, "type")
                        .yields(BOOLEAN, "array")
                        .yields(LIST, "sample")
                        .yields(INTEGER, "left", "right")
                        .yields(STRINGS, "other", "otherLabels")
                        .yields(STRING, "elementType")
                        .perRow((arguments, context) ->
                                schema(arguments[0], context).toRows()),
                reading("apoc.meta.stats", "Counts nodes and relationships by label and type.")
                        .yields(INTEGER, "labelCount", "relTypeCount", "propertyKeyCount", "nodeCount", "relCount")
                        .yields(MAP, "labels", "relTypes", "relTypesCount", "stats")
                        .perRow((arguments, context) -> stats(context)),
                reading("db.stats.retrieve", "Gives the section GRAPH COUNTS or TOKENS of the graph's statistics.")
                        .takes("section", STRING)
                        .takes("config", MAP, MapValue.EMPTY)
                        .yields(STRING, "section")
                        .yields(MAP, "data")
                        .perRow((arguments, context) -> section(Read.string(arguments[0], "section"), context)),
                graph("apoc.meta.graph", "Gives a virtual graph of the labels and the types that join them.", true),
                graph("apoc.meta.subGraph", "Gives apoc.meta.graph for some labels and types.", true),
                graph("apoc.meta.graphSample", "Gives a virtual graph of the labels and the types at each.", false),
                reading("db.schema.visualization", "Gives a virtual graph of the labels, with indexes and constraints.")
                        .yields(NODES, "nodes")
                        .yields(RELATIONSHIPS, "relationships")
                        .perRow((arguments, context) -> MetaGraph.withSchema(
                                censuses.of(context).with(catalog(context).ontology()), catalog(context))));
    }

    private static ProcedureBuilder configured(String name, String description) {
        return reading(name, description).takes("config", MAP, MapValue.EMPTY);
    }

    private Procedure graph(String name, String description, boolean onlyOccurring) {
        return configured(name, description)
                .yields(NODES, "nodes")
                .yields(RELATIONSHIPS, "relationships")
                .perRow((arguments, context) -> MetaGraph.counted(
                        census(arguments[0], context).with(catalog(context).ontology()),
                        Config.of(arguments[0]),
                        onlyOccurring));
    }

    private MetaSchema schema(Value config, QueryContext context) {
        return new MetaSchema(
                census(config, context), catalog(context), TableComments.of(context.service(GraphSession.class)));
    }

    private Census census(Value config, QueryContext context) {
        return censuses.of(Config.of(config), context);
    }

    private static GraphCatalog catalog(QueryContext context) {
        return context.service(GraphSession.class).catalog();
    }

    private List<Value[]> section(String name, QueryContext context) {
        String section = name.toUpperCase(Locale.ROOT);
        Fields data =
                switch (section) {
                    case "GRAPH COUNTS" -> GraphCounts.of(censuses.of(context), catalog(context));
                    case "TOKENS" -> tokens(context.service(GraphSession.class).vocabulary());
                    default ->
                        throw Status.INVALID_ARGUMENTS.exception(
                                "Unknown section '" + name + "', known sections are [GRAPH COUNTS, TOKENS]");
                };
        return Rows.one(new StringValue(section), data.toMap());
    }

    private static Fields tokens(UnknownNames.Vocabulary vocabulary) {
        return new Fields()
                .put("labels", vocabulary.names(GraphName.Kind.LABEL))
                .put("relationshipTypes", vocabulary.names(GraphName.Kind.RELATIONSHIP_TYPE))
                .put("propertyKeys", vocabulary.names(GraphName.Kind.PROPERTY_KEY));
    }

    private List<Value[]> stats(QueryContext context) {
        Census census = censuses.of(context);
        Map<String, Long> patterns = new TreeMap<>();
        for (Shape.Link link : census.links()) {
            String arrow = "-[:" + link.type() + "]->";
            patterns.merge("()" + arrow + "()", link.count(), Long::sum);
            link.sources().forEach(label -> patterns.merge("(:" + label + ")" + arrow + "()", link.count(), Long::sum));
            link.targets().forEach(label -> patterns.merge("()" + arrow + "(:" + label + ")", link.count(), Long::sum));
        }
        Fields stats = new Fields()
                .put("labelCount", census.labelCounts().size())
                .put("relTypeCount", census.typeCounts().size())
                .put(
                        "propertyKeyCount",
                        context.service(GraphSession.class)
                                .vocabulary()
                                .names(GraphName.Kind.PROPERTY_KEY)
                                .size())
                .put("nodeCount", census.nodeCount())
                .put("relCount", census.relationshipCount())
                .putCounts("labels", census.labelCounts())
                .putCounts("relTypes", patterns);
        MapValue summary = new MapValue(new LinkedHashMap<>(stats.toMap().entries()));
        return Rows.one(stats.putCounts("relTypesCount", census.typeCounts())
                .put("stats", summary)
                .toRow());
    }
}
