package org.ontograph.compat.write;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ontograph.compat.call.Read;
import org.ontograph.cypher.graph.Direction;
import org.ontograph.cypher.graph.Graph;
import org.ontograph.cypher.routine.QueryContext;
import org.ontograph.cypher.value.NodeValue;
import org.ontograph.cypher.value.RelationshipValue;
import org.ontograph.cypher.value.Value;

/** Merges a batch of relationships of any types with one lookup. A row sees what earlier rows did. */
final class RelationshipMerges {
    private record Ends(NodeValue start, NodeValue end) {}

    private record Row(Ends ends, String type, MergeRequest merge) {}

    private final Graph graph;
    private final Map<Ends, List<RelationshipValue>> between = new HashMap<>();

    private RelationshipMerges(Graph graph) {
        this.graph = graph;
    }

    static List<MergeRequest.Outcome> run(List<Value[]> arguments, QueryContext context) {
        return new RelationshipMerges(context.graph())
                .mergeAll(arguments.stream().map(each -> row(each, context)).toList());
    }

    private static Row row(Value[] arguments, QueryContext context) {
        String type = Read.token(arguments[1], "relType");
        return new Row(
                new Ends(Read.node(arguments[0], "startNode"), Read.node(arguments[4], "endNode")),
                type,
                MergeRequest.of(List.of(type), arguments[2], arguments[3], arguments[5], context));
    }

    private List<MergeRequest.Outcome> mergeAll(List<Row> rows) {
        List<String> types = rows.stream().map(Row::type).distinct().toList();
        look(rows, types);
        List<Row> missing = rows.stream().filter(row -> matches(row).isEmpty()).toList();
        if (graph.lockEnds(missing.stream()
                .flatMap(row -> Stream.of(row.ends().start(), row.ends().end()))
                .toList())) {
            look(missing, types);
        }
        graph.lock(rows.stream()
                .filter(row -> !row.merge().onMatch().isEmpty())
                .flatMap(row -> matches(row).stream())
                .toList());
        return rows.stream()
                .map(row -> row.merge().apply(matches(row), properties -> create(row, properties), graph))
                .toList();
    }

    private void look(List<Row> rows, List<String> types) {
        List<Ends> pairs = rows.stream().map(Row::ends).distinct().toList();
        List<List<RelationshipValue>> found = graph.connect(
                pairs.stream().map(Ends::start).toList(),
                pairs.stream().map(Ends::end).toList(),
                Direction.OUTGOING,
                types);
        for (int i = 0; i < pairs.size(); i++) {
            between.put(pairs.get(i), new ArrayList<>(found.get(i)));
        }
    }

    private List<RelationshipValue> matches(Row row) {
        return between.getOrDefault(row.ends(), List.of()).stream()
                .filter(candidate ->
                        candidate.type().equals(row.type()) && row.merge().identifies(candidate))
                .toList();
    }

    private RelationshipValue create(Row row, Map<String, Value> properties) {
        RelationshipValue created = graph.createRelationship(
                row.ends().start(), row.type(), row.ends().end(), properties);
        between.computeIfAbsent(row.ends(), ends -> new ArrayList<>()).add(created);
        return created;
    }
}
