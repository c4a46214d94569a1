package org.ontograph.algorithms.project;

import static org.ontograph.cypher.value.NullValue.NULL;
import static org.ontograph.cypher.value.ToValue.toValue;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ontograph.algorithms.graph.Projection;
import org.ontograph.algorithms.job.Job;
import org.ontograph.algorithms.job.Settings;
import org.ontograph.cypher.error.CypherException;
import org.ontograph.cypher.error.Status;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.ListValue;
import org.ontograph.cypher.value.MapValue;
import org.ontograph.cypher.value.Value;

/** Projects the rows of two queries: one of nodes, and one of relationships. Other columns are their properties. */
public final class QueryProjector implements Projector {
    private static final List<String> NODE_COLUMNS = List.of("id", "labels");
    private static final List<String> RELATIONSHIP_COLUMNS = List.of("source", "target", "type");

    private final String nodeQuery;
    private final String relationshipQuery;
    private final Map<String, Value> parameters;
    private final boolean validates;

    public QueryProjector(String nodeQuery, String relationshipQuery, Settings settings) {
        this.nodeQuery = nodeQuery;
        this.relationshipQuery = relationshipQuery;
        Value given = settings.take("parameters");
        if (!given.isNull() && !(given instanceof MapValue)) {
            throw Settings.invalid("The value of `parameters` must be a map.");
        }
        parameters = given instanceof MapValue map ? map.entries() : Map.of();
        validates = settings.flag("validateRelationships", true);
        settings.show("nodeQuery", toValue(nodeQuery));
        settings.show("relationshipQuery", toValue(relationshipQuery));
        settings.show("parameters", ListValue.ofStrings(parameters.keySet()));
    }

    @Override
    public Projection project(QueryContext context, Job job) {
        ProjectionBuilder builder = new ProjectionBuilder(job);
        addNodes(run(context, nodeQuery, "node", "id"), builder);
        addRelationships(run(context, relationshipQuery, "relationship", "source", "target"), builder);
        return builder.build(type -> false);
    }

    @Override
    public Size size(QueryContext context) {
        QueryContext.Table nodes = run(context, nodeQuery, "node", "id");
        QueryContext.Table relationships = run(context, relationshipQuery, "relationship", "source", "target");
        return new Size(
                nodes.rows().size(),
                relationships.rows().size(),
                propertyKeys(nodes, NODE_COLUMNS).size(),
                propertyKeys(relationships, RELATIONSHIP_COLUMNS).size());
    }

    private static void addNodes(QueryContext.Table table, ProjectionBuilder builder) {
        if (table.rows().isEmpty()) {
            throw Settings.invalid("Node-Query returned no nodes");
        }
        List<String> keys = propertyKeys(table, NODE_COLUMNS);
        for (Value[] row : table.rows()) {
            long id = Settings.nodeId("id", cell(table, row, "id"));
            List<String> labels = Settings.names("labels", cell(table, row, "labels"));
            if (labels.isEmpty() && table.columns().contains("labels")) {
                throw Settings.invalid(
                        "Node(" + id + ") does not specify a label, but label column 'labels' was specified.");
            }
            if (builder.find(id) < 0) {
                builder.addNode(id, labels, properties(table, row, keys));
            }
        }
    }

    private void addRelationships(QueryContext.Table table, ProjectionBuilder builder) {
        List<String> keys = propertyKeys(table, RELATIONSHIP_COLUMNS);
        if (!table.columns().contains("type") || table.rows().isEmpty()) {
            builder.addType(Projection.UNNAMED, keys);
        }
        for (Value[] row : table.rows()) {
            int source = find(builder, "source", cell(table, row, "source"));
            int target = find(builder, "target", cell(table, row, "target"));
            if (source >= 0 && target >= 0) {
                builder.addRelationship(
                        RowProjector.typeName("type", cell(table, row, "type")),
                        source,
                        target,
                        properties(table, row, keys));
            }
        }
    }

    private int find(ProjectionBuilder builder, String end, Value node) {
        long id = Settings.nodeId(end, node);
        int found = builder.find(id);
        if (found < 0 && validates) {
            throw RelationshipLoader.outside(end, id);
        }
        return found;
    }

    private QueryContext.Table run(QueryContext context, String query, String kind, String... required) {
        QueryContext.Table table;
        try {
            table = context.run(query, parameters, false);
        } catch (CypherException failure) {
            throw failure.status() == Status.ACCESS_MODE
                    ? Settings.invalid("Query must be read only. Query: [" + query + "]")
                    : failure;
        }
        if (!table.columns().containsAll(List.of(required))) {
            throw Settings.invalid("Invalid " + kind + " query: it must return the columns " + List.of(required)
                    + ", but returns " + table.columns() + ".");
        }
        return table;
    }

    private static List<String> propertyKeys(QueryContext.Table table, List<String> reserved) {
        return table.columns().stream().filter(key -> !reserved.contains(key)).toList();
    }

    private static Map<String, Value> properties(QueryContext.Table table, Value[] row, List<String> keys) {
        Map<String, Value> properties = new LinkedHashMap<>();
        keys.forEach(key -> properties.put(key, cell(table, row, key)));
        return properties;
    }

    private static Value cell(QueryContext.Table table, Value[] row, String column) {
        int index = table.columns().indexOf(column);
        return index < 0 ? NULL : row[index];
    }
}
